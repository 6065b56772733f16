import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_treealign import InputError
from spacy_treealign.formats.wordlinks import parse_a3, parse_pharaoh

tokens = st.lists(st.sampled_from(["a", "å\xa0b", "(", "})", "{", "12", "null", "\a"]), max_size=12)


@given(tokens, tokens, st.data())
def test_an_a3_record_gives_the_links_that_were_written(plain, annotated, data):
    heads = [data.draw(st.integers(-1, len(annotated) - 1)) for _ in plain]
    pad = data.draw(st.sampled_from(["", " ", "  "]))
    entries = [
        f"{word} ({{{pad}{' '.join(str(n + 1) for n, h in enumerate(heads) if h == head)}{pad}}})"
        for head, word in enumerate(["NULL", *annotated], -1)
    ]
    links, found = parse_a3(f"{' '.join(plain)}\n{' '.join(entries)}", (plain, annotated))
    assert found == (plain, annotated)
    assert sorted(links.words.tolist()) == [[n, h] for n, h in enumerate(heads) if h >= 0]


@pytest.mark.parametrize(
    "line",
    [
        *("", "a ({ 1 })", "NULL ({ }) a ({ 1", "NULL ({ }) a ({ 1 }", "NULL ({ }) a ({"),
        *("NULL({ })", "NULL ({ }) ({ 1 })", "NULL ({ }) a ({ x })", "NULL ({ }) a ({ -1 })"),
    ],
)
def test_a_broken_a3_line_is_refused(line):
    with pytest.raises(InputError, match="expected a sentence"):
        parse_a3(f"b\n{line}", (["b"], ["a"]))


@pytest.mark.parametrize("number", ["0", "2", str(2**32 + 1), "1" * 30])
def test_an_a3_position_outside_the_sentence_is_refused(number):
    with pytest.raises(InputError, match="out of range"):
        parse_a3(f"b\nNULL ({{ }}) a ({{ {number} }})", (["b"], ["a"]))


@pytest.mark.parametrize(
    ("line", "links"),
    [("", []), (" \t", []), ("0-1\t010?2  3p04 \xa0", [[0, 1], [10, 2], [3, 4]])],
)
def test_pharaoh_lines(line, links):
    assert parse_pharaoh(line, 11, 5).words.tolist() == links
