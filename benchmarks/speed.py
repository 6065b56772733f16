"""Time each preset through each interface, beside any installed peers, and print Markdown."""

import sys
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from typer import Option

from spacy_treealign import read_corpus
from spacy_treealign.experiments.tables import markdown

from . import inputs, peers
from .timing import COMMAND, Run, timed

PRESETS = ("paper", "fast", "accurate")
INTERFACES = ("command", "nlp.pipe", "nlp(doc)")
LENGTHS = (10, 30, 100, 300)
_PIPE = "`fast` in `nlp.pipe`"


@dataclass
class Bench:
    """Runs on corpora made from one benchmark. Each is measured once."""

    folder: Path
    scratch: Path
    runs: dict[tuple[object, ...], Run] = field(default_factory=dict)

    @property
    def training(self) -> int:
        return min(100, read_corpus(self.folder / "gold.xml").count() * 4 // 5)

    def corpus(self, pairs: int, words: int = 0) -> Path:
        place = self.scratch / f"{pairs}x{words}"
        if place.exists():
            return place
        if words:
            return inputs.of_length(self.folder, place, pairs, words)
        return inputs.repeated(self.folder, place, pairs)

    def train(self, preset: str, **env: str) -> Run:
        links, model = inputs.word_link_options(self.folder), self.scratch / preset
        options = ["--preset", preset, "--to", self.training, "-o", model, *links]
        return timed([*COMMAND, "train", self.folder / "gold.xml", *options], **env)

    def align(
        self, preset: str, interface: str, pairs: int, words: int = 0, workers: int = 0
    ) -> Run:
        key = preset, interface, pairs, words, workers
        if key not in self.runs:
            corpus, model = self.corpus(pairs, words), self.scratch / preset
            if interface == "command":
                sides = ["--source", corpus / "source.xml", "--target", corpus / "target.xml"]
                options = [*sides, *inputs.word_link_options(corpus), "--model", model]
                options += ["-o", self.scratch / "out.xml", *["--workers", workers] * bool(workers)]
                self.runs[key] = timed([*COMMAND, "align", *options], cores=workers or 1)
            else:
                run = timed(
                    [sys.executable, "-m", "benchmarks.component", model, corpus, interface, pairs]
                )
                self.runs[key] = run._replace(seconds=float(run.output))
        return self.runs[key]

    def again(self, preset: str, pairs: int, interface: str = "command") -> float:
        """The rate in one more run. The best run is the one that is kept."""
        key = preset, interface, pairs, 0, 0
        before = self.runs.pop(key, None)
        run = self.align(preset, interface, pairs)
        self.runs[key] = min(run, before or run)
        return pairs / run.seconds


def _cell(run: Run, pairs: int) -> str:
    rate = pairs / run.seconds
    speed = f"{run.seconds:.3g} s" if pairs == 1 else f"{rate:,.{int(rate < 20)}f}/s"
    return f"{speed}, {run.megabytes:,.0f} MB"


def _show(header: list[str], rows: list[list[str]]) -> None:
    print(markdown(header, rows), flush=True)


def main(
    folder: Annotated[Path, typer.Argument(help="A benchmark with trees, gold and word links.")],
    pairs: Annotated[int, Option(help="The size of the large corpus.")] = 20_000,
    slow_pairs: Annotated[int, Option(help="Its size for `accurate` and `nlp(doc)`.")] = 1000,
    rounds: Annotated[int, Option(min=1, help="How often the command and peers take turns.")] = 3,
    tables: Annotated[bool, Option(help="Every preset, interface, size and length.")] = True,
    scaling: Annotated[bool, Option(help="Ten times the pairs, and two workers.")] = True,
    lingua_align: Annotated[Path | None, Option(help="Its bin/treealign.")] = None,
    zhechev: Annotated[Path | None, Option(help="His aligner's executable.")] = None,
    lexicon: Annotated[
        tuple[Path, Path] | None, Option(help="lex.e2f and lex.f2e, for it.")
    ] = None,
) -> None:
    with TemporaryDirectory(prefix="treealign-benchmark-") as name:
        bench, found = Bench(folder.resolve(), Path(name)), []

        def note(what: str, value: float, unit: str = " times") -> None:
            found.append([what, f"{value:,.{0 if value > 50 else 2}f}{unit}"])
            print(*found[-1], file=sys.stderr)

        note("`--help`", timed([*COMMAND, "--help"]).seconds, " s")
        cold = bench.train("fast", TREEALIGN_CACHE=str(bench.scratch / "numba"))
        bench.train("paper")  # whatever is not compiled yet is compiled now
        presets = PRESETS if tables else PRESETS[:2]
        trained = {preset: bench.train(preset) for preset in presets}
        note("Compiling, in a first `train`", cold.seconds - trained["fast"].seconds, " s")
        for preset, run in trained.items():
            note(
                f"Training `{preset}` on {bench.training} pairs, in {run.megabytes:,.0f} MB",
                run.seconds,
                " s",
            )
        rivals = {name: partial(bench.again, name, pairs) for name in PRESETS[:2]}
        rivals[_PIPE] = partial(bench.again, "fast", pairs, "nlp.pipe")
        if lingua_align:
            places = lingua_align, bench.folder, bench.scratch
            times = [
                (peers.train_lingua_align(*places, bench.training), bench.train("paper").seconds)
                for _ in range(rounds)
            ]
            theirs, ours = map(min, zip(*times))
            note("Training Lingua-Align", theirs, " s")
            note("Training `paper` against Lingua-Align", theirs / ours)
            rivals["Lingua-Align"] = partial(peers.lingua_align, *places)
        if zhechev and lexicon:
            corpus = bench.corpus(pairs // 8)
            rivals["Zhechev's aligner"] = partial(
                peers.zhechev, zhechev, lexicon, corpus, bench.scratch
            )
        # A shared machine's speed drifts, so all take turns, and each is judged by its best run.
        turns = [[measure() for measure in rivals.values()] for _ in range(rounds)]
        rates = {name: max(own) for name, own in zip(rivals, zip(*turns))}
        for name, own in zip(rivals, zip(*turns)):
            note(name, max(own), f" pairs/s (at worst {min(own):,.4g})")
        for preset, peer in product(PRESETS[:2], list(rates)[3:]):
            note(f"`{preset}` against {peer}", rates[preset] / rates[peer])
        note(f"{_PIPE} against the command", rates[_PIPE] / rates["fast"])
        if scaling:
            before, large = bench.again("paper", pairs), bench.align("paper", "command", 10 * pairs)
            around = (pairs / before + pairs / bench.again("paper", pairs)) / 2
            small = bench.align("paper", "command", pairs)
            note(f"Time of {10 * pairs:,} pairs against {pairs:,}", large.seconds / around)
            note(
                f"Memory of {10 * pairs:,} pairs against {pairs:,}",
                large.megabytes / small.megabytes,
            )
            one, two = (bench.align("fast", "command", pairs, workers=n) for n in (1, 2))
            note(
                f"Two workers against one, `fast` on {pairs:,} pairs, by the clock",
                one.wall_seconds / two.wall_seconds,
            )
        _show(["Measure", "Result"], found)
        if tables:
            _tables(bench, pairs, slow_pairs)


def _tables(bench: Bench, pairs: int, slow_pairs: int) -> None:
    by_size, by_length = [], []
    for preset in PRESETS:
        for interface in INTERFACES:
            name, slow = f"`{preset}`, {interface}", preset == "accurate" or interface == "nlp(doc)"
            sizes = 1, 100, slow_pairs if slow else pairs
            by_size.append([name, *(_cell(bench.align(preset, interface, n), n) for n in sizes)])
            counts = [max(sizes[2] * (4 if slow else 2) // words, 2) for words in LENGTHS]
            runs = (bench.align(preset, interface, *own) for own in zip(counts, LENGTHS))
            by_length.append([name, *map(_cell, runs, counts)])
    _show(["Pairs", "1", "100", f"{pairs:,} ({slow_pairs:,} where slow)"], by_size)
    _show(["Words a sentence", *map(str, LENGTHS)], by_length)


if __name__ == "__main__":
    typer.run(main)
