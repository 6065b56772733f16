"""JSON Lines: one pair a line, with its trees and links."""

import json
from collections.abc import Iterator

from ..alignment import Alignment, TreePair
from ..errors import InputError
from .files import AnyPath, Record, lines

VERSION = 1


def records(path: AnyPath) -> Iterator[Record]:
    return (Record(text, str(path), line) for line, text in lines(path) if text)


def parse(record: Record) -> Alignment:
    try:
        data = json.loads(record.text)
        if data["version"] > VERSION:
            raise InputError(f"format version {data['version']} needs a newer spacy_treealign")
        pair, links = TreePair.from_dict(data), data["links"]
        sources, targets = pair.source.index, pair.target.index
        data |= {
            "nodes": [(sources[link["source_id"]], targets[link["target_id"]]) for link in links],
            "scores": [link["score"] for link in links],
            "kinds": [link["kind"] for link in links],
            "attributes": [link.get("attributes", {}) for link in links],
        }
        return Alignment.links_from_dict(pair, data)
    except InputError as error:
        raise record.error(error.cause) from error
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise record.error(f"not an aligned pair ({type(error).__name__}: {error})") from error


def render(alignment: Alignment) -> str:
    links = alignment.records()
    for link, attributes in zip(links, alignment.attributes or ()):
        if attributes:
            link["attributes"] = attributes
    rest = {name: getattr(alignment, name) for name in ("confidence", "reviewed", "notes")}
    data = {"version": VERSION, "links": links} | rest | alignment.pair.to_dict()
    return json.dumps(data, ensure_ascii=False) + "\n"
