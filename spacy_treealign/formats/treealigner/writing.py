"""TreeAligner output, which points to the input's TIGER files or to copies of the trees."""

import filecmp
import re
import shutil
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from ...errors import InputError
from ...trees.alignment import Alignment
from ...trees.pair import SIDES
from ...trees.tree import DOC_ID, Tree
from .. import declaring, tiger
from ..files import is_gzip, replacing
from ..pipes import is_stream
from ..treebank import DuplicateId, Treebank
from ..writers import Chunks, Destination, Renderer, Writer
from . import elements
from .reading import LinkedPairs


@dataclass
class LinkRenderer(Renderer):
    """Gives a chunk of links, and a chunk of TIGER trees for each side that is copied."""

    treebank_ids: tuple[str, str] = SIDES
    copied: tuple[str, ...] = ()

    def __call__(self, alignments: Sequence[Alignment], numbers: Sequence[int]) -> Chunks:
        if self.copied:
            alignments = list(map(self._numbered, alignments, numbers))
        links = (elements.render(alignment, self.treebank_ids) for alignment in alignments)
        trees = (
            (tiger.render(getattr(alignment.pair, side)) for alignment in alignments)
            for side in self.copied
        )
        return ["".join(links).encode(), *("".join(side).encode() for side in trees)]

    def _numbered(self, alignment: Alignment, number: int) -> Alignment:
        """The pair with ids that tell its sentences from others', also to other programs."""
        trees = {side: _numbered(getattr(alignment.pair, side), number) for side in self.copied}
        return replace(alignment, pair=replace(alignment.pair, **trees))  # type: ignore[arg-type]


def _numbered(tree: Tree, number: int) -> Tree:
    """Put the pair's number into the ids that `pair` made up, which every Doc has alike."""
    if tree.id.startswith(f"{DOC_ID}."):
        tree = tree.renamed(lambda id: f"s{number}{id.removeprefix(DOC_ID)}")
    return declaring.conforming(tree)


class LinkWriter(Writer):
    """`trees` has the TIGER file of each side that the links will point to."""

    renderer: LinkRenderer

    def __init__(self, destination: Destination) -> None:
        path, self.origin, same_links = destination
        self._kept = self.origin if same_links and isinstance(self.origin, LinkedPairs) else None
        treebanks = dict(zip(SIDES, self.origin.treebanks if self.origin else ()))
        self.trees = {
            side: bank.path
            for side, bank in treebanks.items()
            if bank.format is tiger.FORMAT
            and not bank.temporary
            and not is_gzip(bank.path)
            and bank.path.is_file()
        }
        source, target = ((treebanks and treebanks[side].id) or side for side in SIDES)
        copied = tuple(side for side in SIDES if side not in self.trees)
        super().__init__(destination, LinkRenderer((source, target), copied))
        if is_stream(path):
            raise InputError("TreeAligner XML points to files beside it. Pipe jsonl instead.", path)
        stem = re.sub(r"(?i)(\.xml)?(\.gz)?$", "", path.name, count=1)
        self.companions = [path.with_name(f"{stem}.{side}.xml") for side in copied]
        self.trees |= dict(zip(copied, self.companions))

    def head(self) -> elements.Head:
        """The input's head for its own links, and else ours."""
        if self._kept:
            return self._kept.head
        languages = self.origin.languages if self.origin else ("", "")
        return elements.Head(
            [
                {"id": id, "language": language or elements.NO_LANGUAGE}
                for id, language in zip(self.renderer.treebank_ids, languages)
            ]
        )

    def tail(self) -> str:
        """All that follows the last pair."""
        kept = self._kept
        rest = [elements.render_item(item, kept.head) for item in kept.leftovers] if kept else []
        return "".join(rest) + elements.TAIL

    def _start(self) -> bytes:
        trees = [self.trees[side] for side in SIDES]
        return elements.render_head(self.head(), trees, self.path).encode()

    @contextmanager
    def open(self) -> Iterator[Callable[[Chunks], None]]:
        with replacing(self.path) as file:
            if self.companions:
                yield from self._with_copies(file)
            else:
                file.write(self._start())
                yield file.writelines
                file.write(self.tail().encode())

    def _with_copies(self, file: IO[bytes]) -> Iterator[Callable[[Chunks], None]]:
        """The links wait until the trees are written, since those decide their files' names."""
        with TemporaryDirectory(dir=self.path.parent, prefix=".") as folder:
            links, *trees = (Path(folder, name) for name in ("links", *self.renderer.copied))
            with ExitStack() as stack:
                files: list[IO[bytes]] = [
                    stack.enter_context(path.open("wb")) for path in (links, *trees)
                ]
                files[1:] = [stack.enter_context(declaring.treebank(own)) for own in files[1:]]

                def append(chunks: Chunks) -> None:
                    for own, chunk in zip(files, chunks):
                        own.write(chunk)

                yield append
                append([self.tail().encode()])
            for path in trees:
                self._check_copy(path)
            self.companions = list(map(_place, trees, self.companions))
            self.trees |= dict(zip(self.renderer.copied, self.companions))
            file.write(self._start())
            with links.open("rb") as body:
                shutil.copyfileobj(body, file)

    def _check_copy(self, path: Path) -> None:
        """Links name nodes by id, so pairs from files that number alike cannot share a treebank."""
        treebank = Treebank(path, tiger.FORMAT)
        try:
            deque(treebank.records() if any(treebank.unchecked_records()) else (), maxlen=0)
        except DuplicateId as error:
            cause = "cannot be written: duplicate {} id {!r}. Use .jsonl.".format(*error.claim)
            raise InputError(cause, self.path) from error


def _place(trees: Path, wanted: Path) -> Path:
    """Move trees to a name that is free or holds the same. Corrected links may point to others."""
    path, number = wanted, 1
    while path.exists() and not filecmp.cmp(trees, path, shallow=False):
        number += 1
        path = wanted.with_suffix(f".{number}.xml")
    trees.replace(path)
    return path
