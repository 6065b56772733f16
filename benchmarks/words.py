"""Word links without training: AER in eight languages, and how honest the scores are."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from unicodedata import normalize

import numpy as np
import typer
from scipy.ndimage import binary_dilation

from spacy_treealign import Aligner, Alignment, Settings, Tree, TreePair, read_trees
from spacy_treealign.evidence import thot
from spacy_treealign.experiments.tables import markdown
from spacy_treealign.formats.wordgold import Links, links_of, parse_links
from spacy_treealign.trees.alignment import FUZZY, GOOD

from .pages import rewrite

TEST = ("en-fr", "ro-en", "ja-en", "zh-en", "en-es", "en-it", "en-pt", "en-ru")
WHOLE_DEV = ("en-es", "en-hu", "en-it", "en-pt", "en-ru")  # the others link content words only
BINS = (0.1, 0.3, 0.5, 0.7, 0.9, 1)
UNRELATED = 100  # pairs


def read(
    files: Iterable[Path], change: Callable[[str], str] = str
) -> tuple[list[TreePair], list[Links]]:
    """The pairs of some gold files, with their text changed, and their links."""
    rows = [line.split("\t") for file in files for line in file.read_text("utf-8").splitlines()]
    sides = [[change(row[side]).split(" ") for row in rows] for side in (0, 1)]
    trees = [
        [Tree.build(own, ["--"] * len(own), [-1] * len(own)) for own in side] for side in sides
    ]
    return [*map(TreePair, *trees)], [parse_links(row[2]) for row in rows]


def aer(gold: Sequence[Links], found: Iterable[Iterable[tuple[int, int]]]) -> float:
    """Och and Ney's alignment error rate, in percent."""
    right = total = 0
    for truth, own in zip(gold, map(set, found), strict=True):
        sure = {link for link, kind in truth.items() if kind == GOOD}
        right += len(own & sure) + len(own & set(truth))
        total += len(own) + len(sure)
    return 100 * (1 - right / total)


def ours(preset: str, pairs: list[TreePair], gold: list[Links], style: str | None = None) -> float:
    aligner = Aligner(Settings.of(preset, style=style))
    aligner.learn_words(pairs)
    return aer(gold, map(links_of, aligner.pipe(pairs)))


def sil_thot(pairs: list[TreePair], gold: list[Links]) -> float:
    """The best of its intersection, union, and the one grown into the other, in lower case."""
    texts = [([*map(str.lower, p.source.words)], [*map(str.lower, p.target.words)]) for p in pairs]
    learned = thot.learn_links(texts, seed=0)

    def grown(one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return binary_dilation(one & other, np.ones((3, 3), bool), 0, one | other)

    return min(
        aer(gold, (map(tuple, np.argwhere(join(*own)).tolist()) for own in learned))
        for join in (np.logical_and, np.logical_or, grown)
    )


def errors(folder: Path) -> str:
    systems = {
        "`accurate`": partial(ours, "accurate"),
        "`accurate`, `sparse`": partial(ours, "accurate", style="sparse"),
        "`fast`": partial(ours, "fast"),
        "sil-thot's eflomal model": sil_thot,
    }
    sets, rows = [read([folder / "test" / f"{name}.tsv"]) for name in TEST], []
    for name, system in systems.items():
        figures = [system(*own) for own in sets]
        rows.append([name, *(f"{figure:.1f}" for figure in (*figures, fmean(figures)))])
    return markdown(["AER", *(name.replace("en", "").strip("-") for name in TEST), "Mean"], rows)


def spellings(files: list[Path]) -> str:
    changes = {
        "As written": str,
        "In capitals": str.upper,
        "Accents decomposed": partial(normalize, "NFD"),
    }
    figures = (f"{ours('accurate', *read(files, change)):.1f}" for change in changes.values())
    return markdown(["Development sets", *changes], [["AER of `accurate`", *figures]])


def calibration(files: list[Path]) -> str:
    (pairs, gold), aligner = read(files), Aligner()
    aligner.set_search(threshold=BINS[0])
    links = [
        (link.score, link.kind == FUZZY, truth.get((link.source.index, link.target.index)) == GOOD)
        for truth, found in zip(gold, aligner.pipe(pairs))
        for link in found
    ]
    scores, fuzzy, right = map(np.array, zip(*links))
    groups = {f"{a} to {b}": (a < scores) & (scores <= b) for a, b in pairwise(BINS)}
    groups |= {"Over 0.5, good": (scores > 0.5) & ~fuzzy, "Over 0.5, fuzzy": (scores > 0.5) & fuzzy}
    rows = [
        ["Links", *(f"{own.sum():,}" for own in groups.values())],
        ["In the gold", *(f"{right[own].mean():.0%}" for own in groups.values())],
    ]
    return markdown(["Score", *groups], rows)


def unrelated(pud: Path) -> str:
    """PUD's first pairs as they are, and with each target replaced by the next one."""
    english, rows = list(read_trees(pud / "en_pud-ud-test.conllu"))[: UNRELATED + 1], []

    def believed(found: Alignment) -> bool:
        return any(link.node_type == "phrase" and (link.score or 0) > 0.5 for link in found)

    languages = ("de", "tr", "zh")
    others = [{t.id: t for t in read_trees(pud / f"{n}_pud-ud-test.conllu")} for n in languages]
    for name, shift in (("Translations", 0), ("Shifted by one", 1)):
        targets = ([trees[tree.id] for tree in english[shift:]] for trees in others)
        found = (Aligner().pipe(map(TreePair, english[:UNRELATED], own)) for own in targets)
        rows.append([name, *(str(sum(map(believed, own))) for own in found)])
    return markdown([f"Of {UNRELATED} pairs, with a phrase link over 0.5", *languages], rows)


def main(bench: Path, page: Path = Path("docs/accuracy.md")) -> None:
    """Measure, and replace what stands between the page's marks."""
    dev = [bench / "words" / "dev" / f"{name}.tsv" for name in WHOLE_DEV]
    rewrite(page, "words", [errors(bench / "words")])
    rewrite(
        page, "scores", [spellings(dev), calibration(dev), unrelated(bench.parent / "data" / "pud")]
    )


if __name__ == "__main__":
    typer.run(main)
