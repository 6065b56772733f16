"""The public corpora that the bundled weights learn from. No benchmark tests on these pairs."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from ...corpus import read_corpus
from ...errors import InputError
from ...evidence import thot
from ...formats.treebank import read_trees
from ...trees.alignment import FUZZY, GOOD, Alignment
from ...trees.pair import TreePair
from ...trees.phrases.gold import transferred
from ...trees.tree import NO_LABEL, Tree
from ..adapters.corpora import GOLD_FILES, GoldPair, is_held_out, read_word_gold
from ..selection import usable

_SQUOIA = [f"squoia/{name}_alignments*.xml" for name in ("AHK", "COSUDE", "DW", "FOCUS", "IMF")]
_TBLIGN = [f"tblign/{name}/*only-nts.sta.xml" for name in ("trainset", "cutoff", "devtest")]
_PUD_UNSEEN = 300  # its first sentences, which the adapters have not learned from
_PARSED = {"squoia": 100, "tblign": 250}  # the training pairs of these benchmarks


def copenhagen(corpora: Path) -> Iterator[tuple[list[Alignment], list[Alignment]]]:
    """For each language with Danish, the pairs that the adapters have not seen, and the rest."""
    for file in sorted(corpora.glob(GOLD_FILES)):
        pairs = read_word_gold(file)
        new, old = ([_flat(p) for p in pairs if is_held_out(p.source) == own] for own in (1, 0))
        yield _short(new), _short(old)


def _flat(gold: GoldPair) -> Alignment:
    source, target = (
        Tree.build(words, [NO_LABEL] * len(words), [-1] * len(words)) for words in gold[:2]
    )
    kinds = dict.fromkeys(gold.possible, FUZZY) | dict.fromkeys(gold.sure, GOOD)
    return Alignment.from_links(TreePair(source, target), [(*k, v) for k, v in kinds.items()])


def squoia(corpora: Path) -> list[Alignment]:
    """German and Spanish trees with sparse word links. A third is taken, to save time."""
    return _treebank(corpora / "data", _SQUOIA)[::3]


def tblign(corpora: Path) -> list[Alignment]:
    """Dutch and English trees, whose word links are automatic."""
    return _treebank(corpora / "data", _TBLIGN)


def parsed(corpora: Path) -> Iterator[list[Alignment]]:
    """For each of those two, pairs with an ordinary parser's trees and the gold's links."""
    for name, count in _PARSED.items():
        folder = corpora / "bench" / "parsed" / name
        gold = read_corpus(corpora / "bench" / name / "gold.xml", last=count)
        trees = read_corpus(source=folder / "source.conllu", target=folder / "target.conllu")
        yield _short([transferred(own, other.pair) for own, other in zip(gold, trees)])


def translations(corpora: Path, count: int) -> Iterator[list[Alignment]]:
    """For each language of PUD, so many pairs with English. They have trees, but no links."""
    files = sorted(corpora.glob("data/pud/*.conllu"))
    english = [file for file in files if file.name.startswith("en_")]
    if len(english) != 1:
        raise InputError("expected PUD's English and other CoNLL-U files", corpora / "data" / "pud")
    sources = cycle(list(read_trees(english[0]))[:_PUD_UNSEEN])
    for file in (file for file in files if file != english[0]):
        targets = {tree.id: tree for tree in read_trees(file)}
        yield [Alignment(TreePair(tree, targets[tree.id])) for tree in islice(sources, count)]


def _treebank(folder: Path, patterns: list[str]) -> list[Alignment]:
    pairs = []
    for pattern in patterns:
        files = sorted(folder.glob(pattern))
        if len(files) != 1:
            raise InputError(f"expected one file like {pattern}, found {len(files)}", folder)
        pairs += usable(read_corpus(files[0]))
    return _short(pairs)


def _short(pairs: list[Alignment]) -> list[Alignment]:
    return [
        a for a in pairs if max(len(a.pair.source.words), len(a.pair.target.words)) <= thot.LONGEST
    ]
