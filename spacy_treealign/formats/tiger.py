"""TIGER-XML treebanks."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import etree

from ..errors import InputError
from ..trees.tree import NO_LABEL, Details, Sentence, Tree
from . import declaring, graph, markup
from .files import AnyPath, Record, named_file, reading
from .graph import GLUED
from .registry import TreeFormat, TreeWriter, register

HEAD = markup.DECLARATION + "<corpus>\n<body>\n"
TAIL = "</body>\n</corpus>\n"

_START = re.compile(
    r"""<!--|<!\[CDATA\[|<\?|<s(?=[\s>/])[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>"""
)
_END = re.compile(r"<(?:/s\s*>|!--|!\[CDATA\[|\?)")
_INERT = {"<!--": "-->", "<![CDATA[": "]]>", "<?": "?>"}  # what holds no tags, and how it ends
_DECLARED = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_ID = re.compile(r"""\sid\s*=\s*(["'])(.*?)\1""")
_GLUED_BEFORE = ' space_after="no"'  # in the files of release 0.2.0
_OWN = {"t": ("id", "word", "pos", GLUED), "nt": ("id", "cat")}  # attributes that a tree holds
_ELEMENT = re.compile(r"<\w")
_EXTERNAL = re.compile(r"""<subcorpus\s[^>]*?\bexternal\s*=\s*(["'])(.*?)\1""")
_CHUNK = 1 << 18
_MAX_SENTENCE = 1 << 24  # characters


def records(path: AnyPath, within: tuple[Path, ...] = ()) -> Iterator[Record]:
    """Cut out each <s> element. What lies between them is checked as XML too.

    External subcorpora are read in their places. `within` has the files that include this one.
    """
    is_bare = True  # whether there has been no element around the sentences
    frame = etree.XMLPullParser(events=(), **markup.SAFE)
    text, position, line, number = "", 0, 1, 0
    with reading(path, _encoding(path)) as file:
        while True:
            start = _START.search(text, position)
            end = _end_of(start) if start else 0
            if start and end:
                between = text[position : start.start()]
                if not between.isspace():
                    _feed(frame, between, path, line, first=not number)
                    is_bare = is_bare and not _ELEMENT.search(between)
                    yield from _included(between, path, within)
                line += between.count("\n")
                element = text[start.start() : end]
                if start[0] not in _INERT:
                    number += 1
                    id = _ID.search(start[0])
                    yield Record(element, str(path), line, unescape(id[2]) if id else f"s{number}")
                line += element.count("\n")
                position = end
                continue
            more = file.read(_CHUNK)
            if start and (not more or len(text) - position > _MAX_SENTENCE):
                line += text.count("\n", position, start.start())
                cause = "is too large or never closed" if more else "is cut off"
                raise InputError(f"the element that starts here {cause}", path, line)
            if not more:
                break
            if len(text) - position > _MAX_SENTENCE:
                raise InputError("expected an <s> element, but none follows", path, line)
            text, position = text[position:] + more, 0
    _feed(frame, text[position:], path, line, first=not number)
    yield from _included(text[position:], path, within)
    try:
        if not (is_bare and number and not text[position:].strip()):
            frame.close()
    except etree.XMLSyntaxError as error:
        line += text.count("\n", position)
        raise InputError("the file is cut off: </corpus> is missing", path, line) from error


def _externals(text: str, path: AnyPath) -> Iterator[Path]:
    for match in _EXTERNAL.finditer(text):
        address = urlsplit(unescape(match[2]))
        if address.scheme not in ("", "file"):
            raise InputError(f"the subcorpus {match[2]!r:.80} is no file, and is not fetched", path)
        yield named_file(path, unquote(address.netloc + address.path))


def _included(text: str, path: AnyPath, within: tuple[Path, ...]) -> Iterator[Record]:
    for file in _externals(text, path):
        if file.resolve() in (*within, Path(path).resolve()):
            raise InputError(f"its subcorpus {file} includes it in turn", path)
        yield from records(file, (*within, Path(path).resolve()))


def files(path: Path) -> list[Path]:
    """The file, and the subcorpora that its start names."""
    with reading(path, _encoding(path), "replace") as file, suppress(InputError):
        return [path, *_externals(re.sub(r"(?s)<!--.*?-->", "", file.read(_CHUNK)), path)]
    return [path]


def _encoding(path: AnyPath) -> str:
    """The encoding by XML's rules, since sentences are cut out of the decoded text."""
    with reading(path, None) as file:
        start = file.read(256)
    if start[:2] in (b"<\0", b"\0<"):
        return "utf-16-le" if start[0] else "utf-16-be"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    declared = _DECLARED.match(start)
    name = declared[1].decode() if declared else "utf-8-sig"
    try:
        "".encode(name)
    except (LookupError, UnicodeError) as error:
        raise InputError(f"the declared encoding {name!r} is unknown", path, 1) from error
    return name


def _end_of(start: re.Match[str]) -> int:
    """Where a sentence, a comment or the like ends, or 0 if that has not been read yet."""
    text, end = start.string, start.end()
    if start[0] in _INERT:
        found = text.find(_INERT[start[0]], end)
        return found + len(_INERT[start[0]]) if found >= 0 else 0
    while end and not start[0].endswith("/>"):
        closing = _END.search(text, end)
        if closing is None or closing[0] not in _INERT:
            return closing.end() if closing else 0
        end = _end_of(closing)
    return end


def _feed(frame: etree.XMLPullParser, text: str, path: AnyPath, line: int, *, first: bool) -> None:
    if first and "<!ENTITY" in text:
        raise InputError(markup.ENTITIES, path, line + text.count("\n", 0, text.find("<!ENT")))
    try:
        frame.feed(text.encode())
    except etree.XMLSyntaxError as error:
        failure = markup.broken(error, path, 1)
        raise InputError(failure.cause, path, failure.line if first else line) from error


def node_ids(record: Record) -> Iterator[str]:
    """The ids in a record, found without parsing, so also in a broken one."""
    return (match[2] for match in _ID.finditer(record.text, record.text.find(">")))


def parse(record: Record) -> Tree:
    """The tree of one <s> element."""
    if _GLUED_BEFORE in record.text:
        record = record._replace(text=record.text.replace(_GLUED_BEFORE, f' {GLUED}="no"'))
    words, labels, parents, edges, ids, root, spaces, sound = graph.read(record)
    if not sound:
        _check_elements(record, ids)
    try:
        if not sound:
            Tree.build(words, labels, parents.tolist(), ids=ids)  # which names the fault
            raise InputError("two of its node ids cannot be told apart")
        sentence = Sentence(record.id, len(words), root, partial(_details, record))
        return Tree(words, labels, parents, edges, ids, (sentence,), spaces)
    except InputError as error:
        raise record.error(f"sentence {record.id}: {error.cause}") from error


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
    for node in sentence.iter("t", "nt"):
        own = _OWN[node.tag]
        if extra := {_plain(name): value for name, value in node.items() if name not in own}:
            details.nodes[node.get("id")] = extra
        details.secondary += [
            (node.get("id"), edge.get("idref", ""), edge.get("label", NO_LABEL))
            for edge in node.iter("secedge")
        ]
    return details


def render(forest: Tree) -> str:
    """One <s> element for each sentence."""
    return "".join(map(_render_sentence, forest.split()))


def _render_sentence(tree: Tree) -> str:
    sentence, quote = tree.sentences[0], markup.attributes
    details = sentence.details
    secondary: dict[str, str] = {}
    for one, other, label in details.secondary:
        edge = f"<secedge{quote({'idref': other, 'label': label})}/>"
        secondary[one] = secondary.get(one, "") + edge
    count, spaces = len(tree.words), tree.space_after
    words, labels, ids, edges = map(
        markup.escape_all, (tree.words, tree.labels, tree.ids, tree.edges)
    )
    children = tree.children if len(tree) > count else [[]] * count
    rows = []
    for node, (id, label) in enumerate(zip(ids, labels)):
        if node < count:
            tag, start = "t", f'<t id="{id}" word="{words[node]}" pos="{label}"'
            start += "" if spaces[node] else f' {GLUED}="no"'
        else:
            tag, start = "nt", f'<nt id="{id}" cat="{label}"'
        if extra := details.nodes.get(tree.ids[node]):
            start += quote({name: extra[name] for name in extra if name not in _OWN[tag]})
        inner = secondary.get(tree.ids[node], "")
        if children[node]:
            below = [f'<edge idref="{ids[own]}" label="{edges[own]}"/>' for own in children[node]]
            inner = "".join(below) + inner
        rows.append(f"{start}>{inner}</{tag}>\n" if inner else f"{start}/>\n")
    root = sentence.root or root_id(tree)
    body = "".join(
        (
            f"<graph{quote({'root': root})}>\n<terminals>\n",
            *rows[: len(tree.words)],
            "</terminals>\n<nonterminals>\n",
            *rows[len(tree.words) :],
            "</nonterminals>\n</graph>\n",
        )
    )
    own = {"id": sentence.id}
    return f"<s{quote(own | details.sentence | own)}>\n{body}</s>\n"


def root_id(tree: Tree) -> str:
    """The id of a sentence's widest root, or TreeAligner's virtual root if it has no words."""
    widest = max(tree.roots, key=lambda node: len(tree.leaves[node]), default=None)
    return f"{tree.id}_VROOT" if widest is None else tree.ids[widest]


FORMAT = register(
    TreeFormat(
        name="tiger",
        title="TIGER-XML",
        suffixes=(".xml", ".tiger"),
        sign=r"(<.*)?<(corpus|subcorpus|graph)\b",
        looseness=2,
        records=records,
        parse=parse,
        files=files,
        node_ids=node_ids,
        writer=TreeWriter(lambda tree: render(declaring.conforming(tree)), declaring.treebank),
    )
)
