"""The Dublin aligner's format: two bracketed trees with numbered nodes, and a line of links."""

import re
from collections.abc import Iterator
from functools import partial

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree
from . import penn
from .files import AnyPath, Record, loose_lines
from .pairing import RecordPairs
from .registry import PairFormat, register
from .writers import Renderer, Writer

_NUMBERED = re.compile(r"(.*)-(\d{1,9})")
_WRAPPER = "VROOT-0"
# Lingua-Align writes this format in Latin-1, and the Dublin aligner in UTF-8.
_LATIN_1 = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}


def records(path: AnyPath) -> Iterator[Record]:
    """Two tree lines and what follows them up to the next tree."""
    block: list[str] = []
    start = number = 0
    for line, text in loose_lines(path, "\r\n"):  # a last space can mark an empty field
        if text.lstrip().startswith("(") and len(block) >= 2:
            number += 1
            yield Record("\n".join(block), str(path), start, f"s{number}")
            block = []
        if text.strip():
            start = start if block else line
            block.append(text.translate(_LATIN_1))
    if block:
        yield Record("\n".join(block), str(path), start, f"s{number + 1}")


def parse(record: Record) -> Alignment:
    """One pair. The format has no link types, so all links are good."""
    rows = record.text.split("\n")
    if len(rows) < 2:
        raise record.error("the pair is cut off: it has one tree")
    trees = []
    for offset, row in enumerate(rows[:2]):
        try:
            trees.append(_tree(row, record.id))
        except InputError as error:
            raise record.error(error.cause, offset) from error
    text = " ".join(rows[2:])
    numbers = text.split()
    if any(len(run.split()) % 2 for run in text.split("  ")):
        # For a node that it could not print, Lingua-Align leaves an empty field: no link.
        fields = text.split(" ")
        if "" not in fields:
            raise record.error("the links have an odd number of node ids", 2)
        numbers = [id for ends in zip(fields[::2], fields[1::2]) if all(ends) for id in ends]
    nodes = []
    for position, number in enumerate(numbers):
        node = trees[position % 2].index.get(f"{record.id}_{number}")
        if node is None:
            side = ("source", "target")[position % 2]
            raise record.error(f"a link names {number!r:.20}, which is not in the {side} tree", 2)
        nodes.append(node)
    links = dict.fromkeys(zip(nodes[::2], nodes[1::2]))
    return Alignment.from_links(TreePair(trees[0], trees[1]), links)


def _tree(text: str, id: str) -> Tree:
    brackets = penn.scan(text)
    numbers = []
    for node, label in enumerate(brackets.labels):
        numbered = _NUMBERED.fullmatch(label)
        if label and not numbered:
            raise InputError(f"the node {label!r:.30} has no number, as in NP-3")
        brackets.labels[node] = numbered[1] if numbered and label != _WRAPPER else ""
        numbers.append(int(numbered[2]) if numbered else 0)
    by_number = sorted(brackets.words, key=numbers.__getitem__)
    if [numbers[node] for node in by_number] == list(range(1, len(by_number) + 1)):
        brackets.words = {node: brackets.words[node] for node in by_number}
    return penn.build(brackets, id, numbers)


class DublinRenderer(Renderer):
    def text(self, alignment: Alignment) -> str:
        """Words are numbered by position, which keeps their order in discontinuous phrases."""
        rows = [
            penn.bracketed(
                tree,
                [f"{label}-{n}" for n, label in enumerate(tree.labels, 1)],
                tree.words,
                _WRAPPER,
            )
            for tree in (alignment.pair.source, alignment.pair.target)
        ]
        links = " ".join(map(str, (alignment.nodes + 1).ravel().tolist()))
        return f"{rows[0]}\n{rows[1]}\n{links}\n\n"


register(
    PairFormat(
        name="dublin",
        title="Dublin",
        suffixes=(".dublin",),
        sign=r"\([^\s()]+-\d+ *\([^\s()]+-\d+ |\([^\s()]+-1 [^\s()]+\)|\(\(\)\)\s+\([^\s()]+-\d+ ",
        open=partial(RecordPairs, records=records, parse=parse),
        writer=partial(Writer, renderer=DublinRenderer()),
    )
)
