"""The XML around the pairs of a file saved from the page: its head, its trees and its tail."""

from pathlib import Path

from ..corpus import Corpus
from ..formats import tiger
from ..formats.treealigner import elements, enclosed
from ..formats.treealigner.reading import LinkedPairs
from ..formats.treealigner.writing import LinkWriter
from ..formats.writers import Destination
from ..trees.pair import SIDES, TreePair
from .packing import Gzipped


class Frame:
    """Collects the trees of the pairs shown. It names no folder, and holds no other pair."""

    def __init__(self, page: Path, origin: Corpus | None) -> None:
        self._pairing = origin.pairing if origin else None
        self._writer = LinkWriter(Destination(page.with_suffix(""), self._pairing, same_links=True))
        self.treebank_ids = self._writer.renderer.treebank_ids
        self._trees = Gzipped(), Gzipped()
        self._ids: tuple[set[str], set[str]] = set(), set()
        for trees in self._trees:
            trees.write(tiger.HEAD)

    def add(self, pair: TreePair) -> None:
        for trees, ids, tree in zip(self._trees, self._ids, (pair.source, pair.target)):
            trees.write(tiger.render(tree))
            ids.update(tree.ids)

    def head(self) -> str:
        """All before the first pair. It ends the collecting."""
        # Other programs know no enclosed trees, and look for these files beside the links.
        names = [Path(self._writer.trees[side].name) for side in SIDES]
        rows: list[str] = []
        for side, trees in zip(SIDES, self._trees):
            trees.write(tiger.TAIL)
            rows += enclosed.render(side, trees.finish())
        head = elements.render_head(self._writer.head(), names, "links.xml")
        before, start, after = head.rpartition("<alignments>")
        return "".join([before, *rows, start, after])

    def tail(self, *, whole: bool) -> str:
        """The input's elements that belong to no pair: all, or those on the trees shown."""
        rest = self._pairing.leftovers if isinstance(self._pairing, LinkedPairs) else []
        sources, targets = self._ids
        rows = [
            elements.render_item(item, self._writer.head())
            for item in rest
            if whole or not (sources.isdisjoint(item.sources) and targets.isdisjoint(item.targets))
        ]
        return "".join(rows) + elements.TAIL
