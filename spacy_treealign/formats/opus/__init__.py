"""OPUS as it is distributed, and the XCES and id files of Uplug, Moses and OpusTools."""

from functools import partial

from ..archives import is_archive
from ..registry import PairFormat, register
from . import documents, links, moses, xces

__all__ = ["documents", "links", "moses", "xces"]

register(
    PairFormat(
        name="xces-links",
        title="XCES links",
        sign=r"(<.*)?<(cesAlign|linkGrp)\b",
        open=partial(documents.open_links, read=links.xces_links),
    )
)
register(
    PairFormat(
        name="sentence-ids",
        title="Moses ids",
        # Ids have digits, unlike the header of a table or the first row of a glossary.
        sign=r"(#[^\n]*\n)*(?=[^\n]*\d)(\S+(\t[^\t\n]*){1,4}|\S*\d +\S*\d)[ \t\r]*(\n|$)",
        looseness=2,
        open=partial(documents.open_links, read=links.id_links),
    )
)
register(PairFormat(name="moses-zip", title="a Moses zip", claims=is_archive, open=moses.open_zip))
