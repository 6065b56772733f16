"""Links as keywords in context."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..trees.alignment import Alignment
from ..trees.tree import NO_LABEL, Node
from .wording import Wording

_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def concordance(
    hits: Iterable[Alignment], *, width: int = 30, number: int | None = None
) -> Iterator[str]:
    """Three lines a link: what it is, then each side in brackets with `width` columns around.

    Args:
        hits: Pairs with the links to show, such as those of `search`.
        width: The columns of context on each side.
        number: The pair's number in its file, to show before each link.
    """
    for alignment in hits:
        source, target = Wording(alignment.pair.source), Wording(alignment.pair.target)
        for link in sorted(alignment, key=lambda link: (link.source.leaves, link.target.leaves)):
            score = "" if link.score is None else f" {link.score:.2f}"
            head = (
                f"{link.source.label} → {link.target.label}  {link.kind}{score}  "
                f"{link.source.id} {link.target.id}"
            )
            if NO_LABEL not in (relations := (link.source.relation, link.target.relation)):
                head += f"  {' → '.join(relations)}"
            head = head if number is None else f"pair {number}: {head}"
            lines = head, _line(source, link.source, width), _line(target, link.target, width)
            yield "\n".join(line.translate(_CONTROLS) for line in lines)


def _line(wording: Wording, node: Node, width: int) -> str:
    from rich.cells import cell_len

    words, cover = wording.words, wording.cover([node.index])
    if cover:
        start, end, own = cover[0], cover[-1] + 1, set(cover)
        runs = []
        for inside, positions in groupby(range(start, end), own.__contains__):
            text = " ".join(words[position] for position in positions)
            runs.append(f"[{text}]" if inside else text)
    else:  # a trace
        start = end = sum(word < node.leaves[0] for word in wording.nodes)
        runs = ["[]"]
    left = " ".join(reversed(_fitting(words[:start][::-1], width)))
    right = _fitting(words[end:], width)
    return " ".join([" " * (width - cell_len(left)) + left, *runs, *right])


def _fitting(words: list[str], width: int) -> list[str]:
    """As many whole words as fit."""
    from rich.cells import cell_len

    for count, word in enumerate(words):
        width -= cell_len(word) + bool(count)
        if width < 0:
            return words[:count]
    return words
