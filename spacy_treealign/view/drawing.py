"""Where everything stands in the picture of a pair. The SVG and the page both draw from this.

The line y = 0 runs between the trees: the source grows up from it, and the target down.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..trees.pair import TreePair
from ..trees.tree import NO_LABEL, Tree
from .direction import from_the_right, mirrored, right_to_left

WORD_FONT, TAG_FONT, PHRASE_FONT = 15, 11, 12  # as in picture.css
MARGIN = 16
_GAP, _SENTENCE_GAP = 14, 28
_WORD_HEIGHT, _UNTAGGED_HEIGHT, _PHRASE_HEIGHT, _LEVEL = 36, 22, 18, 30
_EDGE_RISE = 6  # from a node's box to the middle of its edge's label
_MOST_STRETCH = 1.8
_LANES = (0, 3, -3, 6, -6)  # of links that pass through one gap between words


class Box(NamedTuple):
    """A node, by its centre. Its links follow `lead` to the space between the trees, at `gate`."""

    x: int
    y: int
    width: int
    height: int
    label_y: int
    word_y: int | None
    edge_y: int
    gate: int
    lead: str  # an SVG path


class TreeDrawing(NamedTuple):
    boxes: list[Box]
    branches: str  # an SVG path
    words: list[str]  # these three as they are to be shown
    labels: list[str]
    edges: list[str]
    carried: list[int]  # the phrases that came from the other side


class Drawing(NamedTuple):
    source: TreeDrawing
    target: TreeDrawing
    band: int  # half the height of the space between the trees
    frame: tuple[int, int, int, int]  # left, top, width, height
    from_right: bool  # whether the sentences start at the right


class _WordRow(NamedTuple):
    """Where a side's words stand."""

    places: list[int]  # each word's column, from the left
    bounds: list[int]  # the x of each boundary between columns
    words: list[str]


def draw(pair: TreePair) -> Drawing:
    """Place both trees, so that links run as upright as they can.

    The shorter side is spread out. Both run the same way: from the right only if both scripts do.
    """
    trees = pair.source, pair.target
    from_right = all(map(right_to_left, trees))
    sizes = [_box_widths(tree) for tree in trees]
    columns = [_columns(tree, widths) for tree, widths in zip(trees, sizes)]
    width = max(1, *map(sum, columns))
    band = min(80, 40 + width // 60)
    source, target = (
        _side(tree, widths, _row(tree, own, width, from_right), band, sign)
        for tree, widths, own, sign in zip(trees, sizes, columns, (-1, 1))
    )
    boxes = source.boxes + target.boxes
    left = min([0, *(box.x - box.width // 2 for box in boxes)]) - MARGIN
    right = max([width, *(box.x + box.width // 2 for box in boxes)]) + MARGIN
    top = min([0, *(box.y - box.height // 2 for box in boxes)]) - MARGIN
    bottom = max([0, *(box.y + box.height // 2 for box in boxes)]) + MARGIN
    return Drawing(source, target, band, (left, top, right - left, bottom - top), from_right)


@lru_cache(maxsize=1 << 14)
def _ems(text: str) -> float:
    """A generous guess at a text's width, since the reader's fonts are unknown."""
    return sum(map(_em, text))


def _em(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF" or character in "mwMW@%—…":
        return 1
    if character in " fijlrtI.,:;!|'()[]-":
        return 0.34
    if character.isupper():
        return 0.76
    return 0.58 if character < "\u0370" else 0.75


def _box_widths(tree: Tree) -> list[int]:
    words = [
        max(_ems(word) * WORD_FONT, _ems(tag) * TAG_FONT, 12) + 4
        for word, tag in zip(tree.words, tree.labels)
    ]
    phrases = [_ems(label) * PHRASE_FONT + 12 for label in tree.labels[len(words) :]]
    return [2 * round(width / 2) for width in words + phrases]


def _columns(tree: Tree, widths: list[int]) -> list[int]:
    """The room that each word takes, with that for the phrases and edges over it alone."""
    gap = _GAP if len(tree) > len(tree.words) else _GAP // 2  # phrase links pass between words
    columns = [0] * len(tree.words)
    for leaves, width, edge in zip(tree.leaves, widths, tree.edges):
        if len(leaves) == 1:
            columns[leaves[0]] = max(columns[leaves[0]], width + gap, int(_ems(edge) * TAG_FONT))
    for end in list(accumulate(sentence.length for sentence in tree.sentences))[:-1]:
        if end:
            columns[end - 1] += _SENTENCE_GAP
    return columns


def _row(tree: Tree, columns: list[int], width: int, from_right: bool) -> _WordRow:
    order = from_the_right(tree.words) if from_right else list(range(len(columns)))
    total = sum(columns)
    stretch = min(width / max(total, 1), _MOST_STRETCH)
    ends = accumulate((columns[word] for word in order), initial=0)
    return _WordRow(
        sorted(range(len(order)), key=order.__getitem__),
        [round(width / 2 + (x - total / 2) * stretch) for x in ends],
        mirrored(tree.words) if from_right else tree.words,
    )


def _side(tree: Tree, widths: list[int], row: _WordRow, band: int, sign: int) -> TreeDrawing:
    """Each phrase is a bar over its children, above all narrower phrases that it would touch."""
    words, gaps = len(tree.words), row.bounds
    xs = [(gaps[place] + gaps[place + 1]) // 2 for place in row.places]
    labels, edges = (
        ["" if text == NO_LABEL else text for text in texts] for texts in (tree.labels, tree.edges)
    )
    height = _WORD_HEIGHT if any(labels[:words]) else _UNTAGGED_HEIGHT
    y = sign * (band + height // 2)
    texts = y + sign * 11, sign * (band + 11), sign * (band + height + _EDGE_RISE)
    boxes = {
        word: Box(x, y, width, height, *texts, x, f"M{x} {sign * band}")
        for word, (x, width) in enumerate(zip(xs, widths))
    }
    skyline, crowd, lanes = [0] * words, [0] * len(gaps), [0] * len(gaps)
    spans = {n: sorted(row.places[w] for w in tree.leaves[n]) for n in range(words, len(tree))}
    for node, own in sorted(spans.items(), key=lambda span: span[1][-1] - span[1][0]):
        ends = [boxes[child].x for child in tree.children[node]]
        x, half = (min(ends) + max(ends)) // 2, widths[node] // 2
        # Over another phrase's words, the label would stand in the way of that phrase's branches.
        under = _columns_between(gaps, x - half, x + half)
        if _has_gap(own) and not set(under) <= set(own):
            x = min(ends, key=lambda end: abs(end - x))
            under = _columns_between(gaps, x - half, x + half)
        first, last = min(own[0], under[0]), max(own[-1], under[-1])
        level = max(skyline[first : last + 1]) + 1
        skyline[first : last + 1] = [level] * (last + 1 - first)
        y = sign * (band + height + level * _LEVEL - _PHRASE_HEIGHT // 2)

        # Links pass between words, where possible clear of other links and of lower labels.
        near = range(max(first, under[0] - 1), min(last + 1, under[-1] + 2) + 1)
        gap = min(near, key=lambda gap: abs(gaps[gap] - x) + crowd[gap])
        gate = gaps[gap] + _LANES[lanes[gap] % len(_LANES)]
        lanes[gap] += 1
        crowd[gap] += 30
        for covered in under[1:]:
            crowd[covered] += 60
        lead = f"M{x} {y}Q{gate} {y - sign * 10} {gate} {y - sign * (_LEVEL + 6)}V{sign * band}"

        edge_y = y + sign * (_PHRASE_HEIGHT // 2 + _EDGE_RISE)
        boxes[node] = Box(x, y, widths[node], _PHRASE_HEIGHT, y, None, edge_y, gate, lead)
    placed = [boxes[node] for node in range(len(tree))]
    carried = [node for node in spans if tree[node].carried]
    return TreeDrawing(placed, _branches(tree, placed, spans), row.words, labels, edges, carried)


def _branches(tree: Tree, boxes: list[Box], spans: dict[int, list[int]]) -> str:
    """The bar of a discontinuous phrase hops over the branches that pass through its gaps."""
    parents = tree.parents.tolist()
    stems = [(box.x, box.y, boxes[up].y) for box, up in zip(boxes, parents) if up >= 0]
    parts = [f"M{x} {start}V{end}" for x, start, end in stems]
    for node in range(len(tree.words), len(tree)):
        ends, y = [boxes[child].x for child in tree.children[node]], boxes[node].y
        left, right = min(ends), max(ends)
        others = stems if _has_gap(spans[node]) else []
        hops = [
            x for x, start, end in others if left < x < right and abs(start) < abs(y) < abs(end)
        ]
        arcs = "".join(f"H{x - 5}a5 5 0 0 1 10 0" for x in sorted(hops))
        parts.append(f"M{left} {y}{arcs}H{right}")
    return "".join(parts)


def _has_gap(columns: list[int]) -> bool:
    return columns[-1] - columns[0] >= len(columns)


def _columns_between(gaps: list[int], left: int, right: int) -> range:
    return range(max(bisect_right(gaps, left) - 1, 0), min(bisect_left(gaps, right), len(gaps) - 1))
