"""A TIGER sentence's graph as a tree."""

import re
from functools import lru_cache, partial
from itertools import count
from sys import intern

from ...errors import InputError
from ...trees.tree import NO_LABEL, Details, Tree
from .. import declaring, markup
from ..files import Record
from ..markup import Element

GLUED = "spaceafter"  # our attribute of a word, "no" where the text has no space after it
OWN_ATTRIBUTES = {"t": ("id", "word", "pos", GLUED), "nt": ("id", "cat")}  # which a tree holds

_GLUED_BEFORE = "space_after"  # the name in the files of release 0.2.0


def parse(record: Record) -> Tree:
    """The tree of one <s> element."""
    sentence = _document(record)
    terminals, phrases = sentence.find_all("t"), sentence.find_all("nt")
    words = [word.attr("word") for word in terminals]
    ids = [node.attr("id") for node in terminals + phrases]
    labels = [intern(word.attr("pos") or NO_LABEL) for word in terminals]  # which trees then share
    labels += [intern(phrase.attr("cat") or NO_LABEL) for phrase in phrases]
    places, holders = dict(zip(ids, count())), dict(zip(phrases, count(len(words))))
    parents, edges = [-1] * len(ids), [NO_LABEL] * len(ids)
    is_sound = None not in places and None not in words
    for edge in sentence.find_all("edge"):
        if (parent := holders.get(edge.parent)) is not None:
            child = places.get(edge.attr("idref"))
            if child is None or parents[child] >= 0:
                is_sound = False
                break
            parents[child], edges[child] = parent, intern(edge.attr("label") or NO_LABEL)
    if not is_sound:
        _check_elements(record, ids)
    graph = sentence.find("graph")
    try:
        return Tree.build(
            words,
            labels,
            parents,
            edges=edges,
            ids=ids,
            id=record.id,
            root=None if graph is None else graph.attr("root") or None,
            details=partial(_details, record),
            spaces=_spaces(terminals) if "after" in record.text else None,
        )
    except InputError as error:
        raise record.error(f"sentence {record.id}: {error.cause}") from error


def _document(record: Record) -> Element:
    """turbohtml parses four times as fast as lxml, which is left to explain any fault."""
    import turbohtml

    try:
        return turbohtml.parse_xml(record.text)
    except turbohtml.HTMLParseError as failure:
        markup.parse(record)
        fault = failure.error
        raise record.error(f"the XML is broken ({fault.code})", fault.line - 1) from failure


def _spaces(terminals: list[Element]) -> list[bool] | None:
    marks = [word.attr(GLUED) or word.attr(_GLUED_BEFORE) for word in terminals]
    return [mark != "no" for mark in marks] if "no" in marks else None


def _check_elements(record: Record, ids: list[str]) -> None:
    """Raise for a missing attribute or a bad edge, with its line."""
    sentence, known, linked = markup.parse(record), set(ids), set()
    for node in sentence.iter("{*}t", "{*}nt", "{*}edge"):
        for name in {"t": ("id", "word"), "nt": ("id",), "edge": ("idref",)}[markup.name(node)]:
            markup.required(node, name, record.path, record.line)
    for edge in sentence.iterfind(".//{*}nt/{*}edge") if len(known) == len(ids) else ():
        if (child := edge.get("idref")) not in known or child in linked:
            fault = "already has a parent" if child in known else "is not in this sentence"
            cause = f"the edge points to node {child!r}, which {fault}"
            raise record.error(cause, edge.sourceline - 1)
        linked.add(child)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """A feature's name, without the ending that kept it from one of the other domain."""
    return re.sub(rf"(?<=[a-z]){declaring.PHRASES}$|(?<=^cat){declaring.WORDS}$", "", name)


def _details(record: Record) -> Details:
    sentence = markup.parse(record)
    details = Details({name: value for name, value in sentence.items() if name != "id"})
    for node in sentence.iter("{*}t", "{*}nt"):
        own = OWN_ATTRIBUTES[markup.name(node)]
        given = (item for item in node.items() if item != (_GLUED_BEFORE, "no"))
        if extra := {_plain(name): value for name, value in given if name not in own}:
            details.nodes[node.get("id")] = extra
        details.secondary += [
            (node.get("id"), edge.get("idref", ""), edge.get("label", NO_LABEL))
            for edge in node.iter("{*}secedge")
        ]
    return details
