from collections import Counter

import numpy as np
import toy
from hypothesis import given
from hypothesis import strategies as st

from spacy_treealign.evidence.counts import Counts

sides = st.lists(st.sampled_from("abcd"), min_size=1, max_size=4)


@st.composite
def counted_pairs(draw):
    """Two sentences and their cells. The position after the last word is NULL."""
    text = draw(sides), draw(sides)
    cells = st.tuples(*(st.integers(0, len(side)) for side in text))
    return text, np.array(sorted(draw(st.sets(cells, min_size=1))))


counted_corpora = st.lists(counted_pairs(), max_size=6, unique_by=lambda pair: str(pair[0]))


def plain(counts):
    return [np.asarray(part).tolist() for part in counts]


def naive(corpus, text):
    """The counts of a text's words in all other pairs."""
    cells = Counter(
        ([*other[0], None][s], [*other[1], None][t])
        for other, positions in corpus
        if other != text
        for s, t in positions
    )
    sources, targets = ([*side, None] for side in text)
    return [
        [[cells[a, b] if a or b else 0 for b in targets] for a in sources],
        [sum(count for (s, _), count in cells.items() if s == a) for a in sources],
        [sum(count for (_, t), count in cells.items() if t == b) for b in targets],
        cells.total(),
    ]


def test_a_pair_does_not_see_its_own_links():
    own, other = (["the", "house"], ["huset"]), (["house"], ["huset"])
    counts = Counts().plus([(own, np.array([[0, 1], [1, 0]])), (other, np.array([[0, 0]]))])
    assert plain(toy.counts_of(counts, own)) == [[[0, 0], [1, 0], [0, 0]], [0, 1, 0], [1, 0], 1]
    new = ["house", "the"], ["huset"]
    assert plain(toy.counts_of(counts, new)) == [[[2, 0], [0, 1], [0, 0]], [2, 1, 0], [2, 1], 3]


@given(counted_corpora, sides, sides)
def test_each_pair_gets_the_counts_of_all_others(corpus, source, target):
    counts = Counts().plus(corpus)
    restored = Counts.from_state(counts.state())
    for text in [*(text for text, _ in corpus), (source, [*target, "unknown"])]:
        assert (
            plain(toy.counts_of(counts, text))
            == plain(toy.counts_of(restored, text))
            == naive(corpus, text)
        )


@given(counted_corpora, st.integers(0, 6))
def test_adding_in_steps_counts_a_pair_once_and_leaves_the_old_counts(corpus, cut):
    first = Counts().plus(corpus[:cut])
    both = first.plus(corpus + corpus)
    assert len(both) == len(corpus)
    for text, _ in corpus:
        assert plain(toy.counts_of(both, text)) == naive(corpus, text)
        assert plain(toy.counts_of(first, text)) == naive(corpus[:cut], text)
