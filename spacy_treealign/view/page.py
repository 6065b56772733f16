"""The self-contained page for browsing, comparing and correcting links."""

from __future__ import annotations

import base64
import gzip
import hashlib
import io
import json
import math
import re
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from ..corpus import Corpus
from ..errors import InputError
from ..formats import markup
from ..formats.files import AnyPath, refuse_overwrite, replacing
from ..formats.treealigner import elements
from ..progress import track
from ..trees.alignment import AUTHOR, Alignment
from ..trees.tree import NO_LABEL, Tree
from .drawing import TreeDrawing, draw, right_to_left
from .gold import Gold
from .picture import static
from .treebanks import Treebanks

MAX_PAIRS = 20_000
_TOO_MANY = f"a page shows {MAX_PAIRS:,} pairs at most. Choose some with --from and --to."
_SCRIPTS = ("links", "edits", "saving", "picture", "panels", "page", "controls")


class _Packed(NamedTuple):
    data: bytes  # gzipped JSON, a line a pair
    digest: str  # of the pairs shown, under which the browser keeps edits apart from other pages'
    shown: int
    saved: int


class Written(NamedTuple):
    """What `write_page` made."""

    shown: int
    left_out: int  # pairs of the input that a file saved from the page will lack
    treebanks: list[Path]  # written beside the page, for the saved file to point to


def write_page(
    path: AnyPath,
    alignments: Iterable[Alignment],
    *,
    origin: Corpus | None = None,
    gold: Iterable[Alignment] | None = None,
) -> Written:
    """Write a page that needs no server or network, and saves corrections as TreeAligner XML.

    `origin` is the corpus that the trees came from, so that saved links can point to its
    treebanks. Of a `Corpus`, the pairs from `first` to `last` are shown and all are saved.
    """
    path, start, wanted = Path(path), 1, None
    if isinstance(alignments, Corpus):
        wanted = range(alignments.first, alignments.first + alignments.selected())
        origin = alignments = _with_the_rest(alignments)
        start = alignments.first
    corpora = [corpus for corpus in (origin, gold) if isinstance(corpus, Corpus)]
    inputs = [file for corpus in corpora for file in corpus.files]
    refuse_overwrite(path, inputs)
    treebanks, truth = Treebanks(path, origin), None if gold is None else Gold(gold)
    packed = _pack(enumerate(track(alignments, "Drawing"), start), wanted, treebanks, truth)

    left_out = max(origin.count() - packed.saved, 0) if origin else 0
    name = origin.name.name if origin else path.name
    stem = re.sub(r"(?i)(\.corrected)?\.\w+(\.gz)?$", "", name)
    with ExitStack() as stack:
        file = stack.enter_context(replacing(path))
        copies = treebanks.write(stack, inputs)
        about = {
            "digest": packed.digest,
            "saveAs": f"{stem}{'.part' if left_out else ''}.corrected.xml",
            "leftOut": left_out,
            "treebanks": treebanks.ids,
            "frame": treebanks.frame(),
            "author": AUTHOR,
        }
        page = Template(static("page.html")).substitute(
            title=markup.escape(name),
            style=static("picture.css") + static("page.css"),
            script="\n".join(static(f"{script}.js") for script in _SCRIPTS),
            about=markup.escape(json.dumps(about)),
            pairs=base64.b64encode(packed.data).decode(),
        )
        file.write(page.encode())
    return Written(packed.shown, left_out, copies)


def _with_the_rest(corpus: Corpus) -> Corpus:
    """The whole corpus if a page can hold it, so that saving loses no pair."""
    if corpus.selected() > MAX_PAIRS:
        raise InputError(_TOO_MANY, corpus.name)
    if 0 < corpus.selected() < corpus.count() <= MAX_PAIRS:
        return replace(corpus, first=1, last=None)
    return corpus


def _pack(
    numbered: Iterable[tuple[int, Alignment]],
    wanted: range | None,
    treebanks: Treebanks,
    gold: Gold | None,
) -> _Packed:
    data, digest, shown, saved = io.BytesIO(), hashlib.sha256(), 0, 0
    with gzip.GzipFile(fileobj=data, mode="wb", compresslevel=4, mtime=0) as lines:
        for number, given in numbered:
            if (saved := saved + 1) > MAX_PAIRS:
                raise InputError(_TOO_MANY)
            alignment = treebanks.add(given, number)
            if wanted is not None and number not in wanted:
                lines.write(_line({"xml": elements.render(alignment, treebanks.ids)}))
                continue
            entry, pair = _entry(alignment, number, treebanks.ids), alignment.pair
            trees = [(tree.words, tree.labels) for tree in (pair.source, pair.target)]
            digest.update(_line([entry, trees]))
            entry |= {"gold": gold and gold.of(given.pair), "picture": _picture(alignment)}
            lines.write(_line(entry))
            shown += 1
    if not shown:
        raise InputError("there are no pairs to show")
    if gold and not gold.used:
        raise InputError("the gold has none of these pairs' source sentences")
    return _Packed(data.getvalue(), digest.hexdigest()[:24], shown, saved)


def _line(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _entry(alignment: Alignment, number: int, treebanks: tuple[str, str]) -> dict[str, Any]:
    """What the page needs to sort, count and save a pair. Attributes go along as XML."""
    pair, data = alignment.pair, alignment.links_to_dict()
    if not all(math.isfinite(value or 0) for value in (*data["scores"], alignment.confidence)):
        raise InputError(f"pair {number} has a score that is not a finite number")
    attributes = alignment.attributes or [
        {} if score is None else {"author": AUTHOR} for score in data["scores"]
    ]
    # Marked as not reviewed, predicted links never pass for training data.
    predicted = any(score is not None for score in data["scores"])
    return {
        "number": number,
        "words": [len(pair.source.words), len(pair.target.words)],
        "confidence": alignment.confidence,
        "reviewed": bool(alignment.reviewed) if predicted else alignment.reviewed,
        "sentences": elements.render(Alignment(pair, confidence=alignment.confidence), treebanks),
        "links": [
            (*nodes, kind, score, markup.attributes(own))
            for nodes, kind, score, own in zip(
                data["nodes"], data["kinds"], data["scores"], attributes
            )
        ],
        "notes": [(*note[:2], markup.attributes(note.attributes)) for note in alignment.notes],
        "ids": [pair.source.ids, pair.target.ids],
    }


def _picture(alignment: Alignment) -> str:
    """JSON within the JSON, which the page parses only when the pair is shown."""
    pair, places = alignment.pair, draw(alignment.pair)
    sides = [_side(pair.source, places.source), _side(pair.target, places.target)]
    return _line({"sides": sides, "band": places.band, "frame": places.frame}).decode()


def _side(tree: Tree, side: TreeDrawing) -> dict[str, Any]:
    return side._asdict() | {
        "id": tree.id,
        "direction": "rtl" if right_to_left(tree) else "ltr",
        "words": tree.words,
        "labels": tree.labels,
        "edges": ["" if edge == NO_LABEL else edge for edge in tree.edges],
        "parents": tree.parents.tolist(),
    }
