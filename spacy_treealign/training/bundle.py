"""Building the bundled weights, which know numbers only: no label and no word."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_dilation

from .. import storage
from ..aligner import Aligner
from ..alignment import Alignment, TreePair, WordLinks
from ..batches import batched
from ..corpus import read_corpus
from ..errors import InputError
from ..evidence import counts, thot
from ..evidence.words import Lexicon, WordEvidence
from ..formats.files import replacing
from ..model import Classifier
from ..settings import Settings
from .examples import Example
from .trainer import fit, usable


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
_CHUNK = 100  # pairs that share a small lexicon and a direction


def rebuild(corpora: Path, output: Path, presets: Sequence[str], *, progress: bool = False) -> None:
    """Write `<preset>/links.npz` and `<preset>/text.npz`, for pairs with and without word links."""
    chunks = [(source, _chunks(_read(corpora, source))) for source in SOURCES]
    for preset in presets:
        aligner = Aligner(Settings.of(preset, mixed=False, search="threshold", threshold=0.5))
        both = [pair for source, own in chunks for pair in _examples(aligner, source, own)]
        for name, examples in zip(("text", "links"), zip(*both)):
            with replacing(output / preset / f"{name}.npz") as file:
                file.write(storage.pack(_fit(examples, aligner.settings, progress).state()))


def _fit(examples: Sequence[Example], settings: Settings, progress: bool) -> Classifier:
    # Without labels, a few hundred weights cannot overfit thousands of pairs: no folds are needed.
    return fit(examples, settings, None, labels=False, folds=0, progress=progress)[0]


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


def _examples(
    aligner: Aligner, source: Source, chunks: list[list[Alignment]]
) -> Iterator[tuple[Example, Example]]:
    """Each pair without and with word links. Lexicons are empty, small or large, like users'."""

    def lexicon(pairs: list[TreePair]) -> Lexicon:
        return Lexicon().learn(pairs) if aligner.counts_words else Lexicon()

    bare = [[replace(a.pair, word_links=()) for a in chunk] for chunk in chunks]
    large = [lexicon([pair for chunk in bare[side::2] for pair in chunk]) for side in (0, 1)]
    for number, (chunk, pairs) in enumerate(zip(chunks, bare)):
        small, counted = lexicon(pairs), lexicon([alignment.pair for alignment in chunk])
        of_text = Lexicon(), small, small, large[number % 2], large[number % 2]
        for place, (alignment, words) in enumerate(zip(chunk, aligner.evidence(pairs))):
            of_links = counted if place % 3 else Lexicon()
            without, given = (
                replace(
                    Example.of(alignment, WordEvidence(pair, own, words.cosine)),
                    weight=source.weight,
                )
                for pair, own in ((words.pair, of_text[place % 5]), (alignment.pair, of_links))
            )
            for example in (without, given):
                example.teaches[:2] &= source.words
            yield without, given
