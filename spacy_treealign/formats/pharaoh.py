"""Pharaoh output: a line for each pair, with its links between words."""

from collections.abc import Sequence
from functools import partial

from ..trees.alignment import Alignment
from .registry import PairFormat, register
from .writers import Renderer, Writer


def _word_links(alignment: Alignment) -> list[tuple[int, int]]:
    sources, targets = len(alignment.pair.source.words), len(alignment.pair.target.words)
    return [(s, t) for s, t in alignment.nodes.tolist() if s < sources and t < targets]


class PharaohRenderer(Renderer):
    holds_word_links = True
    keeps_places = True

    def text(self, alignment: Alignment) -> str:
        return " ".join(f"{s}-{t}" for s, t in sorted(_word_links(alignment))) + "\n"

    def count_links(self, alignments: Sequence[Alignment]) -> int:
        return sum(len(_word_links(alignment)) for alignment in alignments)

    def with_word_links(self, alignment: Alignment) -> Alignment:
        """A line has room for one set of links: the union of the given ones."""
        links = {(s, t) for given in alignment.pair.word_links for s, t in given.words.tolist()}
        return Alignment.from_links(alignment.pair, links)


register(
    PairFormat(
        name="pharaoh",
        title="Pharaoh",
        suffixes=(".align", ".pharaoh"),
        writer=partial(Writer, renderer=PharaohRenderer()),
    )
)
