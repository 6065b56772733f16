"""JSON Lines: one pair a line, with its trees and links."""

import json
import math
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import get_args

import numpy as np

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import Direction, TreePair
from .files import AnyPath, Record, beginning, loose_lines, suffix
from .pairing import RecordPairs
from .registry import PairFormat, register
from .writers import Renderer, Writer

VERSION = 1

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def records(path: AnyPath) -> Iterator[Record]:
    return (Record(text, str(path), line) for line, text in loose_lines(path) if text)


def parse(record: Record) -> Alignment:
    record.check_text()
    try:
        data = json.loads(record.text)
        if not isinstance(data, dict) or type(data.get("version")) is not int:
            raise InputError(f'expected one object a line, with "version": {VERSION}')
        if data["version"] > VERSION:
            raise InputError(f"format version {data['version']} needs a newer spacy_treealign")
        pair, links = TreePair.from_dict(data), data["links"]
        source_language, target_language = data.get("languages", pair.languages)
        pair.languages = source_language, target_language
        sources, targets = pair.source.index, pair.target.index
        data |= {
            "nodes": [(sources[link["source_id"]], targets[link["target_id"]]) for link in links],
            "scores": [link["score"] for link in links],
            "kinds": [link["kind"] for link in links],
            "attributes": [link.get("attributes", {}) for link in links],
        }
        return _checked(Alignment.links_from_dict(pair, data))
    except InputError as error:
        raise record.error(error.cause) from error
    except json.JSONDecodeError as error:
        raise record.error(f"not JSON at column {error.colno}: {error.msg}") from error
    except _MALFORMED as error:
        raise record.error(f"not an aligned pair ({type(error).__name__}: {error})") from error


def _checked(alignment: Alignment) -> Alignment:
    """Other programs write these files too, so hold each value to its type."""
    texts = [*alignment.kinds, *alignment.pair.languages]
    tables = [*(alignment.attributes or ()), *(note.attributes for note in alignment.notes)]
    whole = [index for note in alignment.notes for index in note[:2]]
    for tree in (alignment.pair.source, alignment.pair.target):
        texts += [*tree.words, *tree.labels, *tree.edges, *tree.ids]
        lengths = [sentence.length for sentence in tree.sentences]
        whole += lengths
        for sentence in tree.sentences:
            texts += [sentence.id, sentence.root or "", *chain(*sentence.details.secondary)]
            tables += [sentence.details.sentence, *sentence.details.nodes.values()]
        if not lengths or min(lengths) < 0:
            raise InputError("a tree needs sentences, with lengths of 0 or more")
        owners = np.repeat(range(len(lengths)), lengths)
        if lengths[1:] and any(owners[leaves[0]] != owners[leaves[-1]] for leaves in tree.leaves):
            raise InputError(f"a phrase of {tree.id} spans two sentences")
        if len(tree.index) < len(tree):
            raise InputError(f"a node id occurs twice in {tree.id}")
    "".join(chain(texts, *tables, *(table.values() for table in tables))).encode()
    if not (
        all(type(number) is int for number in whole)
        and alignment.scores.ndim == 1
        and not np.isinf(alignment.scores).any()
        and (alignment.confidence is None or math.isfinite(alignment.confidence))
        and alignment.reviewed in (None, True, False)
        and all(links.direction in get_args(Direction) for links in alignment.pair.word_links)
    ):
        raise InputError("a position, score, confidence, review mark or direction is not valid")
    return alignment


class JsonRenderer(Renderer):
    holds_word_links = True

    def text(self, alignment: Alignment) -> str:
        links = alignment.records()
        for link, attributes in zip(links, alignment.attributes or ()):
            if attributes:
                link["attributes"] = attributes
        rest = {name: getattr(alignment, name) for name in ("confidence", "reviewed", "notes")}
        rest["languages"] = alignment.pair.languages
        data = {"version": VERSION, "links": links} | rest | alignment.pair.to_dict()
        return json.dumps(data, ensure_ascii=False) + "\n"


def _claims(path: Path) -> bool:
    """By its name too, so that a bad first line is reported as one."""
    return suffix(path) == ".jsonl" and bool(beginning(path))


register(
    PairFormat(
        name="jsonl",
        title="JSON Lines",
        suffixes=(".jsonl",),
        claims=_claims,
        sign=r'\{\s*"',
        by_hand=('"reviewed": ?true', '"rejected"', '"score": ?null'),
        open=partial(RecordPairs, records=records, parse=parse),
        writer=partial(Writer, renderer=JsonRenderer()),
    )
)
