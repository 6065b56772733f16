"""The commands that draw alignments, and join the corrections made in pages."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from .console import counted, print_json, print_table, remark
from .options import First, Force, Json, Last, Links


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
    edge_labels: Annotated[
        bool, Option("--edge-labels", help="Label a picture's branches. A page has a switch.")
    ] = False,
) -> None:
    """Make a page for browsing and correcting links, or a picture of one pair.

    The page needs no server or network. It saves corrections as TreeAligner XML, for `train` and
    `align --keep-links`.
    """
    from ..corpus.reading import read_links
    from ..formats.files import refuse_overwrite
    from ..view import write_page
    from ..view.picture import save_svg

    suffix = output.suffix.lower()
    if suffix not in (".html", ".htm", ".svg"):
        raise InputError("end the name in .html for a page, or in .svg for a picture", output)
    if pair and (first != 1 or last is not None):
        raise InputError("give either --pair, or --from and --to")
    corpus = read_links(links, first=pair or first, last=pair or last)
    if suffix == ".svg":
        if gold:
            raise InputError("--gold needs a page: end the name in .html", output)
        if corpus.selected() > 1:
            raise InputError(
                f"a picture shows one pair. Choose it with --pair 1 to {corpus.count()}."
            )
        refuse_overwrite(output, corpus.files)
        (alignment,) = corpus
        save_svg(alignment, output, edge_labels=edge_labels)
        remark(f"Wrote {output}.")
        return
    shown = write_page(output, corpus, gold=read_links(gold) if gold else None)
    remark(f"Wrote {output} with {counted(shown, 'pair')}. Open it in a browser.")
    if shown < corpus.count():
        remark(f"It saves these pairs only. `merge --base {links}` puts them back with the rest.")


def merge(
    files: Annotated[
        list[Path], Argument(metavar="LINKS...", help="Corrected links, such as pages save.")
    ],
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="The joined links, such as all.xml.")
    ],
    base: Annotated[
        Path | None,
        Option(metavar="LINKS", help="The file that was corrected. Its other pairs are kept."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Join people's corrections, list their conflicts, and say how far they agree.

    A link in conflict becomes a note, and its pair is not marked as reviewed. `view` shows those.
    """
    from ..corpus.merging import merge_files

    report = merge_files(files, output, base=base, force=force)
    if as_json:
        print_json(report)
    else:
        for rows in filter(None, (report["conflicts"], report["agreement"])):
            print_table([name.replace("_", " ") for name in rows[0]], ([*r.values()] for r in rows))
            print()
    conflicts = len(report["conflicts"])
    remark(
        f"Wrote {output} with {counted(report['pairs'], 'pair')}, {report['reviewed']:,} reviewed, "
        f"and {counted(conflicts, 'conflict')}." + " Settle those with `view`." * bool(conflicts)
    )


COMMANDS = (view, merge)
