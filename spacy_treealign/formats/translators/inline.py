"""Text without its markup: the inline tags of TMX and XLIFF, and HTML within any text."""

import html
import re

from ..markup import Element, name

# These hold the original document's own codes, not text.
_PAIRED_CODES = {"bpt", "ept", "it", "bx", "ex", "sc", "ec"}
_LONE_CODES = {"ph", "ut", "x"}
_PLACEHOLDER = re.compile(r"[%$][\w$({]\S*|\{[^\\]*\}")
_DELETED = "x-sdl-deleted"  # a tracked change of Trados
_TAG = re.compile(r"<(/?)([\w:-]+)(?:\s[^<>]*?)?(/?)>")
_ENTITY = re.compile(r"&#?\w+;")
_BREAKS = {"br", "p", "div", "li", "ul", "ol", "tr", "td", "th", "hr", "img", "h1", "h2", "h3"}


def without_html(text: str) -> str:
    """Drop tags that close, and line breaks. A lone `<file>` is a placeholder, and stays."""
    if "<" in text:
        closed = {tag[2] for tag in _TAG.finditer(text) if tag[1] or tag[3]}

        def shown(tag: re.Match[str]) -> str:
            if tag[2].lower() in _BREAKS or tag[3]:
                return " "
            return "" if tag[2] in closed or '="' in tag[0] else tag[0]

        text = _TAG.sub(shown, text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def text_of(element: Element) -> str:
    """What a reader of the finished document sees. A placeholder such as `%s` stays."""
    return (element.text or "") + "".join(_shown(child) + (child.tail or "") for child in element)


def _shown(element: Element) -> str:
    if name(element) in _PAIRED_CODES or element.get("mtype") == _DELETED:
        return ""
    if name(element) in _LONE_CODES:
        codes = element.text, *map(element.get, ("equiv-text", "equiv", "disp"))
        # Any other code may be a line break or a picture, which keeps two words apart.
        return next((code for code in codes if code and _PLACEHOLDER.fullmatch(code)), " ")
    return text_of(element)
