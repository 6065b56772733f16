"""The command that draws alignments."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import InputError
from .console import remark
from .options import First, Last, Links


def view(
    links: Links,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="FILE", help="A page (.html), or one pair's picture (.svg)."
        ),
    ],
    gold: Annotated[
        Path | None,
        Option(metavar="LINKS", help="Mark links as right, wrong or missed against these."),
    ] = None,
    first: First = 1,
    last: Last = None,
    pair: Annotated[int | None, Option(metavar="N", min=1, help="Only this pair, from 1.")] = None,
) -> None:
    """Make a page for browsing and correcting links, or a picture of one pair.

    The page needs no server or network. It saves corrections as TreeAligner XML, for `train` and
    `align --keep-links`.
    """
    from ..corpus import read_corpus
    from ..formats.files import refuse_overwrite
    from ..view import write_page

    suffix = output.suffix.lower()
    if suffix not in (".html", ".htm", ".svg"):
        raise InputError("end the name in .html for a page, or in .svg for a picture", output)
    if pair and (first != 1 or last is not None):
        raise InputError("give either --pair, or --from and --to")
    corpus = read_corpus(links, first=pair or first, last=pair or last)
    if suffix == ".svg":
        if gold:
            raise InputError("--gold needs a page: end the name in .html", output)
        if corpus.selected() > 1:
            raise InputError(
                f"a picture shows one pair. Choose it with --pair 1 to {corpus.count()}."
            )
        refuse_overwrite(output, corpus.files)
        (alignment,) = corpus
        alignment.to_svg(output)
        remark(f"Wrote {output}.")
        return
    shown, left_out, treebanks = write_page(
        output,
        corpus,
        gold=read_corpus(gold) if gold else None,
    )
    remark(f"Wrote {output} with {shown:,} pair{'s' * (shown != 1)}. Open it in a browser.")
    if treebanks:
        remark(f"Keep {' and '.join(map(str, treebanks))}: saved corrections point to these trees.")
    if left_out:
        remark(
            f"The input is too large to go along: saving leaves out its other {left_out:,} pairs."
        )


COMMANDS = (view,)
