"""Time the default preset and plain text, beside any installed word aligners; print Markdown."""

import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from typer import Option

from spacy_treealign import read_corpus
from spacy_treealign.experiments.tables import markdown
from spacy_treealign.formats.treebank import read_trees

from .timing import COMMAND, Run, cost, timed

PIPELINES = "--source-pipeline", "en_core_web_sm", "--target-pipeline", "de_core_news_sm"
PUD_PAIRS = 1000
Row = tuple[str, str]


class Texts:
    """PUD's English and German sentences as text files, over and over.

    A repeated line starts with the number of its round, since `fast` learns from no pair twice.
    """

    def __init__(self, corpora: Path, scratch: Path) -> None:
        self.treebanks = [corpora / f"data/pud/{n}_pud-ud-test.conllu" for n in ("en", "de")]
        self.scratch = scratch

    def files(self, pairs: int, *, raw: bool = False) -> list[Path]:
        paths = [self.scratch / f"{side}-{pairs}-{raw}.txt" for side in ("source", "target")]
        for path, treebank in zip(paths, self.treebanks):
            if not path.exists():
                lines = [
                    tree.sentences[0].details.sentence["text"] if raw else " ".join(tree.words)
                    for tree in read_trees(treebank)
                ]
                rounds = (f"{n} {line}" if n else line for n in count() for line in lines)
                path.write_text("\n".join(islice(rounds, pairs)) + "\n", "utf-8")
        return paths

    def align(self, files: list[Path], *options: object, cores: int = 1) -> Run:
        out = self.scratch / ("out.align" if "--tokenized" in options else "out.xml")
        sides = "--source", files[0], "--target", files[1]
        return timed([*COMMAND, "align", *sides, *options, "-o", out, "--force"], cores=cores)


def _best(rounds: int, *measures: Callable[[], Run]) -> list[Run]:
    """A shared machine's speed drifts, so all take turns, and each is judged by its best run."""
    return [min(own) for own in zip(*([measure() for measure in measures] for _ in range(rounds)))]


def _default(texts: Texts, rounds: int) -> Iterator[Row]:
    one = partial(texts.align, texts.files(1), "--tokenized", "--preset")
    fast, default = _best(rounds + 1, partial(one, "fast"), partial(one, "accurate"))
    yield "One tokenised pair, `fast`", cost(fast)
    yield "One tokenised pair", f"{cost(default)}; {default.seconds / fast.seconds:.2f} times that"
    yield "1,000 tokenised pairs", cost(texts.align(texts.files(PUD_PAIRS), "--tokenized"))
    yield "1,000 pairs from CoNLL-U", cost(texts.align(texts.treebanks))
    for pairs in (1, PUD_PAIRS):
        run = texts.align(texts.files(pairs, raw=True), *PIPELINES)
        yield f"Raw text with two parsers, {pairs:,} {'pairs' if pairs > 1 else 'pair'}", cost(run)


def _neural_peers(gold: Path, rounds: int) -> Iterator[Row]:
    def loaded(name: str) -> Run:
        run = timed([sys.executable, "-m", "benchmarks.loaded", name, gold])
        return run._replace(seconds=float(run.output.split()[-1]))

    known = (("simalign", "SimAlign", "simalign"), ("labse", "Plain LaBSE in PyTorch", "torch"))
    peers = {name: title for name, title, module in known if find_spec(module)}
    ours, *theirs = _best(rounds, *(partial(loaded, name) for name in ("accurate", *peers)))
    pairs = read_corpus(gold).count()
    yield "`Aligner.pipe` on `europarl`, once loaded", f"{pairs / ours.seconds:.0f} pairs/s"
    for title, run in zip(peers.values(), theirs):
        ratio = f"ours is {run.seconds / ours.seconds:.1f} times as fast"
        yield f"{title}, the same", f"{pairs / run.seconds:.1f} pairs/s; {ratio}"


def _eflomal(texts: Texts, pairs: int) -> Iterator[Row]:
    source, target = files = texts.files(pairs)
    ours = texts.align(files, "--tokenized", "--preset", "fast")
    yield f"`fast` on {pairs:,} tokenised pairs, learning included", cost(ours)
    if program := shutil.which("eflomal-align"):
        outputs = "-f", texts.scratch / "forward", "-r", texts.scratch / "reverse"
        run = timed([program, "-s", source, "-t", target, *outputs])
        ratio = f"ours is {run.seconds / ours.seconds:.1f} times as fast"
        yield "eflomal, the same in both directions", f"{cost(run)}; {ratio}"


def _workers(texts: Texts, pairs: int) -> Iterator[Row]:
    files = texts.files(pairs, raw=True)
    one, two = (texts.align(files, *PIPELINES, "--workers", n, cores=n) for n in (1, 2))
    ratio = one.wall_seconds / two.wall_seconds
    yield f"Two workers against one on {pairs:,} raw pairs, by the clock", f"{ratio:.2f} times"


def main(
    corpora: Annotated[Path, typer.Argument(help="The folder with bench/ and data/.")],
    pairs: Annotated[int, Option(help="Tokenised pairs for `fast`; 0 is none.")] = 100_000,
    raw_pairs: Annotated[int, Option(help="Raw pairs for two workers; 0 is none.")] = 4000,
    rounds: Annotated[int, Option(min=0, help="How often short runs take turns.")] = 3,
) -> None:
    with TemporaryDirectory(prefix="treealign-benchmark-") as scratch:
        texts, rows = Texts(corpora, Path(scratch)), []
        parts = (
            (rounds, _default(texts, rounds)),
            (rounds, _neural_peers(corpora / "bench/europarl/gold.xml", rounds)),
            (pairs, _eflomal(texts, pairs)),
            (raw_pairs, _workers(texts, raw_pairs)),
        )
        for row in (row for wanted, part in parts if wanted for row in part):
            rows.append(list(row))
            print(*row, file=sys.stderr)
    print(markdown(["Measure", "Result"], rows))


if __name__ == "__main__":
    typer.run(main)
