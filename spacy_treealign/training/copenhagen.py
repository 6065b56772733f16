"""The word links of the Copenhagen Dependency Treebanks: Danish with four other languages."""

from __future__ import annotations

import zlib
from pathlib import Path

from ..errors import InputError
from ..formats.files import lines
from ..formats.wordgold import parse_links
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import NO_LABEL, Tree

_HELD_OUT = 5  # one pair in so many


def read_copenhagen(corpora: Path) -> list[list[Alignment]]:
    """The pairs of each language, as flat trees with Danish for the source."""
    folder = corpora / "bench" / "words" / "train"
    if not (files := sorted(folder.glob("*.tsv"))):
        raise InputError("expected files of source words, target words and links", folder)
    return [[_pair(*text.split("\t")) for _, text in lines(file) if text] for file in files]


def _pair(source: str, target: str, links: str = "") -> Alignment:
    one, other = (
        Tree.build(words, [NO_LABEL] * len(words), [-1] * len(words))
        for words in (source.split(" "), target.split(" "))
    )
    found = [(*ends, kind) for ends, kind in parse_links(links).items()]
    return Alignment.from_links(TreePair(one, other), found)


def is_held_out(gold: Alignment) -> bool:
    """Whether the adapters leave this pair out, so that the classifier sees them on new text.

    A Danish sentence is held out with all its translations.
    """
    return zlib.crc32(" ".join(gold.pair.source.words).encode()) % _HELD_OUT == 0
