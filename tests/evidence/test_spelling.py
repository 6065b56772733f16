import toy
from feature_oracle import subsequence
from hypothesis import given
from hypothesis import strategies as st

from spacy_treealign.arrays.strings import Strings
from spacy_treealign.evidence import spelling

texts = st.lists(st.text("abå \0園😀", max_size=9), max_size=5)


def common_subsequences(sources, targets):
    shape = len(sources), len(targets)
    return spelling.common_subsequences(
        *map(Strings.of, (sources, targets)), toy.layout(shape)
    ).reshape(shape)


@given(st.text("abc", min_size=60, max_size=200), st.text("abc", min_size=1, max_size=90))
def test_long_texts_against_the_recurrence(source, target):
    assert common_subsequences([source], [target]).tolist() == [[subsequence(source, target)]]


def test_known_subsequences():
    found = common_subsequences(["garden", "Eden", ""], ["lustgård", "Edens", "nedrag"])
    assert found.tolist() == [[3, 3, 1], [1, 4, 1], [0, 0, 0]]


@given(texts, texts)
def test_against_the_recurrence(sources, targets):
    found = common_subsequences(sources, targets)
    assert found.shape == (len(sources), len(targets))
    assert found.tolist() == [[subsequence(a, b) for b in targets] for a in sources]


def test_texts_longer_than_a_machine_word_or_a_byte():
    found = common_subsequences(["ab" * 40, "a" * 300], ["ba" * 40, "a" * 280 + "b"])
    assert found.tolist() == [[79, 41], [40, 280]]


def test_a_long_text_that_occurs_twice():
    assert common_subsequences(["ab" * 40], ["ba" * 40] * 2).tolist() == [[79, 79]]


def test_a_lone_surrogate_does_not_shift_the_texts_after_it():
    assert common_subsequences(["a\ud800", "xyz"], ["xyz"]).tolist() == [[0], [3]]
