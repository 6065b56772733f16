"""The names under which pages of release 0.2.0 stored their edits.

Such a page's name is a digest of all that it showed. The new page gets the digests of the ranges
that someone is likely to have shown. What goes into them is fixed by that release.
"""

import hashlib
import json
from typing import Any

from ..formats import markup
from ..trees.alignment import Alignment

_DIGITS = 10  # of a digest, as in earlier.js
_SHORT = 100  # pairs; a range this short can start at any of the first so many


class EarlierPages:
    """Collects digests of ranges that start at pair 1, at `first`, early, or after a round number.

    Those from 1 and from `first` may end anywhere. The others are no longer than what lies before
    them, or `_SHORT`, which keeps the work linear.
    """

    def __init__(self, treebanks: tuple[str, str], first: int) -> None:
        self._treebanks, self._first = treebanks, first
        self._open: dict[int, Any] = {}  # the running hash of the range from each start
        self.digests: list[str] = []

    def add(self, alignment: Alignment, number: int) -> None:
        """Take in the next pair of the file."""
        before = number - 1
        if number == self._first or before <= _SHORT or len(str(before).rstrip("0")) == 1:
            self._open[number] = hashlib.sha256()
        line = json.dumps(_shown(alignment, number, self._treebanks), separators=(",", ":"))
        data = f"{line}\n".encode()
        for start, running in list(self._open.items()):
            running.update(data)
            self.digests.append(running.hexdigest()[:_DIGITS])
            if start not in (1, self._first) and number - start >= max(start, _SHORT):
                del self._open[start]


def _shown(alignment: Alignment, number: int, treebanks: tuple[str, str]) -> list[Any]:
    trees, data = (alignment.pair.source, alignment.pair.target), alignment.links_to_dict()
    scores, confidence = data["scores"], alignment.confidence
    attributes = alignment.attributes or [
        {} if score is None else {"author": "spacy-treealign"} for score in scores
    ]
    predicted = any(score is not None for score in scores)
    ones, others = (
        [
            f'<node treebank_id="{markup.escape(id)}" node_id="{markup.escape(own.id)}_VROOT"/>'
            for own in tree.sentences
        ]
        for id, tree in zip(treebanks, trees)
    )
    about = "" if confidence is None else f' confidence="{confidence:.3f}"'
    entry = {
        "number": number,
        "words": [len(tree.words) for tree in trees],
        "confidence": confidence,
        "reviewed": bool(alignment.reviewed) if predicted else alignment.reviewed,
        "sentences": "".join(
            f"<sen-align{about}>{one}{other}</sen-align>\n"
            for at, one in enumerate(ones)
            for other in (others[:1] if at else others)
        ),
        "links": [
            (*nodes, kind, score, markup.attributes(own))
            for nodes, kind, score, own in zip(data["nodes"], data["kinds"], scores, attributes)
        ],
        "notes": [(*note[:2], markup.attributes(note.attributes)) for note in alignment.notes],
        "ids": [tree.ids for tree in trees],
    }
    return [entry, [(tree.words, tree.labels) for tree in trees]]
