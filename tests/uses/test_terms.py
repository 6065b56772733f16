import csv

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from translate.storage.tbx import tbxfile

from spacy_treealign import Alignment, InputError, TreePair, write_corpus
from spacy_treealign.trees.dependencies import tree_from_heads
from spacy_treealign.uses import extract_terms, write_terms
from spacy_treealign.uses.terms import counting


def tree(text):
    """Words as word or word|TAG. A `~` before one says that no space does."""
    rows = [word.lstrip("~").partition("|") for word in text.split()]
    spaces = [not word.startswith("~") for word in text.split()[1:]] + [False]
    words, tags, size = [row[0] for row in rows], [row[2] or "--" for row in rows], len(rows)
    return tree_from_heads(words, tags, [-1] * size, ["--"] * size, spaces=spaces)


def pair(source, target, links=None, languages=("en", "de")):
    """By default, word n is linked to word n."""
    trees = TreePair(tree(source), tree(target), languages=languages)
    ends = [map(int, link.split("-")) for link in links.split()] if links else None
    return Alignment.from_links(trees, ends or [(n, n) for n in range(len(trees.source.words))])


def found(*pairs, **options):
    return {term.source: term.target for term in extract_terms(pairs, **options)}


def test_forms_are_grouped_and_rivals_counted():
    pairs = [pair("the folders", "den Ordnern")] * 2 + [pair("a folder", "ein Ordner")]
    pairs += [pair("the folder", "das Verzeichnis"), pair("the folder", "des Verzeichnisses")]
    (term,) = extract_terms([*pairs, pair("this folder", "dieser", "0-0")])
    assert (term.source, term.target, term.kind) == ("folder", "Ordner", "noun")
    assert (term.count, term.source_count, term.rivals) == (3, 6, (("Verzeichnis", 2),))
    assert term.confidence == round(3 / 7, 3)
    assert term.example == ("a folder", "ein Ordner", "s1")


def test_two_words_of_the_dictionary_are_not_one():
    (term,) = extract_terms([pair("a party", "eine Partei")] * 2 + [pair("a party", "eine Party")])
    assert (term.target, term.rivals) == ("Partei", (("Party", 1),))


@pytest.mark.parametrize("links", ["0-0 1-1 2-1", "0-0 1-1", "0-0 2-1", "0-1 1-1 2-1 2-0"])
def test_a_compound_translates_both_words_and_neither_alone(links):
    own = pair("the configuration file", "die Konfigurationsdatei", links)
    assert found(own) == {"configuration file": "Konfigurationsdatei"}


def test_a_part_is_a_term_if_it_also_stands_alone():
    whole = pair("a secure connection", "eine sichere Verbindung")
    assert found(whole, whole) == {"secure connection": "sichere Verbindung"}
    both = found(whole, whole, pair("the connection", "die Verbindung"))
    assert list(both) == ["secure connection", "connection"]


def test_code_is_no_term_and_hyphens_keep_their_spacing():
    own = pair(
        "the add ~- ~on %s -- ~force config ~/ ~hooks 12",
        "das Add-on %s -- ~Force Config ~/ ~Hooks 12",
        "0-0 1-1 3-1 4-2 6-4 7-5 9-7 10-8",
    )
    assert found(own) == {"add-on": "Add-on"}


def test_verbs_come_on_request():
    own = pair("to|PART save|VERB files|NOUN", "Dateien|NOUN zu|PART sichern|VERB", "0-1 1-2 2-0")
    assert found(own) == {"files": "Dateien"}
    assert found(own, verbs=True) == {"files": "Dateien", "save": "sichern"}


def test_a_link_word_can_stand_inside_but_not_at_an_edge():
    own = pair(
        "the|DET Bank|PROPN of|ADP England|PROPN", "la Banque d' ~Angleterre", None, ("en", "fr")
    )
    assert found(own, own) == {"Bank of England": "Banque d'Angleterre"}


def test_one_tagged_side_is_enough_and_chinese_has_no_spaces():
    own = pair("open|VERB temporary|ADJ files|NOUN", "打开 ~临时 ~文件", None, ("en", "zh"))
    assert found(own, own) == {"temporary files": "临时文件"}


def test_an_unknown_language_is_told_by_its_stop_words_but_not_written(tmp_path):
    own = pair(
        "it is in the folder and not here", "es ist in dem Ordner und nicht hier", None, ("", "")
    )
    terms = extract_terms([own])
    assert [(term.source, term.target) for term in terms] == [("folder", "Ordner")]
    with pytest.raises(InputError, match="TBX needs the source language"):
        write_terms(tmp_path / "a.tbx", terms)


def test_forgetting_rare_forms_keeps_the_frequent(monkeypatch):
    monkeypatch.setattr(counting, "MOST_FORMS", 8)
    rare = [
        pair(f"the {letter * 9}", f"das {letter.upper()}{letter * 8}") for letter in "bcdfghjklm"
    ]
    (term, *others) = extract_terms([pair("the folder", "der Ordner")] * 3 + rare)
    assert (term.source, term.count, len(others)) == ("folder", 3, 2)


WORDS = st.sampled_from(["the", "of", "file", "Files", "~-", "~tree", "%s", "~,", "é", "文件", "9"])


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=8))
def test_every_term_stands_in_its_example(words):
    for term in extract_terms([pair(*map(" ".join, zip(*words)))], verbs=True):
        assert term.source in term.example.source and term.target in term.example.target
        assert not {"the", "of"} & {term.source.split()[0], term.source.split()[-1]}
        assert 1 <= term.count <= term.source_count


def test_the_command_writes_what_other_programs_read(cli, tmp_path):
    example = '=1+1 , the folder <b> & "x"'
    pairs = [pair(example, '@a , der Ordner <b> & "x"')] * 2 + [pair("a folder", "eine Mappe")]
    write_corpus(links := tmp_path / "links.jsonl", pairs)
    for ending in ("tsv", "csv", "xlsx", "tbx"):
        assert "with 1 term." in cli("terms", links, "-o", tmp_path / f"a.{ending}").stderr
    expected = ["folder", "Ordner", "Mappe (1)", example]
    for ending, separator in (("tsv", "\t"), ("csv", ",")):
        frame = pd.read_csv(path := tmp_path / f"a.{ending}", sep=separator, escapechar="\\")
        assert frame.iloc[0, [0, 1, 7, 8]].tolist() == expected
        rows = csv.reader(path.read_text("utf-8").splitlines(), delimiter=separator)
        assert not any(cell.startswith(("=", "@")) for row in rows for cell in row)
    cells = load_workbook(tmp_path / "a.xlsx").active[2]
    assert [(cells[n].value, cells[n].data_type) for n in (0, 1, 7, 8)] == [
        (t, "s") for t in expected
    ]
    (unit,) = tbxfile.parsefile(str(tmp_path / "a.tbx")).units
    assert (unit.source, unit.gettarget("de")) == ("folder", "Ordner")
    assert "Mappe (1)" in unit.getnotes()
    assert ".tbx" in cli("terms", links, "-o", tmp_path / "a.doc", fails=True).stderr
    assert "nothing" in cli("terms", links, "-o", path, "--min-count", 3, fails=True).stderr


@pytest.mark.parametrize(
    ("source", "target", "languages", "expected"),
    [
        ("git archive : a file", "git archive : один файл", ("en", "ru"), {"file": "файл"}),
        ("use it", "nutzen Sie", ("en", "de"), {}),
        ("the later blocks", "die weiteren Patch-Blöcke", ("en", "de"), {"blocks": "Patch-Blöcke"}),
    ],
)
def test_commands_and_function_words_join_no_term(source, target, languages, expected):
    links = "0-0 0-1" if source == "use it" else None
    assert found(pair(source, target, links, languages)) == expected


def test_an_abbreviation_stays_whole():
    own = pair("BC|PROPN", "v.|ADP Chr.|PROPN", "0-0 0-1")
    assert found(own) == {"BC": "v. Chr."}
    date = pair("5th century|NOUN BC|PROPN", "5. Jahrhundert|NOUN v. Chr.", "0-0 1-1 2-2 2-3")
    assert found(date) == {"century": "Jahrhundert", "BC": "v. Chr."}


def test_particles_are_grouped_without_a_dictionary():
    forms = "파일을", "파일에서", "파일을", "파일"
    (term,) = extract_terms(pair("the file", form, "1-0", ("en", "ko")) for form in forms)
    assert (term.target, term.count) == ("파일", 4)


def test_a_past_form_after_a_noun_is_not_its_head():
    languages = "en", "sw"
    said = pair("the government announced it", "serikali ilitangaza", "1-0 2-1", languages)
    speed = pair("the fan speed", "kasi feni", "1-1 2-0", languages)
    assert found(said) == {"government": "serikali"}
    assert found(speed)["fan speed"] == "kasi feni"


def test_a_headline_in_capitals_keeps_its_articles_out_of_terms():
    headline = pair("THE VILLAGES", "LES VILLAGES", "0-0 1-0 1-1", ("en", "fr"))
    assert found(headline) == {"VILLAGES": "VILLAGES"}


def test_one_article_does_not_hide_the_terms_of_short_messages():
    rows = [("password", "пароль"), ("printer", "принтер"), ("folder", "папка"), ("file", "файл")]
    pairs = [pair(*row, languages=("en", "ru")) for row in rows * 3]
    pairs.append(pair("the connection", "подключение", "1-0", ("en", "ru")))
    kinds = {term.source: term.kind for term in extract_terms(pairs)}
    assert kinds == {source: "" for source, _ in rows} | {"connection": "noun"}


def test_a_german_headline_in_capitals_is_not_all_nouns():
    pairs = [pair("the mayor", "der Bürgermeister")] * 3 + [pair("MAYOR RESIGNS", "CHEF GEHT")]
    assert found(*pairs).keys() == {"mayor"}
