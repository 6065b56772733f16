import pytest

from spacy_treealign import InputError
from spacy_treealign.trees.tokens import match_passage, match_tokens

SENTENCE = ["We", "shall", "vote", "on", "the", "report", "at", "noon", "."]


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("I do n't", "i don't", [[0], [1], [1]]),
        ("e\u0301te\u0301 a\u0300", "été à", [[0], [1]]),
        ("e-mail it", "e - mail it", [[0, 1, 2], [3]]),
        ("-LRB- `` a &amp; b", '( " a & b', [[0], [1], [2], [3], [4]]),
    ],
)
def test_tokens_match_by_their_characters(ours, theirs, expected):
    assert match_tokens(ours.split(), theirs.split()) == expected


@pytest.mark.parametrize("match", [match_tokens, match_passage])
@pytest.mark.parametrize("other", ["", "the debate is closed .", "we shall vote"])
def test_other_texts_are_refused(match, other):
    with pytest.raises(InputError, match="the texts differ"):
        match(other.split(), SENTENCE)


def test_a_sentence_inside_a_longer_passage():
    passage = "the report is on the table . we shall vote on the re port at noon . thank you all ."
    inside = [[0], [1], [2], [3], [4], [5], [5], [6], [7], [8]]
    assert match_passage(passage.split(), SENTENCE) == [[]] * 7 + inside + [[]] * 4


def test_a_passage_that_giza_cut_at_100_words():
    passage = ["blah"] * 94 + ["."] + SENTENCE[:5]
    assert match_passage(passage, SENTENCE) == [[]] * 95 + [[0], [1], [2], [3], [4]]
    long = [f"w{n}" for n in range(200)]
    assert match_passage(long[:100], long) == [[n] for n in range(100)]


@pytest.mark.parametrize(
    "passage",
    [
        ["blah"] * 50 + ["."] + SENTENCE[:5],
        ["blah"] * 97 + ["."] + SENTENCE[:2],
        ["nobody", "in", "this", "house", "has", "ever", "promised", "that", *SENTENCE],
    ],
    ids=["not cut", "too little is left", "inside another sentence"],
)
def test_shared_words_alone_are_not_the_sentence(passage):
    with pytest.raises(InputError, match="the texts differ"):
        match_passage(passage, SENTENCE)
