"""The texts that the adapters learn from, in the folder of public corpora."""

import zlib
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from ...formats.files import lines
from ...formats.treebank import read_trees
from ...formats.wordgold import parse_links
from ...trees.alignment import FUZZY, GOOD
from ...trees.tree import Tree

GOLD_FILES = "bench/words/train/*.tsv"
_DEVELOPMENT_FILES = "bench/words/dev/*.tsv"
_PUD_FILES = "data/pud/*.conllu"
_HELD_OUT = 5  # one Danish sentence in so many


class GoldPair(NamedTuple):
    """A sentence pair and its gold links, as positions of a source and a target word."""

    source: list[str]
    target: list[str]
    sure: list[tuple[int, int]]
    possible: list[tuple[int, int]]  # without the sure ones


def read_word_gold(file: Path) -> list[GoldPair]:
    """Lines of source words, target words and links such as `0-0 1p2`, with tabs between."""
    pairs = []
    for number, line in lines(file):
        if len(fields := line.split("\t")) < 3:
            raise InputError("expected source words, target words and links", file, number)
        try:
            links = parse_links(fields[2])
        except InputError as error:
            raise InputError(error.cause, file, number) from error
        sure, possible = ([ends for ends in links if links[ends] == kind] for kind in (GOOD, FUZZY))
        pairs.append(GoldPair(fields[0].split(" "), fields[1].split(" "), sure, possible))
    return pairs


def is_held_out(danish: list[str]) -> bool:
    """Whether the adapters never see this sentence, so that a classifier can learn from it."""
    return zlib.crc32(" ".join(danish).encode()) % _HELD_OUT == 0


def training_gold(corpora: Path) -> list[GoldPair]:
    """The Copenhagen pairs that are not held out."""
    pairs = (pair for file in _files(corpora, GOLD_FILES) for pair in read_word_gold(file))
    return [pair for pair in pairs if pair.sure and not is_held_out(pair.source)]


def parallel_trees(corpora: Path) -> list[list[Tree]]:
    """Each PUD sentence in all its languages, except those that the development sets have."""
    development = {
        "".join(pair.source)
        for file in _files(corpora, _DEVELOPMENT_FILES)
        for pair in read_word_gold(file)
    }
    sentences: dict[str, list[Tree]] = {}
    for file in _files(corpora, _PUD_FILES):
        for tree in read_trees(file):
            sentences.setdefault(tree.id, []).append(tree)
    return [
        trees
        for trees in sentences.values()
        if development.isdisjoint("".join(tree.words) for tree in trees)
    ]


def _files(corpora: Path, pattern: str) -> list[Path]:
    if not (files := sorted(corpora.glob(pattern))):
        raise InputError(f"found no file like {pattern}", corpora)
    return files
