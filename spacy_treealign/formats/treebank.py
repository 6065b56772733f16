"""A file of trees in any format that we read."""

from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..trees.tree import Tree
from . import plain
from .analysis import Analyser, Passage
from .files import AnyPath, Record, beginning, suffix
from .pipes import is_pipe
from .positions import line_of
from .registry import Format, PairFormat, TreeFormat, detect, formats_of, titles

SAMPLE = 200  # the lines that tell whether a text has spaces
# A file of such a name that has no trees is broken, and no text to align.
_NEVER_TEXT = {
    ".conll",
    ".conllu",
    ".conllup",
    ".export",
    ".mrg",
    ".penn",
    ".psd",
    ".tiger",
    ".xml",
}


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
    analyser: Analyser = field(default_factory=Analyser)  # for records of running text

    @classmethod
    def open(
        cls, path: AnyPath, *, id: str = "", language: str = "", analyser: Analyser | None = None
    ) -> Treebank:
        """Open a file of trees or, given an `analyser`, also one of plain text."""
        format = detect(path)
        if analyser and _is_text(path, format):
            format = plain.FORMAT
            analyser = analyser.for_lines(line.text for line in islice(plain.records(path), SAMPLE))
        if not isinstance(format, TreeFormat):
            found = f"a {format.name} file" if format else "plain text"
            expected = titles(formats_of(TreeFormat))
            raise InputError(f"expected trees ({expected}), but this looks like {found}", path, 1)
        analyser = analyser or Analyser()
        first = islice(format.records(path), SAMPLE if analyser.pipeline else 0)
        if any(
            len(tree) > len(tree.words) for tree in (format.parse(r) for r in first if not r.raw)
        ):
            cause = f"a pipeline parses text, but these are trees ({format.title})"
            raise InputError(f"{cause}. Leave out this side's pipeline.", path)
        language = analyser.code or language
        analyser = replace(analyser, language=language)
        is_temporary = is_pipe(path) or bool(analyser.pipeline)
        return cls(Path(path), format, id, language, is_temporary, analyser)

    @property
    def files(self) -> list[Path]:
        return self.format.files(self.path)

    def pending(self, record: Record) -> Callable[[], Tree]:
        """What gives a record's tree. It can be sent to a worker."""
        if record.raw:
            return Passage(record, self.analyser)
        if self.analyser.pipeline:  # which parses the file's own words
            with suppress(InputError):  # raised again when the tree is asked for
                text = line_of(self.format.parse(record).words)
                return Passage(record._replace(text=text), replace(self.analyser, tokenized=True))
        return partial(self.format.parse, record)

    def parse(self, record: Record) -> Tree:
        return self.pending(record)()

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


def _is_text(path: AnyPath, format: Format | None) -> bool:
    """A line of text can look like a loosely signed file of pairs, such as a list of ids."""
    if format and not (isinstance(format, PairFormat) and format.looseness > 0):
        return False
    return suffix(path) not in _NEVER_TEXT and not beginning(path).startswith("<?xml")


def read_trees(path: AnyPath) -> list[Tree]:
    """Read a treebank.

    Args:
        path: A file of trees in any format, or a folder of Alpino files.

    Returns:
        The trees, in order.
    """
    return list(Treebank.open(path))
