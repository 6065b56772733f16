"""TIGER-XML treebanks."""

from .. import declaring
from ..registry import TreeFormat, TreeWriter, register
from .cutting import files, node_ids, records
from .reading import parse
from .writing import HEAD, TAIL, render

__all__ = ["FORMAT", "HEAD", "TAIL", "parse", "records", "render"]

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
