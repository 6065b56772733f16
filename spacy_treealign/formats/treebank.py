"""A file of trees in any format that we read."""

from __future__ import annotations

import os
import re
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np

from ..errors import InputError
from ..tree import Tree
from . import alpino, conllu, negra, penn, tiger, xces
from .files import AnyPath, Record, beginning, suffix


class TreeFormat(Protocol):
    """What a module needs to serve as a tree reader."""

    def records(self, path: AnyPath) -> Iterator[Record]: ...

    def parse(self, record: Record) -> Tree: ...


FORMATS: dict[str, TreeFormat] = {
    "tiger": tiger,
    "penn": penn,
    "conllu": conllu,
    "negra": negra,
    "alpino": alpino,
    "xces": xces,
}
# A format is told by its content, since most of them have no agreed extension.
_SIGNS = {
    "treealigner": r"(<.*)?<treealign\b",
    "xces-links": r"(<.*)?<(cesAlign|linkGrp)\b",
    "alpino": r"(<.*)?<alpino_ds\b",
    "xces": r"<.*<w[\s>]",
    "tiger": r"(<.*)?<(corpus|subcorpus|graph)\b",
    "jsonl": r'\{\s*"',
    "dublin": r"\([^\s()]+-\d+ *\([^\s()]+-\d+ |\([^\s()]+-1 [^\s()]+\)|\(\(\)\)\s+\([^\s()]+-\d+ ",
    "negra": r"(%%[^\n]*\n)*#(BOS|BOT|FORMAT)\b",
    "conllu": r"(#[^\n]*\n)*\d+(-\d+)?\t[^\t\n]*\t[^\t\n]*\t[^\t\n]*\t",
    "penn": r"([#%*;][^\n]*\n)*\(",
    "sentence-ids": r"(#[^\n]*\n)*(\S+(\t[^\t\n]+){1,3}|\S*\d +\S*\d)[ \t\r]*(\n|$)",
}


def detect(path: AnyPath) -> str | None:
    """The name of a file's format."""
    if os.path.isdir(path):
        return "alpino"
    start = "\n".join(filter(None, map(str.strip, beginning(path).splitlines())))
    if suffix(path) == ".jsonl":  # so that a bad first line is reported as one
        return "jsonl"
    return next((name for name, sign in _SIGNS.items() if re.match(sign, start, re.DOTALL)), None)


@dataclass
class Treebank:
    """One side of a corpus. `id` and `language` are what a link file calls it."""

    path: Path
    format: str
    id: str = ""
    language: str = ""
    temporary: bool = False  # so that no output may point to it

    @classmethod
    def open(cls, path: AnyPath, *, id: str = "", language: str = "") -> Treebank:
        format = detect(path)
        if format not in FORMATS:
            found = f"a {format} file" if format else "plain text"
            hint = "" if format else ", which needs a spaCy pipeline (align --source-pipeline)"
            raise InputError(
                "expected trees (TIGER-XML, Penn brackets, CoNLL-U, NeGra export, Alpino or XCES), "
                f"but this looks like {found}{hint}",
                path,
                1,
            )
        return cls(Path(path), format, id, language)

    @property
    def files(self) -> list[Path]:
        return alpino.files(self.path) if self.path.is_dir() else [self.path]

    @property
    def parse(self) -> Callable[[Record], Tree]:
        return FORMATS[self.format].parse

    def __iter__(self) -> Iterator[Tree]:
        return map(self.parse, self.records())

    def unchecked_records(self) -> Iterator[Record]:
        return FORMATS[self.format].records(self.path)

    def records(self) -> Iterator[Record]:
        """The sentences, unparsed. Ids are checked by their hashes, to keep memory small."""
        hashes, due = array("q"), 64
        for record in self.unchecked_records():
            hashes.extend(map(hash, self.claims(record)))
            if len(hashes) >= due:
                self._check_unique(hashes)
                due *= 2
            yield record
        if not hashes:
            raise InputError("the file has no sentences", self.path)
        self._check_unique(hashes)

    def claims(self, record: Record) -> list[tuple[str, str]]:
        """Ids that no other sentence may have. Nodes numbered afresh show in the first one."""
        first = islice(tiger.node_ids(record), self.format == "tiger")
        return [("sentence", record.id), *(("node", id) for id in first)]

    def _check_unique(self, hashes: array[int]) -> None:
        ordered = np.sort(hashes)
        repeated = set(ordered[1:][ordered[1:] == ordered[:-1]].tolist())
        lines: dict[tuple[str, str], int] = {}
        for record in self.unchecked_records() if repeated else ():
            for claim in self.claims(record):
                if claim in lines:
                    raise record.error(duplicate(*claim, lines[claim]))
                if hash(claim) in repeated:
                    lines[claim] = record.line


def duplicate(what: str, id: str, line: int) -> str:
    return f"duplicate {what} id {id!r}: the sentence at line {line} has it too"


def read_trees(path: AnyPath) -> list[Tree]:
    """All trees of a file, or of a folder of Alpino files."""
    return list(Treebank.open(path))
