"""Gold pairs with the word links and word counts that users would have for them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import batched, cycle
from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_dilation

from ...evidence import counts, thot
from ...evidence.lexicon import Lexicon
from ...evidence.sources import EvidenceSource, word_matrices
from ...evidence.words import WordEvidence, blocks
from ...trees.alignment import Alignment
from ...trees.pair import WordLinks
from ..examples import Block
from .variation import swapped

_CHUNK = 100  # pairs that share a small lexicon and a direction
_NO_COUNTS = Lexicon()


class Lesson(NamedTuple):
    """A gold pair, with learned word links."""

    gold: Alignment
    lexicons: tuple[Lexicon, Lexicon]  # for when it comes without those links, and with them


def lessons_of(pairs: Sequence[Alignment]) -> list[Lesson]:
    """The pairs of one language pair. Lexicons are empty, small or large, like users'.

    Every other chunk has its sides swapped.
    """
    learned = thot.learn_links([counts.stems(alignment.pair) for alignment in pairs], seed=0)
    linked = [
        replace(a, pair=replace(a.pair, word_links=_as_users_bring(*links, number)))
        for number, (a, links) in enumerate(zip(pairs, learned))
    ]
    chunks = [
        list(map(swapped, chunk)) if number % 2 else chunk
        for number, chunk in enumerate(batched(linked, _CHUNK))
    ]
    large = [_of_text([own for chunk in chunks[half::2] for own in chunk]) for half in (0, 1)]
    lessons: list[Lesson] = []
    for chunk, half in zip(chunks, cycle(large)):
        small, of_links = _of_text(chunk), Lexicon().learn([own.pair for own in chunk])
        kinds = [(_NO_COUNTS,) * 2, (small, of_links), (half, of_links), (half, _NO_COUNTS)]
        lessons += map(Lesson, chunk, cycle([*kinds, *kinds[1:3]]))
    return lessons


def _of_text(pairs: Sequence[Alignment]) -> Lexicon:
    return Lexicon().learn([replace(own.pair, word_links=()) for own in pairs])


def _as_users_bring(e2f: np.ndarray, f2e: np.ndarray, number: int) -> tuple[WordLinks, ...]:
    """In turn: the intersection, that grown into the union, the two directions, and all four."""
    grown = binary_dilation(e2f & f2e, np.ones((3, 3), bool), mask=e2f | f2e)
    sets = (
        WordLinks(np.argwhere(e2f & f2e)),
        WordLinks(np.argwhere(grown)),
        WordLinks(np.argwhere(e2f), "e2f"),
        WordLinks(np.argwhere(f2e), "f2e"),
    )
    return (sets[:1], sets[1:2], sets[2:], sets, sets[:1])[number % 5]


def blocks_of(
    lessons: Sequence[Lesson], sources: Sequence[EvidenceSource], with_links: bool
) -> Iterator[Block]:
    """The lessons with their evidence. Where a source gives that, there are no counts."""
    groups: dict[Lexicon, list[Alignment]] = {}
    for gold, lexicons in lessons:
        groups.setdefault(_NO_COUNTS if sources else lexicons[with_links], []).append(gold)
    for lexicon, own in groups.items():
        pairs = [a.pair if with_links else replace(a.pair, word_links=()) for a in own]
        matrices = word_matrices(sources, pairs)
        for picked in blocks(pairs):
            words = WordEvidence([pairs[n] for n in picked], lexicon, [matrices[n] for n in picked])
            yield Block.of([own[n] for n in picked], words)
