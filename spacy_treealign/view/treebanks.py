"""The treebanks that a page's saved links point to: the input's TIGER files, or copies."""

from __future__ import annotations

import hashlib
import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from ..corpus import Corpus
from ..formats import markup, tiger
from ..formats.files import refuse_overwrite, replacing
from ..formats.treealigner import elements
from ..formats.treealigner.writing import LinkWriter
from ..formats.writers import Destination
from ..trees.alignment import Alignment
from ..trees.pair import SIDES
from ..trees.tree import Tree


class Treebanks:
    """Collects the trees that are in no TIGER file yet, to write them beside the page."""

    def __init__(self, page: Path, origin: Corpus | None) -> None:
        self.writer = LinkWriter(
            Destination(page, origin.pairing if origin else None, same_links=True)
        )
        self.page, self.paths, self.ids = page, self.writer.trees, self.writer.renderer.treebank_ids
        self._copies = {
            side: bytearray(tiger.HEAD.encode()) for side in self.writer.renderer.copied
        }
        self._taken: dict[str, set[str]] = {side: set() for side in self._copies}

    def add(self, alignment: Alignment, number: int) -> Alignment:
        """The pair as the treebanks have it: ids that repeat, as those of Docs do, get a prefix."""
        pair = alignment.pair
        for side, copy in self._copies.items():
            tree, taken = getattr(pair, side), self._taken[side]
            while not taken.isdisjoint(ids := _ids(tree)):
                tree = tree.renamed(lambda id: f"p{number}.{id}")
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
        head, rows = self.writer.head(), ""
        for entry, side in zip(head.treebanks, SIDES):
            path = Path(os.path.realpath(self.paths[side].parent), self.paths[side].name)
            rows += f"<treebank{markup.attributes(entry | {'filename': path.as_posix()})}/>\n"
        start = elements.render_head(head, [], self.page)
        return start.replace("<treebanks>\n", f"<treebanks>\n{rows}", 1), self.writer.tail()


def _ids(tree: Tree) -> list[str]:
    return tree.ids + [sentence.id + elements.VIRTUAL_ROOT for sentence in tree.sentences]
