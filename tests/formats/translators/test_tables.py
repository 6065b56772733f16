import csv
import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from translator_files import texts, units

from spacy_treealign import InputError, read_corpus

PAIRS = [("Yes, please", "Ja, bitte"), ("Say 5", "Sag 5")]


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("Yes, please\tJa, bitte\nSay 5\tSag 5", ("", "")),
        ("Yes, please;Ja, bitte\n;\n\nSay 5;Sag 5\n", ("", "")),
        ('\ufeffen,de\r\n"Yes, please", "Ja, bitte"\r\nSay 5,Sag 5,\r\n', ("en", "de")),
        ("sep=;\nEnglish;Deutsch\nYes, please;Ja, bitte\nSay 5;Sag 5", ("en", "de")),
        ("My memory;;\n\n;EN-US;de_CH\n;Yes, please;Ja, bitte\n;Say 5;Sag 5", ("en-US", "de-CH")),
        ("Target;Source text\nJa, bitte;Yes, please\nSag 5;Say 5\n;Alone", ("", "")),
        ("Target (de);Source (en)\nJa, bitte;Yes, please\nSag 5;Say 5", ("en", "de")),
        ("ID;eng;deu;Note\na;Yes, please;Ja, bitte;ok\nb;Say 5;Sag 5", ("en", "de")),
        ("1\tYes, please\tJa, bitte\n2\tSay 5\tSag 5", ("", "")),
        ("en\tid\nYes, please\tJa, bitte\nSay 5\tSag 5", ("en", "id")),
    ],
)
def test_layouts(tmp_path, text, languages):
    (path := tmp_path / "a.csv").write_bytes(text.encode())
    assert texts(path) == PAIRS
    assert read_corpus(path).pairing.languages == languages


def test_a_quote_in_a_corpus_swallows_no_rows(tmp_path):
    (path := tmp_path / "a.tsv").write_text('"I came\tIch kam\nand left"\tund ging\n')
    assert texts(path) == [('"I came', "Ich kam"), ('and left"', "und ging")]


CELLS = st.lists(st.sampled_from(["xy", "zw", '"', ",", ";", " ", "\n"]), max_size=5).map("".join)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(tmp_path, rows, separator):
    rows = [(f"one{one}", f"two{other}") for one, other in rows]
    with (path := tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("en", "de"), *rows])
    assert texts(path) == [tuple(" ".join(cell.split()) for cell in row) for row in rows]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("en,de\nYes,Ja\nYes, please,Ja, bitte\n", "line 3: this row has 4 cells"),
        ("one\teins\tun\ntwo\tzwei\tdeux\n", "two columns of text, found 3"),
        ("en,de,fr\none,eins,un\n", "it has de, en, fr"),
        ('en,de\none,eins\n"two,zwei\nthree,drei\n', "line 3: broken quotes"),
    ],
)
def test_what_is_ambiguous_is_refused(tmp_path, text, message):
    (path := tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        texts(path)


def test_a_workbook(tmp_path):
    book = Workbook()
    book.active.append(["Client", "Acme"])
    for name, row in zip("AB", PAIRS):
        sheet = book.create_sheet(name)
        for cells in (["Export"], [], ["English", "German (Switzerland)"], row, [None, None]):
            sheet.append(cells)
    sheet.append([2024, 2024])
    book.save(path := tmp_path / "a.xlsx")
    assert texts(path) == [*PAIRS, ("2024", "2024")]
    assert units(path) == ["A.4", "B.4", "B.6"]
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(InputError, match="damaged"):
        texts(path)


def test_html_is_no_word_but_a_placeholder_is(tmp_path):
    row = '<b>Open</b> <a href="x y">the</a>&nbsp;<file>\t<0>Öffne</0><br>R&amp;D &copy 1 < 2'
    (path := tmp_path / "a.tsv").write_text(row, "utf-8")
    assert texts(path) == [("Open the <file>", "Öffne R&D &copy 1 < 2")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.tsv.gz"])
def test_excels_unicode_text(tmp_path, name, encoding):
    # In UTF-16, 上 has the byte of a line end, and 三 that of a tab.
    data = "\ufeffUp\t上\r\nThree\t三\r\n".encode(encoding)
    (path := tmp_path / name).write_bytes(gzip.compress(data) if name.endswith("gz") else data)
    assert texts(path) == [("Up", "上"), ("Three", "三")]


def test_a_table_that_is_named_as_text_can_have_a_header_and_more_columns(tmp_path):
    (path := tmp_path / "a.txt").write_text("ID\tEnglish\tGerman\n7\tSay 5\tSag 5\n", "utf-16")
    assert texts(path) == [("Say 5", "Sag 5")]
