"""A TIGER file cut into sentences, so that workers parse them and a broken one spoils no other."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import etree

from ...errors import InputError
from .. import markup
from ..files import AnyPath, Record, named_file, reading

_START = re.compile(
    r"""<!--|<!\[CDATA\[|<\?|<s(?=[\s>/])[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>"""
)
_END = re.compile(r"<(?:/s\s*>|!--|!\[CDATA\[|\?)")
_INERT = {"<!--": "-->", "<![CDATA[": "]]>", "<?": "?>"}  # what holds no tags, and how it ends
_DECLARED = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_ID = re.compile(r"""\sid\s*=\s*(["'])(.*?)\1""")
_ELEMENT = re.compile(r"<\w")
_EXTERNAL = re.compile(r"""<subcorpus\s[^>]*?\bexternal\s*=\s*(["'])(.*?)\1""")
_CHUNK = 1 << 18
_MAX_SENTENCE = 1 << 24  # characters


def records(path: AnyPath, within: tuple[Path, ...] = ()) -> Iterator[Record]:
    """Cut out each <s> element. What lies between them is checked as XML too.

    External subcorpora are read in their places. `within` has the files that include this one.
    """
    is_bare = True  # whether there has been no element around the sentences
    frame = etree.XMLPullParser(events=("start-ns",), **markup.SAFE)
    namespaces: dict[str, str] = {}  # declared around the sentences, by prefix
    text, position, line, number = "", 0, 1, 0
    with reading(path, _encoding(path)) as file:
        while True:
            start = _START.search(text, position)
            end = _end_of(start) if start else 0
            if start and end:
                between = text[position : start.start()]
                if not between.isspace():
                    _feed(frame, between, path, line, first=not number)
                    namespaces.update(own for _, own in frame.read_events() if own[0])
                    is_bare = is_bare and not _ELEMENT.search(between)
                    yield from _included(between, path, within)
                line += between.count("\n")
                element = text[start.start() : end]
                if start[0] not in _INERT:
                    number += 1
                    id = _ID.search(start[0])
                    whole = _declaring(element, start[0], namespaces) if namespaces else element
                    yield Record(whole, str(path), line, unescape(id[2]) if id else f"s{number}")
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


def _declaring(sentence: str, start_tag: str, namespaces: dict[str, str]) -> str:
    """The sentence, with the declarations that it needs to be parsed alone."""
    missing = (
        f' xmlns:{prefix}="{markup.escape(address)}"'
        for prefix, address in namespaces.items()
        if f"{prefix}:" in sentence and not re.search(rf"xmlns:{re.escape(prefix)}\s*=", start_tag)
    )
    return f"<s{''.join(missing)}{sentence.removeprefix('<s')}"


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
