"""What a file format tells about itself, and how a file's format is found."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from ..registry import Registry
from ..trees.tree import Tree
from .files import AnyPath, Record, beginning, suffix

if TYPE_CHECKING:
    from .pairing import Pairing, Sides
    from .text import Texts
    from .writers import Destination, Writer


@dataclass(frozen=True, kw_only=True)
class Format:
    """How a format is named and recognised.

    Attributes:
        name: What `--format` calls it.
        title: What messages call it.
        suffixes: The endings of output files that are written in it.
        claims: Whether a path is in this format, before its content is looked at.
        sign: A pattern for the start of a file, with its lines stripped and blank ones left out.
            Most formats have no agreed ending, so this is the usual way. It can be a function.
        looseness: Signs are tried from the least loose, since a loose one fits other formats too.
    """

    name: str
    title: str
    suffixes: tuple[str, ...] = ()
    claims: Callable[[Path], bool] | None = None
    sign: str | Callable[[str], bool] | None = None
    looseness: int = 0


class TreeWriter(NamedTuple):
    """The text of one tree, and what wraps a file in any head and tail."""

    render: Callable[[Tree], str]
    frame: Callable[[IO[bytes]], AbstractContextManager[IO[bytes]]] = nullcontext


@dataclass(frozen=True, kw_only=True)
class TreeFormat(Format):
    """A format that holds the trees of one side.

    Attributes:
        records: Cuts a file into its sentences, without parsing them.
        parse: Makes the tree of one record. It may run on a worker.
        files: The files that a path stands for, if it can be a folder.
        node_ids: The ids that a record gives its nodes, found without parsing it.
        writer: How trees are written, if they can be.
        has_ids: Whether its nodes have ids of their own, and not ones that we make up.
    """

    records: Callable[[AnyPath], Iterator[Record]]
    parse: Callable[[Record], Tree]
    files: Callable[[Path], list[Path]] = lambda path: [path]
    node_ids: Callable[[Record], Iterator[str]] = lambda record: iter(())
    writer: TreeWriter | None = None
    has_ids: bool = True


@dataclass(frozen=True, kw_only=True)
class PairFormat(Format):
    """A format that says which sentences belong together, and may hold their trees and links.

    Attributes:
        open: Opens a file, given what the user says of its two sides.
        texts: In the place of `open`, for running text: opens a file, given the languages that
            the user asks for. Its texts are then tokenised or parsed like any others.
        writer: Makes the writer for an output file, if pairs can be written.
        by_hand: For a format that tells people's links from predicted ones, patterns of
            which a line must have one if it holds anything of theirs.
    """

    open: Callable[[Path, Sides], Pairing] | None = None
    texts: Callable[[Path, tuple[str, str]], Texts] | None = None
    writer: Callable[[Destination], Writer] | None = None
    by_hand: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TextFormat(Format):
    """A format with the text of one side, which tells how two such files pair, as subtitles do.

    Attributes:
        texts: Opens the source's file and the target's.
    """

    texts: Callable[[Path, Path], Texts]


formats = Registry[Format]("tree_formats", "format", __package__)


def register[F: Format](format: F) -> F:
    """Make a format known to every command."""
    formats.add(format.name, format)
    return format


def formats_of[F: Format](kind: type[F]) -> list[F]:
    """The formats of trees, or of pairs, by name."""
    return [format for _, format in sorted(formats.all().items()) if isinstance(format, kind)]


def detect(path: AnyPath) -> Format | None:
    """The format of a file that is there."""
    known = sorted(formats_of(Format), key=lambda format: format.looseness)
    if claimed := [format for format in known if format.claims and format.claims(Path(path))]:
        return claimed[0]
    start = "\n".join(filter(None, map(str.strip, beginning(path).splitlines())))
    return next((format for format in known if _fits(format.sign, start)), None)


def _fits(sign: str | Callable[[str], bool] | None, start: str) -> bool:
    return sign(start) if callable(sign) else bool(sign and re.match(sign, start, re.DOTALL))


def named_by[F: Format](path: AnyPath, among: list[F]) -> F | None:
    """The format that an output file's ending asks for."""
    return next((format for format in among if suffix(path) in format.suffixes), None)


def titles[F: Format](among: list[F]) -> str:
    """The formats as a list in a message."""
    *most, last = (format.title for format in among)
    return f"{', '.join(most)} or {last}"


def endings[F: Format](among: list[F]) -> list[str]:
    """The endings of the files that these formats write."""
    return [ending for format in among for ending in format.suffixes]
