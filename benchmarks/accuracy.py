"""The accuracy table: each preset on the four benchmarks, trained and untrained."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import typer
from tqdm import tqdm

from spacy_treealign.alignment import Alignment
from spacy_treealign.corpus import read_corpus
from spacy_treealign.evaluation import Scores
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.experiments.folds import Lab, Split, folds_of
from spacy_treealign.experiments.tables import Table
from spacy_treealign.settings import Settings

MARK = "<!-- measured -->\n"
WORD_LINKS = ("intersect.align", "grow-diag.align", "src-trg.A3.gz", "trg-src.A3.gz")


class Benchmark(NamedTuple):
    training: int | None  # the number of pairs to train on, or None for five folds
    part: str  # the links that count; gold word links are partly automatic in the last two


BENCHMARKS = {
    "europarl": Benchmark(None, "all"),
    "smultron": Benchmark(None, "all"),
    "tblign": Benchmark(250, "phrases"),
    "squoia": Benchmark(100, "phrases"),
}


class Row(NamedTuple):
    preset: str
    pairs: int | None  # the most pairs to train on
    word_links: bool

    @property
    def name(self) -> str:
        training = {None: "trained", 0: "untrained"}.get(self.pairs, f"{self.pairs} training pairs")
        return f"`{self.preset}`, {training}{'' if self.word_links else ', no word links'}"


ROWS = [Row("paper", None, True), Row("paper", None, False)] + [
    Row(preset, pairs, links)
    for preset in ("fast", "accurate")
    for pairs, links in ((None, True), (None, False), (10, True), (0, True), (0, False))
]


def splits_of(folder: Path, word_links: bool) -> list[Split]:
    """The training and test pairs of the benchmark in this folder."""
    files = [folder / name for name in WORD_LINKS] if word_links else []
    gold: list[Alignment] = list(read_corpus(folder / "gold.xml", word_links=files))
    cut = BENCHMARKS[folder.name].training
    return folds_of(gold, 5) if cut is None else [Split(gold[:cut], gold[cut:])]


def measure(row: Row, splits: list[Split], lab: Lab, **changes: Any) -> Scores:
    own = [Split(split.train[: row.pairs], split.test) for split in splits]
    if row.pairs == 0:
        own = [Split([], [gold for split in splits for gold in split.test])]
    return replace(lab, lexicon=Lexicon()).scores(Settings.of(row.preset, **changes), own)


def run(folder: Path) -> list[Table]:
    """F under each benchmark's protocol, and F of the word links alone where those count."""
    table, words = Table("F", "F"), Table("Word links", "F of word links")
    for name, links in tqdm([(name, links) for name in BENCHMARKS for links in (True, False)]):
        splits, lab, part = splits_of(folder / name, links), Lab(), BENCHMARKS[name].part
        for row in ROWS:
            table.rows.setdefault(row.name, {})
            if row.word_links == links:
                scores = measure(row, splits, lab)
                table.add(row.name, name, scores, part)
                if part == "all" and not links and row.preset != "paper":
                    words.add(row.name, name, scores, "words")
    return [table, words]


def main(bench: Path, page: Path = Path("docs/accuracy.md")) -> None:
    """Measure, and replace what stands between the page's two marks."""
    tables = "\n".join(table.markdown() for table in run(bench))
    print(tables)
    before, _, after = page.read_text(encoding="utf-8").split(MARK)
    page.write_text(f"{before}{MARK}\n{tables}\n{MARK}{after}", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
