"""Where the documents that a link file names are: in folders or archives around it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ...errors import InputError
from ..archives import is_archive, is_file, members
from ..files import named_file

_KINDS = ("parsed", "xml", "raw")  # of an OPUS text, the richest first
_DOWNLOAD = re.compile(r"(.+)_xml_[^-]+-[^-]+\.xml(\.gz)?")  # as opus_get names a link file
_LANGUAGE = re.compile(r"[a-z]{2,3}(_[A-Za-z]{2,4})?")
_NO_LANGUAGE = {"src", "trg", "tgt", "xml", "raw", "txt", "doc", "tok", "out", "tmp"}


def language_of(document: str) -> str:
    """OPUS keeps each language's documents in a folder of its name."""
    folder, slash, _ = document.partition("/")
    return folder if slash and _LANGUAGE.fullmatch(folder) and folder not in _NO_LANGUAGE else ""


class Shelf:
    """One side's documents.

    Args:
        links: The link file.
        given: The archive, folder or document that the user names for this side.
        wants_raw: Whether a pipeline is to parse the text.
    """

    def __init__(self, links: Path, given: Path | None, *, wants_raw: bool) -> None:
        self._links, self._given = links, given
        self._kinds = _KINDS[::-1] if wants_raw else _KINDS
        self._last: list[Path] = []  # the folder of the last document, where the next will be

    def find(self, name: str, other: str) -> Path:
        """The file of a document, whose partner on the other side is `other`."""
        plain = name.replace("\\", "/").removesuffix(".gz")
        for roots in (self._last, self._roots(plain)):
            for root in roots:
                if file := next(filter(is_file, (root / plain, root / f"{plain}.gz")), None):
                    self._last = [root]
                    return file
        if self._given is None:
            return named_file(self._links, name, other)
        raise InputError(f"it names the file {name!r}, which is not in {self._given}", self._links)

    def _roots(self, name: str) -> Iterator[Path]:
        """The folders that a document's name may start from."""
        if self._given is None:
            yield from self._around(PurePosixPath(name).parts[0] if name.strip("./") else "")
        elif is_archive(self._given):
            yield from _within(self._given)
        elif self._given.is_dir():
            yield from (self._given, self._given.parent, *self._unpacked(self._given))
        else:
            yield from self._given.parents[: len(PurePosixPath(name).parts)]

    def _around(self, language: str) -> Iterator[Path]:
        folder, download = self._links.parent, _DOWNLOAD.fullmatch(self._links.name)
        above = folder.resolve().parent
        for kind in self._kinds:
            places = [above / kind] if folder.resolve().name in _KINDS else []
            archives = [folder / f"{download[1]}_{kind}_{language}.zip"] if download else []
            yield from places
            for archive in (*archives, *(place / f"{language}.zip" for place in places)):
                yield from _within(archive)
        yield folder
        yield from _within(folder / f"{language}.zip")
        yield from self._unpacked(folder, download[1] if download else "")
        yield above

    def _unpacked(self, folder: Path, corpus: str = "") -> Iterator[Path]:
        """The archives of OPUS unpack to such as Books/xml. Two corpora can share a name."""
        for kind in self._kinds:
            found = [own for own in folder.glob(f"*/{kind}") if corpus.startswith(own.parent.name)]
            found = found or list(folder.glob(f"*/{kind}"))
            yield from [folder / kind, *found[: len(found) == 1]]


def _within(archive: Path) -> Iterator[Path]:
    if is_archive(archive):
        starts = {tuple(name.split("/")[:-1][:2]) for name in members(archive)}
        yield archive
        yield from (archive.joinpath(*start[:n]) for n in (2, 1) for start in sorted(starts))
