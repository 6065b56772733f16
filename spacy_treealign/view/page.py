"""The self-contained page for browsing, comparing and correcting links."""

from __future__ import annotations

import base64
import gzip
import hashlib
import io
import json
import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from ..alignment import AUTHOR, Alignment
from ..corpus import Corpus
from ..errors import InputError
from ..formats import markup, treealigner
from ..formats.files import AnyPath, refuse_overwrite, replacing
from ..tree import NO_LABEL, Tree
from .gold import Gold
from .layout import Side, layout, right_to_left
from .picture import static
from .treebanks import Treebanks

MAX_PAIRS = 20_000
_SCRIPTS = (
    "links.js",
    "edits.js",
    "saving.js",
    "picture.js",
    "panels.js",
    "page.js",
    "controls.js",
)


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
    progress: Callable[[Iterable[Alignment]], Iterable[Alignment]] = iter,
) -> Written:
    """Write a page that needs no server or network, and saves corrections as TreeAligner XML.

    `origin` is the corpus that the trees came from, so that saved links can point to its
    treebanks. Of a `Corpus`, the pairs from `first` to `last` are shown and all are saved.
    """
    path, start, first, last, left_out = Path(path), 1, 1, None, 0
    if isinstance(alignments, Corpus):
        origin, first, last = origin or alignments, alignments.first, alignments.last
        if alignments.selected() > MAX_PAIRS:
            raise _too_many(origin)
        if alignments.count() > MAX_PAIRS or not alignments.selected():
            start, left_out = first, alignments.count() - alignments.selected()
        elif alignments.selected() < alignments.count():
            origin = alignments = replace(alignments, first=1, last=None, leftovers=[], problems=[])
    inputs = [
        file for corpus in (origin, gold) if isinstance(corpus, Corpus) for file in corpus.files
    ]
    refuse_overwrite(path, inputs)
    treebanks, truth = Treebanks(path, origin), None if gold is None else Gold(gold)

    # The browser stores edits under a digest of the pairs shown, and so apart from other pages'.
    data, digest, shown = io.BytesIO(), hashlib.sha256(), 0
    with gzip.GzipFile(fileobj=data, mode="wb", compresslevel=4, mtime=0) as lines:
        for number, given in enumerate(progress(alignments), start):
            alignment = treebanks.add(given, number)
            if not first <= number <= (last or number):
                lines.write(_line({"xml": treealigner.render(alignment, treebanks.ids)}))
                continue
            if (shown := shown + 1) > MAX_PAIRS:
                raise _too_many(origin)
            entry, pair = _entry(alignment, number, treebanks.ids), alignment.pair
            trees = [(tree.words, tree.labels, tree.ids) for tree in (pair.source, pair.target)]
            digest.update(_line([entry, trees]))
            entry |= {"gold": truth and truth.of(given.pair), "picture": _picture(alignment)}
            lines.write(_line(entry))
    if not shown:
        raise InputError("there are no pairs to show")
    if truth and not truth.used:
        raise InputError("the gold has none of these pairs' source sentences")

    name = origin.name.name if origin else path.name
    stem = re.sub(r"(?i)(\.corrected)?\.\w+(\.gz)?$", "", name)
    part = f".{first}-{first + shown - 1}" if left_out else ""
    with ExitStack() as stack:
        file = stack.enter_context(replacing(path))
        copies = treebanks.write(stack, inputs)
        about = {
            "digest": digest.hexdigest()[:24],
            "saveAs": f"{stem}{part}.corrected.xml",
            "leftOut": left_out,
            "treebanks": treebanks.ids,
            "frame": treebanks.frame(),
            "author": AUTHOR,
        }
        page = Template(static("page.html")).substitute(
            title=markup.escape(name),
            style=static("picture.css") + static("page.css"),
            script="\n".join(map(static, _SCRIPTS)),
            about=markup.escape(json.dumps(about)),
            pairs=base64.b64encode(data.getbuffer()).decode(),
        )
        file.write(page.encode())
    return Written(shown, left_out, copies)


def _too_many(origin: Corpus | None) -> InputError:
    cause = f"a page shows {MAX_PAIRS:,} pairs at most. Choose some with --from and --to."
    return InputError(cause, origin.name if origin else None)


def _line(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _entry(alignment: Alignment, number: int, treebanks: tuple[str, str]) -> dict[str, Any]:
    """What the page needs to sort, count and save a pair. Attributes go along as XML."""
    pair, data = alignment.pair, alignment.links_to_dict()
    attributes = alignment.attributes or [
        {} if score is None else {"author": AUTHOR} for score in data["scores"]
    ]
    # Marked as not reviewed, predicted links never pass for training data.
    predicted = any(score is not None for score in data["scores"])
    return {
        "number": number,
        "words": [len(pair.source.words), len(pair.target.words)],
        "confidence": alignment.confidence,
        "reviewed": alignment.reviewed or False if predicted else alignment.reviewed,
        "sentences": treealigner.render(
            Alignment(pair, confidence=alignment.confidence), treebanks
        ),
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
    pair, places = alignment.pair, layout(alignment.pair)
    sides = [_side(pair.source, places.source), _side(pair.target, places.target)]
    return _line({"sides": sides, "band": places.band, "frame": places.frame}).decode()


def _side(tree: Tree, side: Side) -> dict[str, Any]:
    return side._asdict() | {
        "id": tree.id,
        "direction": "rtl" if right_to_left(tree) else "ltr",
        "words": tree.words,
        "labels": tree.labels,
        "edges": ["" if edge == NO_LABEL else edge for edge in tree.edges],
        "parents": tree.parents.tolist(),
    }
