"""A TIGER sentence's graph as a tree's arrays. Strings are made only of what the tree keeps."""

from __future__ import annotations

from sys import intern
from typing import NamedTuple

import numpy as np

from ..arrays.compiling import compiled
from ..trees.ordering import bottom_up
from ..trees.tree import NO_LABEL
from .files import Record
from .scanning import MISSING, Scanner

GLUED = "spaceafter"  # our attribute of a word, "no" where the text has no space after it
_SCANNER = Scanner(
    {
        "t": ("id", "word", "pos", GLUED),
        "nt": ("id", "cat"),
        "edge": ("idref", "label"),
        "graph": ("root",),
    }
)
_NO_LABEL = np.frombuffer(NO_LABEL.encode(), np.uint8)
_PRIME = 0x100000001B3  # of the FNV hash
_ABSENT = MISSING * _PRIME  # the hash of an attribute that an element lacks
_LABEL, _EDGE, _ID = range(3)


class Graph(NamedTuple):
    """Unless it is `sound`, the phrases stand as in the file, and edges can be left out."""

    words: list[str]
    labels: list[str]
    parents: np.ndarray
    edges: list[str]
    ids: list[str]
    root: str | None
    spaces: list[bool] | None
    sound: bool


def read(record: Record) -> Graph:
    text, parents, words, sound = _arranged(*_SCANNER(record))
    fields, count = text.tobytes().decode().split("\0"), len(parents)
    edges, ids, end = words + count, words + 2 * count, words + 3 * count
    glued = fields[end : end + words] if len(fields) > end + 2 else ()
    return Graph(
        fields[:words],
        [*map(intern, fields[words:edges])],  # shared strings stay in the CPU's cache
        parents,
        [*map(intern, fields[edges:ids])],
        fields[ids:end],
        fields[-2] or None,
        [space != "no" for space in glued] if "no" in glued else None,
        sound,
    )


@compiled()
def _arranged(
    values: np.ndarray, counts: np.ndarray, holders: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int, bool]:
    """The words, labels, edges, ids, any marks of spaces and the root, each ended by a zero byte.

    Then the parents, the number of words, and whether the graph is a forest.
    """
    # A field is one attribute's value. A word has four of them, and a phrase or an edge two.
    words, nodes = counts[0], counts[0] + counts[1]
    root = 2 * (words + nodes + counts[2])
    empty = root + counts[3]  # one more field, for what no element gives
    starts, hashes = np.empty(empty + 2, np.int64), np.empty(empty + 1, np.int64)
    starts[0], starts[empty + 1], field, key = 0, len(values) + 1, 0, 0
    for at in range(len(values)):
        hashes[np.uint64(field)], starts[np.uint64(field + 1)] = key, at + 1
        key = (key ^ values[at]) * _PRIME if values[at] else 0
        field += values[at] == 0
    while root < empty and hashes[root] == _ABSENT:
        root += 1

    fields, parents = np.empty((3, nodes), np.int64), np.empty(nodes, np.int32)
    by_id, sound, glued = np.empty(3 * nodes + 1, np.int64), True, False  # a hash table of nodes
    by_id.fill(-1)
    for element in range(nodes + counts[2]):
        is_word = element < words
        field = 4 * element if is_word else 2 * (words + element)  # its id, or an edge's idref
        slot = np.uint32(hashes[field] >> 20) * len(by_id) >> 32
        while by_id[slot] >= 0 and hashes[fields[_ID, by_id[slot]]] != hashes[field]:
            slot = (slot + 1) % len(by_id)
        known = by_id[slot]
        if element < nodes:
            sound &= known < 0 and hashes[field] != _ABSENT != hashes[field + is_word]
            glued |= is_word and hashes[field + 3] != _ABSENT
            fields[_LABEL, element], fields[_EDGE, element] = field + 1 + is_word, empty
            fields[_ID, element], parents[element], by_id[slot] = field, -1, element
        elif words <= holders[element] < nodes:
            sound &= known >= 0 and parents[known] < 0
            if known >= 0:
                parents[known], fields[_EDGE, known] = holders[element], field + 1
    order, sorted_parents, fault, _ = bottom_up(parents, words)
    sound &= fault < 0

    ids_end = words + 3 * nodes
    picks = np.empty(ids_end + words * glued + 1, np.int64)
    for word in range(words):
        picks[word] = 4 * word + 1
        if glued:
            picks[ids_end + word] = 4 * word + 3
    for node in range(nodes):
        for part in (_LABEL, _EDGE, _ID):
            picks[words + part * nodes + node] = fields[part, order[node] if sound else node]
    picks[-1] = root
    text = _picked(values, starts, picks, words, words + 2 * nodes)
    return text, sorted_parents if sound else parents, words, sound


@compiled()
def _picked(
    values: np.ndarray, starts: np.ndarray, picks: np.ndarray, first_label: int, labels_end: int
) -> np.ndarray:
    """These fields, each ended by a zero byte. A label that is empty or missing is `NO_LABEL`."""
    text, size = np.empty(len(values) + (len(_NO_LABEL) + 1) * len(picks), np.uint8), 0
    for number, field in enumerate(picks):
        start, end = starts[field], starts[field + 1] - 1
        if first_label <= number < labels_end and (start == end or values[start] == MISSING):
            for byte in _NO_LABEL:
                text[size], size = byte, size + 1
        else:
            for at in range(start, end):
                text[np.uint64(size)], size = values[np.uint64(at)], size + 1
        text[size], size = 0, size + 1
    return text[:size]
