"""One pair as an SVG picture: the two trees facing each other, with their links."""

from functools import cache
from importlib.resources import files

from ..formats.files import AnyPath, replacing
from ..formats.markup import escape
from ..trees.alignment import FUZZY, GOOD, Alignment, Link
from ..trees.pair import TreePair
from .direction import right_to_left
from .drawing import MARGIN, Drawing, TreeDrawing, draw

_KEY_WIDTH, _KEY_HEIGHT = 84, 18  # of an entry of the legend
_REMARK_WIDTH = 330  # of the longest line under it


@cache
def static(name: str) -> str:
    """A script, style sheet or template of this package."""
    return (files(__package__) / "static" / name).read_text("utf-8")


def svg(alignment: Alignment, *, edge_labels: bool = False) -> str:
    """The picture. Good links are solid, fuzzy ones dashed, and those of other types dotted.

    Args:
        alignment: The pair with its links.
        edge_labels: Whether to label each branch with its function, such as SB or nsubj.
    """
    pair, places = alignment.pair, draw(alignment.pair)
    styles = dict.fromkeys([GOOD, FUZZY, *map(_style, alignment.kinds)])
    left, top, width, height = places.frame
    remarks = _remarks(pair, places)
    width = max(width, 2 * MARGIN + max(_KEY_WIDTH * len(styles), _REMARK_WIDTH * bool(remarks)))
    keys = [
        _key(style, left + MARGIN + _KEY_WIDTH * number, top + height)
        for number, style in enumerate(styles)
    ]
    for remark in remarks:
        height += _KEY_HEIGHT
        place = f'x="{left + MARGIN}" y="{top + height}" dy=".35em"'
        keys.append(f'<g class="key"><text {place}>{remark}</text></g>')
    height += _KEY_HEIGHT
    title = escape(" ⇄ ".join(" ".join(tree.words) for tree in (pair.source, pair.target)))
    rows = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="treealign" role="img" width="{width}" '
        f'height="{height}" viewBox="{left} {top} {width} {height}">',
        f"<title>{title}</title>",
        f"<style>\n{static('picture.css')}</style>",
        f'<rect class="paper" x="{left}" y="{top}" width="{width}" height="{height}"/>',
        f'<path class="branches" d="{places.source.branches}{places.target.branches}"/>',
        *(_link(link, places) for link in alignment),
        *_nodes(places.source, edge_labels),
        *_nodes(places.target, edge_labels),
        *keys,
        "</svg>\n",
    ]
    return "\n".join(rows)


def html(alignment: Alignment) -> str:
    """The picture for a notebook, where a long pair scrolls instead of shrinking to fit."""
    picture = svg(alignment).replace("<svg ", '<svg style="max-width:none" ', 1)
    return f'<div style="overflow-x:auto">{picture}</div>'


def save_svg(alignment: Alignment, path: AnyPath, *, edge_labels: bool = False) -> None:
    with replacing(path) as file:
        file.write(svg(alignment, edge_labels=edge_labels).encode())


def _remarks(pair: TreePair, places: Drawing) -> list[str]:
    remarks = []
    if right_to_left(pair.source) != right_to_left(pair.target):
        remarks.append("Both sentences are laid out from left to right.")
    if places.source.carried or places.target.carried:
        remarks.append("Dashed phrases were carried over from the other side.")
    return remarks


def _style(kind: str) -> str:
    return kind if kind in (GOOD, FUZZY) else "other"


def _link(link: Link, places: Drawing) -> str:
    one, other = places.source.boxes[link.source.index], places.target.boxes[link.target.index]
    path = f"{one.lead}C{one.gate} 0 {other.gate} 0 {other.gate} {places.band}{other.lead}"
    score = "" if link.score is None else f" {link.score:.2f}"
    title = escape(f"{link.source} ⇄ {link.target}: {link.kind}{score}")
    return (
        f'<g class="link {_style(link.kind)} of-{link.node_type}"><title>{title}</title>'
        f'<path d="{path}"/></g>'
    )


def _nodes(side: TreeDrawing, edge_labels: bool) -> list[str]:
    rows = []
    for node, (x, y, width, height, label_y, word_y, edge_y, _, _) in enumerate(side.boxes):
        texts = _text(side.labels[node], x, label_y, ' class="label"')
        if word_y is not None:
            texts += _text(side.words[node], x, word_y)
        classes = ("phrase" if word_y is None else "word") + " carried" * (node in side.carried)
        rows.append(
            f'<g class="node {classes}"><rect x="{x - width // 2}" y="{y - height // 2}" '
            f'width="{width}" height="{height}" rx="5"/>{texts}</g>'
        )
        if edge_labels and side.edges[node]:
            rows.append(_text(side.edges[node], x, edge_y, ' class="edge"'))
    return rows


def _text(text: str, x: int, y: int, attributes: str = "") -> str:
    return f'<text{attributes} x="{x}" y="{y}" dy=".35em">{escape(text)}</text>'


def _key(style: str, x: int, y: int) -> str:
    return (
        f'<g class="key"><g class="{style}"><path d="M{x} {y}h28"/></g>'
        f'<text x="{x + 34}" y="{y}" dy=".35em">{style}</text></g>'
    )
