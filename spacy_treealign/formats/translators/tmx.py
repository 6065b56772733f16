"""TMX, the exchange format of translation memories."""

from collections.abc import Iterator
from pathlib import Path

from ...errors import InputError
from ..markup import elements
from .inline import text_of
from .segments import Segment, register_segments, same_language

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def segments(path: Path) -> Iterator[Segment]:
    """Each translation unit, with the header's source language first."""
    source, number = "", 0
    for element in elements(path, "header", "tu"):
        if element.tag.endswith("header"):
            source = element.get("srclang", "")
            continue
        number += 1
        texts: dict[str, str] = {}
        for variant in element.iterchildren("{*}tuv"):
            language = variant.get(_XML_LANG) or variant.get("lang")  # the latter in TMX 1.1
            if not language:
                raise InputError("<tuv> lacks its 'xml:lang' attribute", path, variant.sourceline)
            texts.setdefault(language, "".join(map(text_of, variant.iterchildren("{*}seg"))))
        order = sorted(texts, key=lambda code: (code != source, not same_language(code, source)))
        id = element.get("tuid") or str(number)
        yield Segment(id, {code: texts[code] for code in order}, element.sourceline)


register_segments(segments, name="tmx", title="TMX", endings=(".tmx",), sign=r".{0,2000}?<tmx[\s>]")
