"""Corpora that must be made first: from raw text, or by pairing two sides' sentences."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ..corpus import Corpus
from ..errors import InputError
from ..formats import tiger
from ..formats.files import lines
from ..formats.pairing import GroupedPairs
from ..formats.treebank import Treebank
from ..progress import track
from ..sentences import pair_sentences
from ..trees.tree import Tree


class Text(NamedTuple):
    """A text file, and the spaCy pipeline and any benepar model that parse it."""

    path: Path
    pipeline: str
    benepar: str | None = None


def _filled(path: Path) -> list[bool]:
    """Whether each line has text."""
    filled = [bool(text) for _, text in lines(path)]
    if not any(filled):
        raise InputError("the file is empty", path)
    return filled


def _lines_that_count(source: Path, target: Path) -> int:
    """How many lines to pair one by one, or 0 if blank lines are mere spacing.

    A blank line can also be an empty sentence. Only one reading may fit the files.
    """
    one, other = _filled(source), _filled(target)
    ends = [len(own) - own[::-1].index(True) for own in (one, other)]
    fit = len(one) == len(other) or ends[0] == ends[1]
    if one[: ends[0]] == other[: ends[1]] or (not fit and sum(one) == sum(other)):
        return 0
    if fit and sum(one) != sum(other):
        return max(ends)
    if fit:
        line = next(n for n, (a, b) in enumerate(zip(one, other), 1) if a != b)
        raise InputError(
            f"only one of this file and {target} has a blank line here, and it is unclear whether "
            "that is a missing sentence or spacing. Remove the blank lines that are spacing, or "
            "use --pair-sentences.",
            source,
            line,
        )
    raise InputError(
        f"it has {sum(one)} lines of text, but {target} has {sum(other)}. Lines are paired by "
        "order, unless you use --pair-sentences.",
        source,
    )


def parse_side(text: Text, file: Path, *, blanks: int) -> tuple[Treebank, list[int]]:
    """Parse a text into a TIGER file. Also gives the number of sentences in each line.

    Blank lines are left out, except up to line `blanks`.
    """
    from ..pipeline.parsing import LONGEST_TEXT, load_parser, parse
    from ..pipeline.trees import tree_of

    numbers = [n for n, filled in enumerate(_filled(text.path), 1) if filled or n <= blanks]
    for number, line in lines(text.path):
        if len(line) > LONGEST_TEXT:
            raise InputError(f"a line's limit is {LONGEST_TEXT:,} characters", text.path, number)
    nlp, counts = load_parser(text.pipeline, text.benepar), []
    docs = parse((line for n, line in lines(text.path) if line or n <= blanks), nlp)
    with file.open("w", encoding="utf-8") as out:
        out.write(tiger.HEAD)
        for number, doc in zip(track(numbers, "Parsing", "lines"), docs):
            if (forest := tree_of(doc)) is None:
                raise InputError(f"the pipeline {text.pipeline!r} has neither a parser nor benepar")
            trees = forest.split()
            counts.append(len(trees))
            for place, tree in enumerate(trees, 1):
                out.write(
                    tiger.render(_named(tree, f"s{number}.{place}" if trees[1:] else f"s{number}"))
                )
        out.write(tiger.TAIL)
    return Treebank(file, tiger.FORMAT, language=nlp.lang or "", temporary=True), counts


def _named(tree: Tree, id: str) -> Tree:
    old = tree.id
    return tree.renamed(lambda name: id + name.removeprefix(old))


@contextmanager
def opened(
    source: Text | Path,
    target: Text | Path,
    *,
    by_order: bool,
    **options: Any,
) -> Iterator[Corpus]:
    """The corpus of two sides, each text or trees. They pair by order, or are matched."""
    sides = source, target
    blanks = 0
    if by_order and isinstance(source, Text) and isinstance(target, Text):
        blanks = _lines_that_count(source.path, target.path)
    with TemporaryDirectory(prefix="treealign-") as folder:
        treebanks, lines_of = [], []
        for name, side in zip(("source", "target"), sides):
            if isinstance(side, Text):
                treebank, counts = parse_side(side, Path(folder, name), blanks=blanks)
            else:
                treebank = Treebank.open(side)
                counts = [1 for _ in treebank.records()]
            treebanks.append(treebank)
            lines_of.append([[*range(end - n, end)] for n, end in zip(counts, accumulate(counts))])
        paths = [side.path if isinstance(side, Text) else side for side in sides]
        if not by_order:
            groups = pair_sentences(*([tree.spoken for tree in side] for side in treebanks))
        elif len(lines_of[0]) == len(lines_of[1]):
            groups = list(zip(*lines_of))
        else:
            cause = f"it has {len(lines_of[0])} sentences, but {paths[1]} has {len(lines_of[1])}"
            raise InputError(
                f"{cause}. They are paired by order, unless you use --pair-sentences.", paths[0]
            )
        # Messages name the user's file, not a temporary one.
        yield Corpus(GroupedPairs(paths[0], (treebanks[0], treebanks[1]), groups), **options)
