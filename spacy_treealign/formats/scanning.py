"""Attributes straight from XML text, at a third of the cost of building its elements.

libxml2 checks the text first, so the scanner can take it to be well-formed.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays.compiling import compiled
from . import markup
from .files import Record

MISSING = 1  # the byte in the place of an attribute that an element lacks; XML cannot hold it
_REFERENCE = re.compile(r"&(?:#x([0-9a-fA-F]+)|#([0-9]+)|(\w+));")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_OPEN, _CLOSE, _SLASH, _BANG, _QUERY, _DASH, _BRACKET, _SPACE = b"<>/!?-] "
_ENDS_NAME = np.isin(np.arange(256), list(b"/>= \t\n\r"))


class Found(NamedTuple):
    """The wanted elements: those of the first kind in order, then those of the second."""

    values: np.ndarray  # UTF-8; each element's attributes, each ended by a zero byte
    counts: np.ndarray  # of each kind
    parents: np.ndarray  # for each element, the one that holds it, or -1 if that is not wanted


class Scanner:
    """`wanted` has the attributes to read of each kind of element."""

    def __init__(self, wanted: dict[str, tuple[str, ...]]) -> None:
        self._widths = [len(names) for names in wanted.values()]
        self._names = [name.encode() for tag, own in wanted.items() for name in (tag, *own)]

    @cached_property
    def _keys(self) -> tuple[np.ndarray, np.ndarray]:
        keys = [_name(np.frombuffer(name + b" ", np.uint8), 0)[0] for name in self._names]
        return np.array(keys), np.cumsum([0, *(1 + width for width in self._widths)])

    def __call__(self, record: Record) -> Found:
        values, counts, parents = _scan(
            np.frombuffer(markup.checked(record), np.uint8), *self._keys
        )
        if "&" in record.text:
            text = _REFERENCE.sub(_character, values.tobytes().decode())
            values = np.frombuffer(bytearray(text, "utf-8"), np.uint8)
        return Found(values, counts, parents)


def _character(match: re.Match[str]) -> str:
    return (
        _ENTITIES[match[3]] if match[3] else chr(int(match[1], 16) if match[1] else int(match[2]))
    )


@compiled()
def _name(data: np.ndarray, at: int) -> tuple[int, int]:
    """A hash of the name that starts here, exact up to seven bytes, and its end."""
    key = 0
    while not _ENDS_NAME[data[np.uint64(at)]]:
        key, at = key * 257 + data[np.uint64(at)], at + 1
    return key, at


@compiled()
def _scan(
    data: np.ndarray, keys: np.ndarray, kinds: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`keys` has each kind's name and then its attributes, starting at `kinds`.

    An unsigned index spares the test for a negative one.
    """
    most = len(data) // 4 + 1
    # For each element that is wanted: its kind, its parent's row, its place, and its values' spans.
    rows, count = np.empty((most, 3 + 2 * len(keys)), np.int32), 0
    stack, depth, at = np.empty(most + 1, np.int32), 0, 0
    stack[0] = -1
    while at < len(data):
        if data[np.uint64(at)] != _OPEN:
            at += 1
        elif data[at + 1] == _SLASH:
            depth, at = depth - 1, at + 2
        elif data[at + 1] == _QUERY or data[at + 1] == _BANG:  # an instruction, comment or CDATA
            last, times = _QUERY, 1
            if data[at + 1] == _BANG:
                last, times = _DASH if data[at + 2] == _DASH else _BRACKET, 2
            at += 3 * times
            while not (data[at] == _CLOSE and data[at - 1] == last and data[at - times] == last):
                at += 1
        else:
            first, end, row = 0, 0, -1
            key, at = _name(data, at + 1)
            for kind in range(len(kinds) - 1):
                if keys[kinds[kind]] == key:
                    first, end, row, count = kinds[kind] + 1, kinds[kind + 1], count, count + 1
                    rows[row, 0], rows[row, 1] = kind, stack[depth]
                    for own in range(first, end):
                        rows[row, 3 + 2 * own] = -1
            while data[np.uint64(at)] != _CLOSE:
                if _ENDS_NAME[data[np.uint64(at)]]:
                    at += 1
                    continue
                key, at = _name(data, at)
                while _ENDS_NAME[data[np.uint64(at)]]:
                    at += 1
                quote, value = data[np.uint64(at)], at + 1
                at = value
                while data[np.uint64(at)] != quote:
                    at += 1
                for own in range(first, end):
                    if keys[np.uint64(own)] == key:
                        rows[row, 3 + 2 * own], rows[row, 4 + 2 * own] = value, at
                at += 1
            if data[at - 1] != _SLASH:
                depth += 1
                stack[depth] = row
    values, size = np.empty(len(data) + 2 * count * len(keys), np.uint8), 0
    counts, parents, done = np.empty(len(kinds) - 1, np.int64), np.empty(count, np.int32), 0
    for kind in range(len(kinds) - 1):
        counts[kind] = 0
        for row in range(count):
            if rows[row, 0] != kind:
                continue
            rows[row, 2], counts[kind], done = done, counts[kind] + 1, done + 1
            for own in range(kinds[kind] + 1, kinds[kind + 1]):
                if rows[row, 3 + 2 * own] < 0:
                    values[size], size = MISSING, size + 1
                else:
                    for place in range(rows[row, 3 + 2 * own], rows[row, 4 + 2 * own]):
                        values[np.uint64(size)] = max(data[np.uint64(place)], _SPACE)  # as XML asks
                        size += 1
                values[size], size = 0, size + 1
    for row in range(count):
        parents[rows[row, 2]] = rows[rows[row, 1], 2] if rows[row, 1] >= 0 else -1
    return values[:size], counts, parents
