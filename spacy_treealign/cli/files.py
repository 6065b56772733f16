"""The commands that work on files alone: convert and check."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from ..errors import InputError
from . import options
from .console import (
    counted,
    print_json,
    print_table,
    printable,
    remark,
    remark_left_out,
    remark_skipped,
)

Input = Annotated[
    Path | None,
    Argument(metavar="[FILE]", help="A file of pairs or one treebank, in any format that we read."),
]
_OUTPUT = (
    "For pairs: .xml (TreeAligner), .jsonl, .spacy, .align (Pharaoh) or .dublin. "
    "For one treebank: .xml or .tiger (TIGER-XML), .penn or .mrg. Add .gz to compress."
)
_FORMAT = "treealigner, jsonl, spacy, pharaoh, dublin, tiger or penn, whatever the file's name."


def convert(
    context: Context,
    file: Input = None,
    *,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help=_OUTPUT)],
    format: Annotated[str | None, Option(metavar="NAME", help=_FORMAT)] = None,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    one_based: options.OneBased = False,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    first: options.First = 1,
    last: options.Last = None,
    skip_bad: options.SkipBad = False,
    force: options.Force = False,
) -> None:
    """Write pairs with their links, or one treebank, in another format."""
    reading = options.reading(context)
    from ..corpus import writer_for
    from ..corpus.converting import convert_corpus, convert_treebank
    from ..corpus.corrections import refuse_loss
    from ..corpus.reading import read_any
    from ..formats.treebank import Treebank

    found = read_any(file, **reading)
    if not force:
        refuse_loss(output, () if isinstance(found, Treebank) else found.sound([]), gold=False)
    skipped: list[InputError] | None = [] if skip_bad else None
    if isinstance(found, Treebank):
        what = "tree"
        count = convert_treebank(
            found, output, format=format, first=first, last=last, skipped=skipped
        )
    else:
        what = "pair"
        writer = writer_for(output, found, format, same_links=True)
        count = convert_corpus(found, writer, skipped=skipped)
        if writer.remark:
            remark(writer.remark)
        remark_left_out(found)
    remark_skipped(skipped)
    remark(f"Wrote {counted(count, what)} to {output}")


def check(
    context: Context,
    file: Input = None,
    *,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    one_based: options.OneBased = False,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    json: options.Json = False,
) -> None:
    """Print the statistics and all problems of a corpus or a treebank.

    The exit status is 1 if there are problems.
    """
    reading = options.reading(context)
    from ..corpus.checking import check_files

    report = check_files(file, **reading)
    if json:
        print_json(report.to_dict())
    else:
        for header, rows in report.tables():
            print_table(header, rows)
            print()
        for problem in report.problems:
            print(printable(str(problem)))
        print(counted(len(report.problems), "problem") if report.problems else "No problems")
    if report.problems:
        raise Exit(1)


COMMANDS = (convert, check)
