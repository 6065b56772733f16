"""Building the bundled weights, which know numbers only: no label and no word."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_dilation

from ..aligner import Aligner
from ..arrays import archive
from ..arrays.batches import batched
from ..classifier.bundled import bundle_file
from ..corpus import read_corpus
from ..errors import InputError
from ..evidence import counts, thot
from ..evidence.lexicon import Lexicon
from ..evidence.remembering import Remembered
from ..evidence.sources import word_matrices
from ..evidence.words import WordEvidence, blocks
from ..formats.files import replacing
from ..settings import Settings
from ..trees.alignment import Alignment
from ..trees.pair import TreePair, WordLinks
from .examples import Block
from .restyling import STYLES, restyled
from .selection import usable
from .trainer import fit


class Source(NamedTuple):
    """Gold files of one language pair, relative to the folder of corpora."""

    patterns: tuple[str, ...]
    words: bool  # whether its word links were made by people
    weight: float


# No benchmark tests on these: SQUOIA's LAI and TBLign's test set are left out.
SOURCES = (
    Source(
        tuple(f"squoia/{n}_alignments*.xml" for n in ("AHK", "COSUDE", "DW", "FOCUS", "IMF")),
        True,
        1,
    ),
    Source(
        tuple(f"tblign/{n}/*only-nts.sta.xml" for n in ("trainset", "cutoff", "devtest")), False, 3
    ),
)
_STYLES = (*STYLES, *STYLES[:2], *[None] * 11)
_CHUNK = 100  # pairs that share a small lexicon and a direction


def rebuild(corpora: Path, output: Path, presets: Sequence[str]) -> None:
    """Write each preset's weights: with and without word links, and for both kinds of tree."""
    for shallow in (False, True):
        read = ((source, _read(corpora, source)) for source in SOURCES)
        chunks = [(s, _chunks(_varied(pairs, s) if shallow else pairs)) for s, pairs in read]
        for preset in presets:
            aligner = Aligner(Settings.of(preset, mixed=False, search="threshold", threshold=0.5))
            aligner.sources = [*map(Remembered, aligner.sources)]
            for links in (False, True):
                own = [
                    b for source, parts in chunks for b in _blocks(aligner, source, parts, links)
                ]
                # Without labels, a few hundred weights cannot overfit thousands of pairs: no folds.
                classifier, _ = fit(own, aligner.settings, None, labels=False)
                with replacing(output / bundle_file(preset, links, shallow)) as file:
                    file.write(archive.pack(classifier.state()))


def _read(corpora: Path, source: Source) -> list[Alignment]:
    pairs = []
    for pattern in source.patterns:
        files = sorted(corpora.glob(pattern))
        if len(files) != 1:
            raise InputError(f"expected one file like {pattern}, found {len(files)}", corpora)
        pairs += usable(read_corpus(files[0]))
    return [
        a for a in pairs if max(len(a.pair.source.words), len(a.pair.target.words)) <= thot.LONGEST
    ]


def _varied(pairs: list[Alignment], source: Source) -> list[Alignment]:
    """Some pairs get shallow trees. The rest must stay, since only they teach phrase links."""
    styles = cycle(_STYLES if source.words else [None])
    return [restyled(own, style) if style else own for own, style in zip(pairs, styles)]


def _chunks(pairs: list[Alignment]) -> list[list[Alignment]]:
    """Chunks with word links learned from all the text. Every other one has its sides swapped."""
    learned = thot.learn_links([counts.stems(alignment.pair) for alignment in pairs], seed=0)
    linked = [
        replace(a, pair=replace(a.pair, word_links=_as_users_bring(*links, number)))
        for number, (a, links) in enumerate(zip(pairs, learned))
    ]
    return [
        list(map(_swapped, chunk)) if number % 2 else chunk
        for number, chunk in enumerate(batched(linked, _CHUNK))
    ]


def _as_users_bring(e2f: np.ndarray, f2e: np.ndarray, number: int) -> tuple[WordLinks, ...]:
    """In turn: the intersection, that grown into the union, the two directions, and all four."""
    grown = binary_dilation(e2f & f2e, np.ones((3, 3), bool), mask=e2f | f2e)
    sets = (
        WordLinks(np.argwhere(e2f & f2e)),
        WordLinks(np.argwhere(grown)),
        WordLinks(np.argwhere(e2f), "e2f"),
        WordLinks(np.argwhere(f2e), "f2e"),
    )
    return (sets[:1], sets[1:2], sets[2:], sets)[number % 4]


def _swapped(alignment: Alignment) -> Alignment:
    pair = alignment.pair
    word_links = tuple(
        WordLinks(words[:, ::-1], "both" if way == "both" else "f2e" if way == "e2f" else "e2f")
        for words, way in pair.word_links
    )
    return replace(
        alignment,
        pair=TreePair(pair.target, pair.source, word_links),
        nodes=alignment.nodes[:, ::-1],
    )


def _blocks(
    aligner: Aligner, source: Source, chunks: list[list[Alignment]], with_links: bool
) -> Iterator[Block]:
    """The pairs with or without word links. Lexicons are empty, small or large, like users'."""

    def lexicon(pairs: list[TreePair]) -> Lexicon:
        return Lexicon().learn(pairs) if aligner.counts_words else Lexicon()

    given = [[a.pair if with_links else replace(a.pair, word_links=()) for a in c] for c in chunks]
    halves = () if with_links else (given[::2], given[1::2])
    large = [lexicon([pair for chunk in half for pair in chunk]) for half in halves]
    for number, (chunk, pairs) in enumerate(zip(chunks, given)):
        small, matrices = lexicon(pairs), word_matrices(aligner.sources, pairs)
        lexicons = [Lexicon(), small, small, *large[number % 2 :][:1] * 2]
        for own in dict.fromkeys(lexicons):
            places = [n for n in range(len(chunk)) if lexicons[n % len(lexicons)] is own]
            for positions in blocks([pairs[n] for n in places]):
                picked = [places[n] for n in positions]
                words = WordEvidence([pairs[n] for n in picked], own, [matrices[n] for n in picked])
                block = Block.of([chunk[n] for n in picked], words)
                block.teaches[:, :2] &= source.words
                block.teaches[:, 2] = [
                    any(x.node_type == "phrase" for x in chunk[n]) for n in picked
                ]
                yield replace(block, weight=source.weight)
