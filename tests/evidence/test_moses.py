import gzip

import pytest
import toy

from spacy_treealign import InputError
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.evidence.moses import read_lexicon


def scores(table, source, target, names=("maxinsideST", "maxinsideTS")):
    grid = toy.grid_of(toy.flat_pair(source, target), Lexicon(moses=table))
    return [toy.matrix(name, grid)[0, 0] for name in names]


def test_each_file_gives_its_first_word_given_its_second(tmp_path):
    e2f, f2e = tmp_path / "lex.e2f", tmp_path / "lex.f2e.gz"
    e2f.write_bytes("\ufeffgarden lustgård 0.5 \r\n\r\nEden\tEdens 1e-2\r\n".encode())
    f2e.write_bytes(gzip.compress("lustgård garden 0.7\n".encode()))
    table = read_lexicon(e2f, f2e)
    assert scores(table, "Garden", "LUSTGÅRD") == pytest.approx([0.5, 0.7])
    assert scores(table, "eden", "edens") == pytest.approx([0.01, 1e-4], 1e-4)


def test_a_no_break_space_is_part_of_its_word(tmp_path):
    (tmp_path / "e2f").write_text("a b 0.5\n10\xa0000 b 0.25\n", "utf-8")
    (tmp_path / "f2e").write_text("b a 0.7\n", "utf-8")
    assert {"a", "10\xa0000"} == set(read_lexicon(tmp_path / "e2f", tmp_path / "f2e").sources)


def test_of_entries_that_differ_in_case_the_highest_counts():
    table = toy.moses({("The", "der"): 0.6, ("the", "Der"): 0.3}, {("der", "the"): 0.2})
    assert scores(table, "the", "der") == pytest.approx([0.6, 0.2])


def test_the_word_null_is_not_the_empty_word():
    table = toy.moses({("zero", "null"): 0.5, ("zero", "NULL"): 0.125}, {("null", "zero"): 1})
    assert scores(table, "zero", "NULL", ["insideST3", "insideST1"]) == pytest.approx([0.5, 0.625])


def test_a_stored_lexicon_gives_the_same():
    lexicon = Lexicon(moses=toy.moses(toy.SOURCE_GIVEN_TARGET, toy.TARGET_GIVEN_SOURCE))
    restored = Lexicon.from_state(lexicon.state())
    assert scores(restored.moses, "Eden", "Edens") == pytest.approx([0.6, 0.8])


@pytest.mark.parametrize("line", ["a b", "a b c 0.5", "a b c", "a b 1.5", "a b -0.1", "a b nan"])
def test_a_bad_line_is_named(tmp_path, line):
    good, bad = tmp_path / "good", tmp_path / "bad"
    good.write_text("a b 0.5\n")
    bad.write_text(f"a b 0.5\n{line}\n")
    with pytest.raises(InputError, match="bad, line 2: expected two words and a probability"):
        read_lexicon(good, bad)


def test_an_empty_file_is_refused():
    with pytest.raises(InputError, match=r"lex\.f2e: the file is empty"):
        toy.moses({("a", "b"): 1}, {})
