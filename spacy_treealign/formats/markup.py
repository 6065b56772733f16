"""XML that neither fetches nor expands anything, and text that stays text in XML."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from lxml import etree

from ..errors import InputError
from .files import AnyPath, Record, reading

Element = Any  # lxml has no type information of its own
SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}
_PARSER = etree.XMLParser(remove_blank_text=True, collect_ids=False, **SAFE)
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
ENTITIES = "the file declares XML entities, which are not expanded. Write the characters instead."

_FAULTS = {
    code: name.partition("_")[2] for name, code in vars(etree.ErrorTypes).items() if name.isupper()
}
_LATE_DECLARATION = re.compile(rb"\A(\xef\xbb\xbf|)(\s+)(<\?xml\s[^>]*>)")
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {
    character: f"&#{ord(character)};" for character in "\t\n\r"
}
_SPECIAL = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')


def escape(text: str) -> str:
    """Text for an element or a double-quoted attribute. What XML cannot hold becomes U+FFFD."""
    if text.isalnum():
        return text
    return _SPECIAL.sub(lambda match: _ESCAPES.get(match[0], "\ufffd"), text)


def escape_all(texts: list[str]) -> list[str]:
    """`escape` for many texts that seldom need it."""
    joined = "".join(texts)
    is_plain = joined.isprintable() and not any(map(joined.__contains__, _ESCAPES))
    return texts if is_plain else list(map(escape, texts))


def attributes(values: Mapping[str, str]) -> str:
    """Attributes for a start tag, each with its leading space."""
    return "".join([f' {_name(name)}="{escape(value)}"' for name, value in values.items()])


@lru_cache(maxsize=1024)
def _name(name: str) -> str:
    name = name.replace("{http://www.w3.org/XML/1998/namespace}", "xml:")
    return name if re.fullmatch(r"(xml:)?[^\W\d][\w.-]*", name) else "_" + re.sub(r"\W", "_", name)


def broken(error: etree.XMLSyntaxError, path: AnyPath, first_line: int) -> InputError:
    """Our error for XML whose first line is `first_line` of the file."""
    # libxml2's own text counts lines from the start of what it was given, so its code is named.
    cause = _FAULTS.get(error.code, "fault").lower().replace("_", " ")
    line = first_line + max(error.lineno or 1, 1) - 1
    return InputError(f"the XML is broken or cut off ({cause})", path, line)


def elements(path: AnyPath, *tags: str) -> Iterator[Element]:
    """Stream a file's elements with these names. Each is emptied once the next is asked for."""
    with reading(path, None) as file:
        # XML allows no blank lines before its declaration. Put after it, they still count.
        start = [_LATE_DECLARATION.sub(rb"\1\3\2", file.read(4096))]
        source = SimpleNamespace(read=lambda size: start.pop() if start else file.read(size))
        stream = etree.iterparse(source, tag=[f"{{*}}{tag}" for tag in tags], **SAFE)
        try:
            for number, (_, element) in enumerate(stream):
                dtd = None if number else element.getroottree().docinfo.internalDTD
                if dtd is not None and dtd.entities():
                    raise InputError(ENTITIES, path, 1)
                yield element
                element.clear()
                for above in (element, *element.iterancestors()):
                    while above.getprevious() is not None:
                        del above.getparent()[0]
        except etree.XMLSyntaxError as error:
            raise broken(error, path, 1) from error
        # Where a DTD might define an entity, libxml2 only warns, and drops it from the text.
        for entry in stream.error_log.filter_types(etree.ErrorTypes.WAR_UNDECLARED_ENTITY):
            raise InputError(f"{entry.message}, and DTDs are not read", path, entry.line)


def name(element: Element) -> str:
    """An element's name without its namespace."""
    return element.tag.rpartition("}")[2]


def required(element: Element, attribute: str, path: AnyPath, first_line: int = 1) -> str:
    """An attribute that must be there."""
    value = element.get(attribute)
    if value is None:
        line = first_line + element.sourceline - 1
        raise InputError(f"<{name(element)}> lacks its {attribute!r} attribute", path, line)
    return value


def record(element: Element, path: AnyPath, id: str) -> Record:
    """An element as a record, for `parse` to take up again."""
    text = etree.tostring(element, encoding="unicode", with_tail=False)
    return Record(text, str(path), element.sourceline, id)


def parse(record: Record) -> Element:
    """The element that a record holds."""
    try:
        return etree.fromstring(record.text, _PARSER)
    except etree.XMLSyntaxError as error:
        raise broken(error, record.path, record.line) from error
