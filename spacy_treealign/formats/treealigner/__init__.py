"""Stockholm TreeAligner XML: links between the nodes of two treebanks."""

from ..registry import PairFormat, register
from .fitting import open_links
from .writing import LinkWriter

register(
    PairFormat(
        name="treealigner",
        title="TreeAligner XML",
        suffixes=(".xml",),
        sign=r"(<.*)?<treealign\b",
        open=open_links,
        by_hand=('="true"', r"<align\s(?![^>]*prob=)"),
        writer=LinkWriter,
    )
)
