"""TIGER-XML as the Stockholm TreeAligner and Lingua-Align need it.

Both find a node's sentence before the first underscore of its id, and the TreeAligner takes word
order from the number after it. It also wants every feature and edge label declared, with names
of letters only, each for either words or phrases.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from ..trees.tree import NO_LABEL, Tree, default_ids
from . import markup

ORIGINAL_ID = "origid"  # the attribute of a sentence or node whose id had to change
PHRASES, WORDS = "NT", "T"  # TIGER's domains, which also end a name that the other one has taken

_BASIC = ((b"t", b"word"), (b"t", b"pos"), (b"nt", b"cat"))
_BLOCK = 1 << 20  # bytes
_VALUE = re.compile(rb'="[^"]*"')
_START = re.compile(rb"^<(t|nt) ([^>/]*)", re.MULTILINE)
_EDGE = re.compile(rb'<(edge|secedge) idref="[^"]*" label="([^"]*)"')


def conforming(forest: Tree) -> Tree:
    """The forest with ids that those programs understand, which most treebanks have already."""
    trees = forest.split()
    if all(map(_conforms, trees)):
        return forest
    return Tree.join([tree if _conforms(tree) else _renumbered(tree) for tree in trees])


def _conforms(tree: Tree) -> bool:
    id, words = tree.id, len(tree.words)
    return (
        "_" not in id
        and tree.ids[:words] == default_ids(id, words, 0)
        and all(own.startswith(f"{id}_") for own in tree.ids[words:])
    )


def _renumbered(tree: Tree) -> Tree:
    id, words = tree.id.replace("_", "-"), len(tree.words)
    ids = [id + own.removeprefix(tree.id) for own in tree.ids]
    is_renamed = _conforms(replace(tree, ids=ids, sentences=(replace(tree.sentences[0], id=id),)))
    new = dict(zip(tree.ids, ids if is_renamed else default_ids(id, words, len(tree) - words)))
    renamed = tree.renamed(lambda own: new.get(own, own))
    sentence = renamed.sentences[0]
    sentence.id, details = id, sentence.details
    if id != tree.id:
        details.sentence = {ORIGINAL_ID: tree.id} | details.sentence
    for old in () if is_renamed else tree.ids:
        details.nodes[new[old]] = {ORIGINAL_ID: old} | details.nodes.get(new[old], {})
    return renamed


@contextmanager
def treebank(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """A file for rendered sentences. They reach `file` under a head that declares what they use."""
    with TemporaryFile() as body:
        yield body
        features = dict.fromkeys(_BASIC)
        labels = {(b"edge", NO_LABEL.encode())}
        for block in _blocks(body):
            labels.update(_EDGE.findall(block))
            for tag, names in sorted(set(_START.findall(_VALUE.sub(b"", block)))):
                features.update(dict.fromkeys((tag, name) for name in names.split()[1:]))
        declared = _names(list(features))
        file.write(_head(declared, labels))
        for block in _blocks(body):
            for (tag, name), new in declared.items():
                if new != name:
                    start = rb'(?m)^(<%b(?: [^=]*="[^"]*")*? )%b=' % (tag, re.escape(name))
                    block = re.sub(start, rb"\1%b=" % new, block)
            file.write(block)
        file.write(b"</body>\n</corpus>\n")


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return map(b"".join, iter(partial(file.readlines, _BLOCK), []))


def _names(features: list[tuple[bytes, bytes]]) -> dict[tuple[bytes, bytes], bytes]:
    """What to call each element's attribute. Names that are fine go first, and so stay."""
    names, taken = {}, {b"id"}
    rest = sorted(features[len(_BASIC) :], key=lambda own: (not own[1].isalpha(), own[0] != b"t"))
    for tag, name in (*_BASIC, *rest):
        new = re.sub(rb"[^A-Za-z]", b"", name) or b"feature"
        while new.lower() in taken or (new != name and (tag, new) in features):
            new += (WORDS if tag == b"t" else PHRASES).encode()
        names[tag, name] = new
        taken.add(new.lower())
    return names


def _head(names: dict[tuple[bytes, bytes], bytes], labels: set[tuple[bytes, bytes]]) -> bytes:
    rows = [markup.DECLARATION.encode(), b'<corpus id="corpus">\n<head>\n<annotation>\n']
    for (tag, _), name in names.items():
        domain = WORDS if tag == b"t" else PHRASES
        rows.append(b'<feature name="%b" domain="%b"/>\n' % (name, domain.encode()))
    for kind in (b"edge", b"secedge"):
        values = (b'<value name="%b"/>\n' % label for own, label in sorted(labels) if own == kind)
        rows += [b"<%blabel>\n" % kind, *values, b"</%blabel>\n" % kind]
    return b"".join([*rows, b"</annotation>\n</head>\n<body>\n"])
