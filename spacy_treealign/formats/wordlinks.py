"""Word links in Pharaoh and GIZA++ A3 files."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..arrays.compiling import compiled
from ..errors import InputError
from ..trees.pair import WordLinks, index_pairs, within
from ..trees.tokens import match_passage
from ..trees.tree import Tree
from . import positions
from .files import AnyPath, Record, lines

_PHARAOH = re.compile(r"(?:\s*\d{1,9}[-?p]\d{1,9}(?!\S))*", re.ASCII)
_KIND = re.compile(r"(?<=\d)[-/][SPsp](?!\S)")  # as in 1-2-P
_MARKS = str.maketrans("-?p", "   ")
_TAB, _RETURN, _SPACE, _OPEN, _BEGIN, _END, _CLOSE, _ZERO, _NINE = b"\t\r ({})09"
_A3_HEADER = "# Sentence pair"


Tokens = tuple[list[str], list[str]]


class WordLinkRecord(NamedTuple):
    """One pair's word links, not yet parsed."""

    record: Record
    is_a3: bool
    one_based: bool = False


def read_entries(
    entries: Sequence[WordLinkRecord], source: Tree, target: Tree
) -> tuple[WordLinks, ...]:
    """One pair's links from each file.

    Pharaoh positions count the trees' words or a plain line's own tokens, unless an A3 file shows
    which tokens GIZA++ saw.
    """
    words = tokens = [word.lower() for word in source.words], [w.lower() for w in target.words]
    found = []
    places = positions.positions_of(source), positions.positions_of(target)
    for record, has_tokens, one_based in sorted(entries, key=lambda entry: not entry.is_a3):
        try:
            if any(places) and not any(entry.is_a3 for entry in entries):
                rows, columns = map(positions.words_at, (source, target), places)
                links = parse_pharaoh(record.text, len(rows), len(columns), one_based=one_based)
                found.append(_moved(links, rows, columns))
                continue
            if has_tokens:
                links, tokens = parse_a3(record.text, words)
            else:
                links = parse_pharaoh(record.text, *map(len, tokens), one_based=one_based)
            found.append(links if tokens == words else retokenised(links, tokens, source, target))
        except InputError as error:
            pair = f"{source.id} and {target.id}"
            raise record.error(f"word links for {pair}: {error.cause}") from error
    return tuple(found)


def is_a3(path: AnyPath) -> bool:
    start = islice((text.lstrip() for _, text in lines(path) if text), 3)
    return any(text.startswith((_A3_HEADER, "NULL (")) for text in start)


@dataclass
class WordLinkFile:
    """A file of word links with one record a pair. `pairs` counts the pairs, if that is needed."""

    path: AnyPath
    pairs: Callable[[], int]
    one_based: bool = False

    def __iter__(self) -> Iterator[WordLinkRecord]:
        return self._a3() if is_a3(self.path) else self._pharaoh()

    def _a3(self) -> Iterator[WordLinkRecord]:
        filled = ((line, text) for line, text in lines(self.path) if text)
        header = next(filled, None)
        while header:
            line, body = header[0], []
            while (header := next(filled, None)) and not header[1].lstrip().startswith(_A3_HEADER):
                body.append(header[1])
            yield WordLinkRecord(Record("\n".join(body), str(self.path), line), True)

    def _pharaoh(self) -> Iterator[WordLinkRecord]:
        """A blank line is a pair without links, unless the file is complete without them."""
        total = filled = last = 0
        for total, text in lines(self.path):
            if text:
                filled, last = filled + 1, total
        if not total:
            raise InputError("the file is empty", self.path)
        skip_blanks = filled == total or filled == self.pairs()
        for line, text in lines(self.path):
            if text or not (skip_blanks or line > max(last, self.pairs())):
                yield WordLinkRecord(Record(text, str(self.path), line), False, self.one_based)


def parse_pharaoh(text: str, sources: int, targets: int, *, one_based: bool = False) -> WordLinks:
    """Links such as `0-0 1-2`, source position first, for sentences of these lengths."""
    valid = _PHARAOH.match(text)
    if valid and (rest := text[valid.end() :].split()):
        if _KIND.search(text):
            return parse_pharaoh(_KIND.sub("", text), sources, targets, one_based=one_based)
        raise InputError(f"expected links such as 0-0 1-2, found {rest[0]!r:.30}")
    numbers = np.fromstring(text.translate(_MARKS).strip(), np.int32, sep=" ").reshape(-1, 2)
    return WordLinks(within(numbers - 1 if one_based else numbers, sources, targets, "link"))


def parse_a3(text: str, words: Tokens) -> tuple[WordLinks, Tokens]:
    """One A3 record and its tokens. The pair's `words` tell which direction it has."""
    plain, _, annotated = text.lower().partition("\n")
    tokens, links = _entries(np.frombuffer(annotated.encode(), np.uint8))
    null, *given = tokens.tobytes().decode().split(" ")
    if null != "null":
        raise InputError("expected a sentence, and under it a line such as NULL ({ }) a ({ 1 })")
    generated = positions.tokens_of(plain)
    ends = within(links, len(generated), len(given), "link")
    straight = (generated, given) == words
    if not straight and (given, generated) != words:
        source, target = set(words[0]), set(words[1])
        shared = len(source & {*generated}) + len(target & {*given})
        straight = shared >= len(source & {*given}) + len(target & {*generated})
    if straight:
        return WordLinks(ends, "e2f"), (generated, given)
    return WordLinks(ends[:, ::-1], "f2e"), (given, generated)


@compiled()
def _entries(line: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The tokens of `a ({ 1 2 }) b ({ })` with spaces between, and the links of all but the first.

    A line of another form has no tokens.
    """
    tokens, links = np.empty(len(line), np.uint8), np.empty((len(line), 2), np.int32)
    size = count = start = end = at = 0  # `start` and `end` are those of the latest token
    position = -1
    while at < len(line):
        if line[at] == _OPEN and at + 1 < len(line) and line[at + 1] == _BEGIN:
            if not start < end < at:
                return tokens[:0], links[:0]
            for place in range(start, end):
                tokens[size], size = line[place], size + 1
            tokens[size], size, at, number = _SPACE, size + 1, at + 2, 0
            while at + 1 < len(line) and (line[at] == _SPACE or _ZERO <= line[at] <= _NINE):
                if line[at] != _SPACE:
                    number = min(10 * number + line[at] - _ZERO, 999_999_999)
                    if not _ZERO <= line[at + 1] <= _NINE:
                        links[count, 0], links[count, 1] = number - 1, position
                        count, number = count + (position >= 0), 0
                at += 1
            if not (at + 1 < len(line) and line[at] == _END and line[at + 1] == _CLOSE):
                return tokens[:0], links[:0]
            start, end, at, position = 0, 0, at + 1, position + 1
        elif line[at] != _SPACE and not _TAB <= line[at] <= _RETURN:
            start, end = start if end == at else at, at + 1
        at += 1
    return tokens[: max(size - 1, 0)], links[:count].copy()


def retokenised(links: WordLinks, tokens: Tokens, source: Tree, target: Tree) -> WordLinks:
    """Links between other tokens of the same two sentences, moved to the trees' words."""
    rows, columns = (
        match_passage(theirs, tree.words if len(theirs) == len(tree.words) else tree.spoken)
        for theirs, tree in zip(tokens, (source, target))
    )
    return _moved(links, rows, columns)


def _moved(links: WordLinks, rows: list[list[int]], columns: list[list[int]]) -> WordLinks:
    moved = {(s, t) for i, j in links.words.tolist() for s in rows[i] for t in columns[j]}
    return links._replace(words=index_pairs(sorted(moved)))
