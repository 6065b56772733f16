"""The treebanks that a page's saved links point to: the input's TIGER files, or copies."""

from __future__ import annotations

import hashlib
import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from ..alignment import Alignment
from ..corpus import Corpus
from ..corpus.writing import Output
from ..formats import markup, tiger, treealigner
from ..formats.files import refuse_overwrite, replacing
from ..tree import Details, Sentence, Tree

_SIDES = ("source", "target")


class Treebanks:
    """Collects the trees that are in no TIGER file yet, to write them beside the page."""

    def __init__(self, page: Path, origin: Corpus | None) -> None:
        output = Output(page, origin, "treealigner")
        self.page, self.origin, self.paths = page, origin, output.trees
        self.ids, self.languages = output.render.treebank_ids, output.render.languages
        self._copies = {side: bytearray(tiger.HEAD.encode()) for side in output.render.copied}
        self._taken: dict[str, set[str]] = {side: set() for side in self._copies}

    def add(self, alignment: Alignment, number: int) -> Alignment:
        """The pair as the treebanks have it: ids that repeat, as those of Docs do, get a prefix."""
        pair = alignment.pair
        for side, copy in self._copies.items():
            tree, taken = getattr(pair, side), self._taken[side]
            while not taken.isdisjoint(ids := _ids(tree)):
                tree = _prefixed(tree, f"p{number}.")
            taken.update(ids)
            copy += tiger.render(tree).encode()
            pair = replace(pair, **{side: tree})
        return replace(alignment, pair=pair)

    def write(self, stack: ExitStack, inputs: list[Path]) -> list[Path]:
        """Write the copies, which appear when the stack closes well."""
        for side, copy in self._copies.items():
            # Named by content: a later page of other trees must not replace those of saved links.
            name = f"{self.page.stem}.{hashlib.sha256(copy).hexdigest()[:8]}.{side}.xml"
            self.paths[side] = self.page.with_name(name)
            refuse_overwrite(self.paths[side], inputs)
            file = stack.enter_context(replacing(self.paths[side]))
            file.writelines((copy, tiger.TAIL.encode()))
        return [self.paths[side] for side in self._copies]

    def frame(self) -> tuple[str, str]:
        """The XML before and after the pairs. Paths are absolute: the browser picks the folder."""
        head = self.origin.head if self.origin else treealigner.Head()
        entries = head.treebanks or [
            {"id": id, "language": language or "Unknown"}
            for id, language in zip(self.ids, self.languages)
        ]
        rows = ""
        for entry, side in zip(entries, _SIDES):
            path = Path(os.path.realpath(self.paths[side].parent), self.paths[side].name)
            rows += f"<treebank{markup.attributes(entry | {'filename': path.as_posix()})}/>\n"
        start = treealigner.render_head(head, [], self.page)
        leftovers = self.origin.leftovers if self.origin else []
        return (
            start.replace("<treebanks>\n", f"<treebanks>\n{rows}", 1),
            "".join(treealigner.render_item(item, head) for item in leftovers) + treealigner.TAIL,
        )


def _ids(tree: Tree) -> list[str]:
    return tree.ids + [sentence.id + treealigner.VIRTUAL_ROOT for sentence in tree.sentences]


def _prefixed(tree: Tree, prefix: str) -> Tree:
    sentences = tuple(
        Sentence(
            prefix + old.id,
            old.length,
            old.root and prefix + old.root,
            Details(
                old.details.sentence,
                {prefix + id: attributes for id, attributes in old.details.nodes.items()},
                [(prefix + one, prefix + to, label) for one, to, label in old.details.secondary],
            ),
        )
        for old in tree.sentences
    )
    return replace(tree, ids=[prefix + id for id in tree.ids], sentences=sentences)
