"""Alpino XML: a file of one or more <alpino_ds> elements, or a folder of such files."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from ..trees.tree import NO_LABEL, Details, Tree
from . import markup
from .files import AnyPath, Record, suffix
from .registry import TreeFormat, register

_STRUCTURE = {"id", "word", "cat", "pos", "rel"}


def files(folder: Path) -> list[Path]:
    """A file, or a folder's XML files in natural order, so that 2.xml comes before 10.xml."""
    if not folder.is_dir():
        return [folder]
    found = [p for p in folder.iterdir() if suffix(p) == ".xml" and p.name[0] != "."]
    if not found:
        raise InputError("the folder has no Alpino .xml files", folder)
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda m: m[0].zfill(20), path.name))


def records(path: AnyPath) -> Iterator[Record]:
    """One record a sentence, named after its file."""
    for file in files(Path(path)):
        name, number = re.sub(r"(?i)\.xml(\.gz)?$", "", file.name), 0
        for number, element in enumerate(markup.elements(file, "alpino_ds"), 1):
            id = name if element.getparent() is None else f"{name}.{number}"
            yield markup.record(element, file, f"s{id}" if id[:1].isdigit() else id)
        if not number:
            raise InputError("not Alpino XML: there is no <alpino_ds> element", file)


def parse(record: Record) -> Tree:
    """One sentence. A co-indexed node without words becomes a secondary edge."""
    nodes = list(markup.parse(record).iter("node"))
    ids = {node: f"{record.id}_{node.get('id', number)}" for number, node in enumerate(nodes)}
    words = [node for node in nodes if "word" in node.attrib]
    for word in words:
        if not markup.required(word, "begin", record.path, record.line).isdecimal():
            raise record.error("a word's 'begin' is not a number", word.sourceline - 1)
    words.sort(key=lambda word: word.get("begin").zfill(20))
    above = {ancestor for word in words for ancestor in word.iterancestors("node")}
    kept = words + [node for node in nodes if node in above and "word" not in node.attrib]
    place = {node: position for position, node in enumerate(kept)}
    indexed = {node.get("index"): node for node in kept if node.get("index")}
    details = Details()
    for node in nodes:
        if node in place:
            details.nodes[ids[node]] = {k: v for k, v in node.items() if k not in _STRUCTURE}
        elif node.get("index") in indexed and node.getparent() in place:
            shared = indexed[node.get("index")]
            details.secondary.append(
                (ids[shared], ids[node.getparent()], node.get("rel", NO_LABEL))
            )
    try:
        return Tree.build(
            [word.get("word") for word in words],
            [word.get("pos") or word.get("pt") or NO_LABEL for word in words]
            + [phrase.get("cat", NO_LABEL) for phrase in kept[len(words) :]],
            [place.get(node.getparent(), -1) for node in kept],
            edges=[node.get("rel", NO_LABEL) for node in kept],
            ids=[ids[node] for node in kept],
            id=record.id,
            details=details,
        )
    except InputError as error:
        raise record.error(error.cause) from error


register(
    TreeFormat(
        name="alpino",
        title="Alpino",
        claims=Path.is_dir,
        sign=r"(<.*)?<alpino_ds\b",
        records=records,
        parse=parse,
        files=files,
    )
)
