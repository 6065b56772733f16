"""Attributes straight from XML text, at a third of the cost of building its elements.

libxml2 checks the text first, so the scanner can take it to be well-formed.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numba import njit

from . import markup
from .files import Record

MISSING = "\x01"  # in the place of an attribute that an element lacks; XML cannot hold it
_REFERENCE = re.compile(r"&(?:#x([0-9a-fA-F]+)|#([0-9]+)|(\w+));")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_OPEN, _CLOSE, _SLASH, _EQUALS, _BANG, _QUERY, _DASH, _BRACKET, _SPACE = b"<>/=!?-] "


class Found(NamedTuple):
    """The elements with one name, in order."""

    columns: list[list[str]]  # the values of each attribute
    offsets: np.ndarray  # where each starts in the record's bytes
    parents: np.ndarray  # the offset of each one's parent element


class Scanner:
    """`wanted` has the attributes to read of each kind of element."""

    def __init__(self, wanted: dict[str, tuple[str, ...]]) -> None:
        self.widths = [len(names) for names in wanted.values()]
        self._names = [name.encode() for tag, own in wanted.items() for name in (tag, *own)]

    @cached_property
    def _keys(self) -> tuple[np.ndarray, np.ndarray]:
        keys = [_name(np.frombuffer(name + b" ", np.uint8), 0)[0] for name in self._names]
        return np.array(keys), np.cumsum([0, *(1 + width for width in self.widths)])

    def __call__(self, record: Record) -> list[Found]:
        data = markup.checked(record)
        values, counts, places = _scan(np.frombuffer(data, np.uint8), *self._keys)
        text = values.tobytes().decode()
        fields = (_REFERENCE.sub(_character, text) if "&" in text else text).split("\0")
        found, at, first = [], 0, 0
        for width, count in zip(self.widths, counts.tolist()):
            end = at + width * count
            columns = [fields[at + column : end : width] for column in range(width)]
            found.append(
                Found(columns, places[0, first : first + count], places[1, first : first + count])
            )
            at, first = end, first + count
        return found


def _character(match: re.Match[str]) -> str:
    return (
        _ENTITIES[match[3]] if match[3] else chr(int(match[1], 16) if match[1] else int(match[2]))
    )


@njit(cache=True, inline="always")
def _name(data: np.ndarray, at: int) -> tuple[int, int]:
    """A hash of the name that starts here, exact up to seven bytes, and its end."""
    key = 0
    while data[at] > _SPACE and data[at] != _SLASH and data[at] != _CLOSE and data[at] != _EQUALS:
        key, at = key * 257 + data[at], at + 1
    return key, at


@njit(cache=True)
def _past(data: np.ndarray, at: int, last: int, times: int) -> int:
    """The place after the next `>` that follows this character so many times."""
    while not (data[at] == _CLOSE and data[at - 1] == last and data[at - times] == last):
        at += 1
    return at + 1


@njit(cache=True)
def _scan(
    data: np.ndarray, keys: np.ndarray, kinds: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The values, each ended by a zero byte; each kind's count; and `Found`'s two arrays.

    `keys` has each kind's name and then its attributes, starting at `kinds`.
    """
    most = len(data) // 4 + 1
    # For each element that is wanted: its kind, its offset, its parent's, and its values' spans.
    rows, count = np.empty((most, 3 + 2 * len(keys)), np.int32), 0
    stack, depth, at = np.zeros(most, np.int32), 0, 0
    while at < len(data):
        if data[at] != _OPEN:
            at += 1
        elif data[at + 1] == _SLASH:
            depth, at = depth - 1, at + 2
        elif data[at + 1] == _QUERY:
            at = _past(data, at + 3, _QUERY, 1)
        elif data[at + 1] == _BANG:  # a comment or CDATA
            at = _past(data, at + 6, _DASH if data[at + 2] == _DASH else _BRACKET, 2)
        else:
            start, first, end, row = at, 0, 0, count
            key, at = _name(data, at + 1)
            for kind in range(len(kinds) - 1):
                if keys[kinds[kind]] == key:
                    first, end, count = kinds[kind] + 1, kinds[kind + 1], count + 1
                    rows[row, 0], rows[row, 1], rows[row, 2] = kind, start, stack[depth]
                    for own in range(first, end):
                        rows[row, 3 + 2 * own] = -1
            while data[at] != _CLOSE:
                if data[at] <= _SPACE or data[at] == _SLASH:
                    at += 1
                    continue
                key, at = _name(data, at)
                while data[at] <= _SPACE or data[at] == _EQUALS:
                    at += 1
                quote, value = data[at], at + 1
                at = value
                while data[at] != quote:
                    at += 1
                for own in range(first, end):
                    if keys[own] == key:
                        rows[row, 3 + 2 * own], rows[row, 4 + 2 * own] = value, at
                at += 1
            if data[at - 1] != _SLASH:
                depth += 1
                stack[depth] = start
    values, size = np.empty(len(data) + 2 * count * len(keys), np.uint8), 0
    counts, places, done = np.zeros(len(kinds) - 1, np.int32), np.empty((2, count), np.int32), 0
    for kind in range(len(kinds) - 1):
        for row in range(count):
            if rows[row, 0] != kind:
                continue
            places[0, done], places[1, done] = rows[row, 1], rows[row, 2]
            counts[kind], done = counts[kind] + 1, done + 1
            for own in range(kinds[kind] + 1, kinds[kind + 1]):
                if rows[row, 3 + 2 * own] < 0:
                    values[size], size = 1, size + 1
                else:
                    for place in range(rows[row, 3 + 2 * own], rows[row, 4 + 2 * own]):
                        values[size], size = max(data[place], _SPACE), size + 1  # as XML asks
                values[size], size = 0, size + 1
    return values[:size], counts, places
