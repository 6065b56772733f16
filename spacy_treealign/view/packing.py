"""The pairs as the page's scripts read them."""

import json
import math
import zlib
from typing import Any

from ..corpus.naming import node_names, pair_name
from ..errors import InputError
from ..formats import markup
from ..formats.treealigner import elements
from ..trees.alignment import AUTHOR, Alignment
from ..trees.tree import Tree
from .direction import right_to_left
from .drawing import TreeDrawing, draw

_GZIP = 16 + zlib.MAX_WBITS  # how zlib is asked for a gzip header


class Gzipped:
    """Text that is compressed as it comes."""

    def __init__(self) -> None:
        self._packer = zlib.compressobj(level=4, wbits=_GZIP)
        self._packed = bytearray()

    def write(self, text: str) -> int:
        """Append text, and give its length in bytes."""
        self._packed += self._packer.compress(data := text.encode())
        return len(data)

    def finish(self) -> bytes:
        return bytes(self._packed + self._packer.flush())


class PackedPairs:
    """`index` has a line of JSON a pair, with what it takes to find, sort and count it.

    The far larger `scenes` has what it takes to draw and save it. The page parses a scene only
    when it needs it.
    """

    def __init__(self, treebanks: tuple[str, str]) -> None:
        self.index, self.scenes = Gzipped(), Gzipped()
        self._treebanks, self._end, self._count = treebanks, 0, 0

    def __len__(self) -> int:
        return self._count

    def add(self, alignment: Alignment, number: int, **more: Any) -> None:
        """Append a pair. `more` goes into its line of the index."""
        pair, data = alignment.pair, alignment.links_to_dict()
        trees, scores = (pair.source, pair.target), data["scores"]
        if not all(math.isfinite(value or 0) for value in (*scores, alignment.confidence)):
            raise InputError(f"pair {number} has a score that is not a finite number")
        start = self._end
        self._end += self.scenes.write(_json(self._scene(alignment, scores)))
        self._count += 1
        # Marked as not reviewed, predicted links never pass for training data.
        predicted = any(score is not None for score in scores)
        entry = {
            "number": number,
            "name": pair_name(pair),
            "ids": [[sentence.id for sentence in tree.sentences] for tree in trees],
            "texts": [" ".join(tree.words) for tree in trees],
            "words": [len(tree.words) for tree in trees],
            "hasPhrases": any(len(tree) > len(tree.words) for tree in trees),
            "confidence": alignment.confidence,
            "reviewed": bool(alignment.reviewed) if predicted else alignment.reviewed,
            "links": [
                (*nodes, *rest) for nodes, *rest in zip(data["nodes"], data["kinds"], scores)
            ],
            "conflicts": sum("conflict" in note.attributes for note in alignment.notes),
            "bytes": (start, self._end),
        }
        self.index.write(_json(entry | more) + "\n")

    def _scene(self, alignment: Alignment, scores: list[float | None]) -> dict[str, Any]:
        pair, places = alignment.pair, draw(alignment.pair)
        attributes = alignment.attributes or [
            {} if score is None else {"author": AUTHOR} for score in scores
        ]
        bare = Alignment(pair, confidence=alignment.confidence)
        return {
            "sides": [_side(pair.source, places.source), _side(pair.target, places.target)],
            "band": places.band,
            "frame": places.frame,
            "fromRight": places.from_right,
            "sentences": elements.render(bare, self._treebanks),
            "attributes": [*map(markup.attributes, attributes)],
            "notes": [(*note[:2], markup.attributes(note.attributes)) for note in alignment.notes],
        }


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _side(tree: Tree, side: TreeDrawing) -> dict[str, Any]:
    return side._asdict() | {
        "direction": "rtl" if right_to_left(tree) else "ltr",
        "ids": tree.ids,
        "names": node_names(tree),
        "parents": tree.parents.tolist(),
    }
