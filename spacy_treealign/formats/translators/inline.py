"""The text of a segment with inline tags, which TMX and XLIFF name alike."""

import re

from ..markup import Element, name

# These hold the original document's own codes, not text.
_PAIRED_CODES = {"bpt", "ept", "it", "bx", "ex", "sc", "ec"}
_LONE_CODES = {"ph", "ut", "x"}
_PLACEHOLDER = re.compile(r"[%$][\w$({]\S*|\{[^\\]*\}")
_DELETED = "x-sdl-deleted"  # a tracked change of Trados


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
