"""Stockholm TreeAligner XML: links between the nodes of two treebanks."""

from ..registry import PairFormat, register
from .reading import LinkedPairs
from .writing import LinkWriter

register(
    PairFormat(
        name="treealigner",
        title="TreeAligner XML",
        suffixes=(".xml",),
        sign=r"(<.*)?<treealign\b",
        open=LinkedPairs,
        writer=LinkWriter,
    )
)
