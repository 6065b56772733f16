"""Writing aligned pairs. Workers render batches to bytes, and one process joins them in order."""

from __future__ import annotations

import filecmp
import re
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from ..alignment import Alignment, check_alignments
from ..batches import batched
from ..errors import InputError, unknown
from ..formats import dublin, jsonl, tiger, treealigner, wordlinks
from ..formats.files import AnyPath, is_gzip, refuse_overwrite, replacing, suffix
from ..formats.treebank import Treebank
from ..tree import Tree
from .base import Corpus

Chunks = list[bytes]  # one for each file of the output

SUFFIXES = {
    ".xml": "treealigner",
    ".jsonl": "jsonl",
    ".spacy": "spacy",
    ".align": "pharaoh",
    ".pharaoh": "pharaoh",
    ".dublin": "dublin",
}
_LINES = {"jsonl": jsonl.render, "pharaoh": wordlinks.render, "dublin": dublin.render}
_SIDES = ("source", "target")


@dataclass
class Renderer:
    """Turns aligned pairs into the bytes of an output format."""

    format: str
    treebank_ids: tuple[str, str] = _SIDES
    languages: tuple[str, str] = ("", "")
    copied: tuple[str, ...] = ()  # the sides whose trees get a TIGER file beside the links
    rename: bool = False  # whether sentence ids may repeat, as those of Docs do

    def __call__(self, alignments: Sequence[Alignment], numbers: Sequence[int]) -> Chunks:
        if self.format == "spacy":
            from ..pipeline.docbin import render

            return [render(alignments, self.languages)]
        if self.format in _LINES:
            return ["".join(map(_LINES[self.format], alignments)).encode()]
        if self.rename:
            alignments = list(map(_renamed, alignments, numbers))
        links = (treealigner.render(alignment, self.treebank_ids) for alignment in alignments)
        trees = (
            (tiger.render(getattr(alignment.pair, side)) for alignment in alignments)
            for side in self.copied
        )
        return ["".join(links).encode(), *("".join(side).encode() for side in trees)]


def _renamed(alignment: Alignment, number: int) -> Alignment:
    """Prefix the pair's number to the ids that `pair` made up, which every Doc has alike."""

    def rename(tree: Tree) -> Tree:
        if not tree.id.startswith("doc."):
            return tree
        sentences = tuple(replace(s, id=f"s{number}{s.id[3:]}") for s in tree.sentences)
        return replace(tree, ids=[f"s{number}{id[3:]}" for id in tree.ids], sentences=sentences)

    pair = alignment.pair
    return replace(
        alignment, pair=replace(pair, source=rename(pair.source), target=rename(pair.target))
    )


@dataclass
class Output:
    """Where aligned pairs go. TreeAligner XML points to the input's TIGER files, or to copies."""

    path: Path
    corpus: Corpus | None = None
    format: str | None = None
    keep_head: bool = False  # for links that are still those of the corpus's own authors
    render: Renderer = field(init=False)

    def __post_init__(self) -> None:
        format = self.format or SUFFIXES.get(suffix(self.path))
        if format is None:
            cause = f"cannot tell the format from the name. End it in one of {', '.join(SUFFIXES)}."
            raise InputError(cause, self.path)
        if format not in SUFFIXES.values():
            raise unknown("output format", format, set(SUFFIXES.values()))
        if format == "spacy" and is_gzip(self.path):
            raise InputError("a .spacy file is compressed already. Leave out .gz.", self.path)
        treebanks = dict(zip(_SIDES, self.corpus.treebanks if self.corpus else ()))
        self.render = Renderer(format, rename=not treebanks)
        if treebanks:
            source, target = treebanks.values()
            self.render.treebank_ids = (source.id or "source", target.id or "target")
            self.render.languages = (source.language, target.language)
        stem = re.sub(r"(?i)(\.xml)?(\.gz)?$", "", self.path.name, count=1)
        self.trees = {
            side: bank.path
            for side, bank in treebanks.items()
            if bank.format == "tiger" and not bank.temporary and not is_gzip(bank.path)
        }
        if format == "treealigner":
            self.render.copied = tuple(side for side in _SIDES if side not in self.trees)
        self.copies = [self.path.with_name(f"{stem}.{side}.xml") for side in self.render.copied]
        self.trees |= dict(zip(self.render.copied, self.copies))
        for file in (self.path, *self.copies):
            refuse_overwrite(file, self.corpus.files if self.corpus else ())

    def _head(self) -> treealigner.Head:
        head = self.corpus.head if self.corpus and self.keep_head else treealigner.Head()
        entries = [
            {"id": id, "language": language or "Unknown"}
            for id, language in zip(self.render.treebank_ids, self.render.languages)
        ]
        return replace(head, treebanks=head.treebanks or entries)

    @contextmanager
    def open(self) -> Iterator[Callable[[Chunks], None]]:
        """A function that appends rendered chunks. The files appear when the block ends well."""
        with replacing(self.path) as file:
            if self.render.format == "spacy":
                from ..pipeline.docbin import merge

                parts: Chunks = []
                yield parts.extend
                file.write(merge(parts))
            elif self.render.format != "treealigner":
                yield file.writelines
            elif not self.copies:
                file.write(self._start())
                yield file.writelines
                file.write(self._end())
            else:
                yield from self._with_copies(file)

    def _start(self) -> bytes:
        trees = [self.trees[side] for side in _SIDES]
        return treealigner.render_head(self._head(), trees, self.path).encode()

    def _end(self) -> bytes:
        head, rest = self._head(), self.corpus.leftovers if self.corpus and self.keep_head else []
        return (
            "".join(treealigner.render_item(item, head) for item in rest) + treealigner.TAIL
        ).encode()

    def _with_copies(self, file: IO[bytes]) -> Iterator[Callable[[Chunks], None]]:
        """The links wait until the trees are written, since those decide their files' names."""
        with TemporaryDirectory(dir=self.path.parent, prefix=".") as folder:
            links, *trees = (Path(folder, name) for name in ("links", *self.render.copied))
            with ExitStack() as stack:
                files = [stack.enter_context(path.open("wb")) for path in (links, *trees)]

                def append(chunks: Chunks) -> None:
                    for own, chunk in zip(files, chunks):
                        own.write(chunk)

                append([b"", *[tiger.HEAD.encode()] * 2])
                yield append
                append([self._end(), *[tiger.TAIL.encode()] * 2])
            for path in trees:
                self._check_copy(path)
            self.copies = list(map(_place, trees, self.copies))
            self.trees |= dict(zip(self.render.copied, self.copies))
            file.write(self._start())
            with links.open("rb") as body:
                shutil.copyfileobj(body, file)

    def _check_copy(self, path: Path) -> None:
        """Links name nodes by id, so pairs from files that number alike cannot share a treebank."""
        try:
            deque(Treebank(path, "tiger").records(), maxlen=0)
        except InputError as error:
            if error.line:
                cause = error.cause.partition(": the sentence at")[0]
                raise InputError(f"cannot be written: {cause}. Use .jsonl.", self.path) from error

    def write(self, alignments: Iterable[Alignment]) -> int:
        """Write the pairs in this process, and count them."""
        count = 0
        with self.open() as append:
            for batch in batched(enumerate(alignments, 1), 200):
                numbers, pairs = zip(*batch)
                check_alignments(pairs)
                append(self.render(pairs, numbers))
                count = numbers[-1]
        return count


def _place(trees: Path, wanted: Path) -> Path:
    """Move trees to a name that is free or holds the same. Corrected links may point to others."""
    path, number = wanted, 1
    while path.exists() and not filecmp.cmp(trees, path, shallow=False):
        number += 1
        path = wanted.with_suffix(f".{number}.xml")
    trees.replace(path)
    return path


def write_corpus(
    path: AnyPath,
    alignments: Iterable[Alignment],
    *,
    format: str | None = None,
    origin: Corpus | None = None,
) -> None:
    """Write aligned pairs in the format that the file's extension names.

    `origin` is the corpus that the trees came from, so that a TreeAligner file can point to its
    treebanks. Without it they are written beside the file.
    """
    whole = alignments if isinstance(alignments, Corpus) else None
    Output(Path(path), origin or whole, format, keep_head=whole is not None).write(alignments)
