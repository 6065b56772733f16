"""Time the commands on the files that users bring, at several sizes, and print Markdown."""

import sys
import zipfile
from collections.abc import Iterator
from itertools import batched, count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from typer import Option

from spacy_treealign.experiments.tables import markdown
from spacy_treealign.formats.markup import escape
from spacy_treealign.view.page import MAX_PAIRS

from .text import Texts
from .timing import COMMAND, cost, timed

LANGUAGES = ("en", "de")
_DOCUMENT = 500  # sentences, in OPUS


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def memory(files: list[Path], path: Path) -> Path:
    """Two texts as TMX."""
    variant = '<tuv xml:lang="{}"><seg>{}</seg></tuv>'.format
    units = (
        f"<tu>{''.join(map(variant, LANGUAGES, map(escape, pair)))}</tu>\n"
        for pair in zip(*map(_lines, files))
    )
    head = '<tmx version="1.4"><header srclang="en"/><body>\n'
    path.write_text(f"{head}{''.join(units)}</body></tmx>\n", "utf-8")
    return path


def opus(files: list[Path], folder: Path) -> Path:
    """Two texts as OPUS's archives of raw documents. The result is the file of links."""
    for language, file in zip(LANGUAGES, files):
        documents = list(batched(_lines(file), _DOCUMENT))
        with zipfile.ZipFile(folder / f"{language}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for number, lines in enumerate(documents):
                body = "".join(map('<s id="{}">{}</s>\n'.format, count(), map(escape, lines)))
                archive.writestr(f"PUD/raw/{language}/{number}.xml", f"<text>{body}</text>")
    groups = (
        f'<linkGrp fromDoc="en/{number}.xml.gz" toDoc="de/{number}.xml.gz">\n'
        + "".join(f'<link xtargets="{n};{n}"/>\n' for n in range(len(lines)))
        + "</linkGrp>\n"
        for number, lines in enumerate(documents)
    )
    (path := folder / "en-de.xml").write_text(f"<cesAlign>{''.join(groups)}</cesAlign>\n")
    return path


def entities(corpora: Path, pairs: int, path: Path) -> Path:
    """PUD's English entities, over and over."""
    sentences = (corpora / "bench/entities/en.iob2").read_text("utf-8").strip().split("\n\n")
    path.write_text("\n\n".join(islice(cycle(sentences), pairs)) + "\n", "utf-8")
    return path


def jobs(corpora: Path, folder: Path, pairs: int, preset: str) -> Iterator[tuple[str, list]]:
    """Each job's name and command, to be run in this order, and in this folder."""
    texts, using = Texts(corpora, folder), ["--preset", preset]
    words, raw = texts.files(pairs), texts.files(pairs, raw=True)
    tmx, marked = memory(raw, folder / "memory.tmx"), entities(corpora, pairs, folder / "en.iob2")
    languages = "--source-lang", LANGUAGES[0], "--target-lang", LANGUAGES[1]

    def aligning(files: list[Path], *options: object) -> list:
        return ["align", "--source", files[0], "--target", files[1], *options, *using]

    yield "Tokenised text to Pharaoh", aligning(words, "--tokenized", "-o", "a.align")
    yield "Raw text to XML", aligning(raw, *languages, "-o", "a.xml")
    yield "With `--pair-sentences`", aligning(raw, *languages, "--pair-sentences", "-o", "b.xml")
    yield "TMX to JSON Lines", ["align", tmx, "-o", "a.jsonl", *using]
    yield "OPUS to JSON Lines", ["align", opus(raw, folder), "-o", "b.jsonl", *using]
    yield "`terms` on TMX", ["terms", tmx, "-o", "terms.tsv", *using]
    yield "`project`", ["project", marked, "--target", raw[1], "-o", "de.iob2", *using]
    shown = min(pairs, MAX_PAIRS)
    yield f"`view`, up to {MAX_PAIRS:,} pairs", ["view", "a.xml", "--to", shown, "-o", "a.html"]


def main(
    corpora: Annotated[Path, typer.Argument(help="The folder with bench/ and data/.")],
    pairs: Annotated[list[int] | None, Option(help="Sizes; 1, 1,000 and 100,000 if none.")] = None,
    preset: Annotated[str, Option(help="With `fast`, the work around aligning shows.")] = "fast",
    cores: Annotated[int, Option(help="With several, times are by the clock.")] = 1,
) -> None:
    sizes, rows = pairs or [1, 1000, 100_000], {}
    for size in sizes:
        with TemporaryDirectory(prefix="treealign-benchmark-") as scratch:
            for name, command in jobs(corpora.resolve(), Path(scratch), size, preset):
                workers = ["--workers", cores] * (cores > 1 and command[0] != "view")
                run = timed([*COMMAND, *command, *workers], cores=cores, cwd=Path(scratch))
                cell = cost(run._replace(seconds=run.wall_seconds) if cores > 1 else run)
                rows.setdefault(name, [name]).append(cell)
                print(size, name, cell, file=sys.stderr)
    print(markdown(["Pairs", *(f"{size:,}" for size in sizes)], list(rows.values())))


if __name__ == "__main__":
    typer.run(main)
