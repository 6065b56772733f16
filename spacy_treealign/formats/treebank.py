"""A file of trees in any format that we read."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..trees.tree import Tree
from .files import AnyPath, Record
from .registry import TreeFormat, detect, formats_of, titles


class DuplicateId(InputError):
    """Two sentences of a treebank, or a node of each, have one id."""

    claim: tuple[str, str]  # "sentence" or "node", and the id

    @classmethod
    def of(cls, record: Record, claim: tuple[str, str], line: int) -> DuplicateId:
        """The error at a record, whose id the sentence at `line` has too."""
        cause = f"duplicate {claim[0]} id {claim[1]!r}: the sentence at line {line} has it too"
        error = cls(cause, record.path, record.line)
        error.claim = claim
        return error


@dataclass
class Treebank:
    """One side of a corpus. `id` and `language` are what a link file calls it."""

    path: Path
    format: TreeFormat
    id: str = ""
    language: str = ""
    temporary: bool = False  # so that no output may point to it

    @classmethod
    def open(cls, path: AnyPath, *, id: str = "", language: str = "") -> Treebank:
        format = detect(path)
        if not isinstance(format, TreeFormat):
            found = f"a {format.name} file" if format else "plain text"
            hint = "" if format else ", which needs a spaCy pipeline (align --source-pipeline)"
            expected = titles(formats_of(TreeFormat))
            cause = f"expected trees ({expected}), but this looks like {found}{hint}"
            raise InputError(cause, path, 1)
        return cls(Path(path), format, id, language)

    @property
    def files(self) -> list[Path]:
        return self.format.files(self.path)

    @property
    def parse(self) -> Callable[[Record], Tree]:
        return self.format.parse

    def __iter__(self) -> Iterator[Tree]:
        return map(self.parse, self.records())

    def unchecked_records(self) -> Iterator[Record]:
        return self.format.records(self.path)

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
        first = islice(self.format.node_ids(record), 1)
        return [("sentence", record.id), *(("node", id) for id in first)]

    def _check_unique(self, hashes: array[int]) -> None:
        ordered = np.sort(hashes)
        repeated = set(ordered[1:][ordered[1:] == ordered[:-1]].tolist())
        lines: dict[tuple[str, str], int] = {}
        for record in self.unchecked_records() if repeated else ():
            for claim in self.claims(record):
                if claim in lines:
                    raise DuplicateId.of(record, claim, lines[claim])
                if hash(claim) in repeated:
                    lines[claim] = record.line


def read_trees(path: AnyPath) -> list[Tree]:
    """Read a treebank.

    Args:
        path: A file of trees in any format, or a folder of Alpino files.

    Returns:
        The trees, in order.
    """
    return list(Treebank.open(path))
