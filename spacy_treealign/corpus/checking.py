"""The statistics of a corpus or a treebank, and all its problems at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..formats.treebank import DuplicateId, Treebank
from ..formats.wordlinks import is_a3
from ..progress import track
from ..trees.alignment import Alignment
from ..trees.pair import MAX_NODES
from ..trees.tree import Tree
from .base import Corpus
from .reading import read_any


@dataclass
class TreeCounts:
    """The size of a treebank, or of one side of a corpus."""

    sentences: int = 0
    empty_sentences: int = 0
    words: int = 0
    phrases: int = 0
    discontinuous_phrases: int = 0
    most_nodes: int = 0

    def add(self, tree: Tree) -> None:
        self.sentences += len(tree.sentences)
        self.empty_sentences += sum(not sentence.length for sentence in tree.sentences)
        self.words += len(tree.words)
        self.phrases += len(tree) - len(tree.words)
        self.discontinuous_phrases += sum(own[-1] - own[0] >= len(own) for own in tree.leaves)
        self.most_nodes = max(self.most_nodes, len(tree))


@dataclass
class Report:
    """Counts of what is sound, and the rest as problems."""

    trees: dict[str, TreeCounts]
    counts: dict[str, int] = field(default_factory=dict)
    link_kinds: Counter[str] = field(default_factory=Counter)
    problems: list[InputError] = field(default_factory=list)

    def add(self, alignment: Alignment) -> None:
        pair, counts = alignment.pair, self.counts
        self.trees["source"].add(pair.source)
        self.trees["target"].add(pair.target)
        self.link_kinds.update(alignment.kinds)
        counts["pairs"] += 1
        counts["one_to_one_pairs"] += len(pair.source.sentences) == len(pair.target.sentences) == 1
        counts["reviewed_pairs"] += bool(alignment.reviewed)
        counts["pairs_without_links"] += not len(alignment)
        counts["pairs_with_word_links"] += bool(pair.word_links)
        counts["links"] += len(alignment)
        words = (alignment.nodes < (len(pair.source.words), len(pair.target.words))).sum(axis=1)
        for number, name in enumerate(("phrase_to_phrase", "word_to_phrase", "word_to_word")):
            counts[name] += int((words == number).sum())

    def tables(self) -> Iterator[tuple[list[str], list[list[Any]]]]:
        """The statistics as headers and rows."""
        if self.counts:
            rows = [[name.replace("_", " "), count] for name, count in self.counts.items()]
            rows += [[f"type {kind}", count] for kind, count in self.link_kinds.most_common()]
            yield ["", "count"], rows
        if self.trees:
            sides = [vars(side) for side in self.trees.values()]
            rows = [[name.replace("_", " "), *(side[name] for side in sides)] for name in sides[0]]
            yield ["", *self.trees], rows

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data."""
        problems = [
            {"file": str(error.path), "line": error.line, "cause": error.description}
            for error in self.problems
        ]
        kinds = {"link_kinds": dict(self.link_kinds)} if self.counts else {}
        trees = {name: vars(counts) for name, counts in self.trees.items()}
        return {**self.counts, **kinds, **trees, "problems": problems}


_COUNTS = (
    "pairs",
    "one_to_one_pairs",
    "reviewed_pairs",
    "pairs_without_links",
    "pairs_with_word_links",
    "links",
    "word_to_word",
    "phrase_to_phrase",
    "word_to_phrase",
)


def check_files(path: Path | None, **options: Any) -> Report:
    """Check what `read_any` opens. A file that cannot be opened is a problem like any other."""
    try:
        found = read_any(path, **options)
    except InputError as error:
        if error.path is None:
            raise
        return Report({}, problems=[error])
    if isinstance(found, Treebank):
        return check_treebank(found)
    return check_corpus(found)


def check_treebank(treebank: Treebank, *, sizes: bool = True) -> Report:
    """Read every tree, going on after each fault that leaves the next tree in reach."""
    report = Report({"trees": TreeCounts()})
    lines: dict[tuple[str, str], int] = {}
    try:
        for record in track(treebank.unchecked_records(), "Checking", "trees"):
            claims = treebank.claims(record)
            if taken := next((claim for claim in claims if claim in lines), None):
                report.problems.append(DuplicateId.of(record, taken, lines[taken]))
            for claim in claims:
                lines.setdefault(claim, record.line)
            try:
                tree = treebank.parse(record)
            except InputError as error:
                report.problems.append(error)
                continue
            report.trees["trees"].add(tree)
            if sizes and len(tree) > MAX_NODES:
                cause = f"{tree.id:.40} has {len(tree):,} nodes, and the limit is {MAX_NODES:,}"
                report.problems.append(record.error(cause))
        if not lines:
            raise InputError("the file has no sentences", treebank.path)
    except InputError as error:
        report.problems.append(error)
    return report


def check_corpus(corpus: Corpus) -> Report:
    """Read every pair, and then each treebank, which may have faults that no pair reaches."""
    report, found = _read_pairs(corpus), []
    if corpus.word_links and report.problems:
        # A bad file of word links hides the faults of the pairs, and of the files after it.
        found = report.problems
        for files in _separately(corpus.word_links):
            found += _read_pairs(replace(corpus, word_links=files)).problems
        plain = _read_pairs(replace(corpus, word_links=(), word_link_ids=None))
        report.problems = plain.problems
        report = report if report.counts["pairs"] else plain
    found += report.problems
    for treebank in corpus.treebanks:
        found += check_treebank(treebank, sizes=False).problems
    once: dict[object, InputError] = {}
    for error in found:  # without a line, only its pair tells where a fault is
        once.setdefault((error.fault, None if error.line else error.pair), error)
    report.problems = sorted(once.values(), key=lambda error: error.fault[:2])
    return report


def _separately(files: tuple[Path, ...]) -> list[tuple[Path, ...]]:
    """Each file by itself, but Pharaoh positions count the tokens of an A3 file if there is one."""
    a3 = []
    for file in files:
        with suppress(InputError):
            a3 += [file] * is_a3(file)
    return [(file,) if file in a3 else (*a3[-1:], file) for file in files if len(files) > 1]


def _read_pairs(corpus: Corpus) -> Report:
    """A fault that could shift pairs leaves none that can be counted as sound."""
    report = _no_pairs()
    try:
        for alignment in track(corpus.sound(report.problems), "Checking"):
            report.add(alignment)
    except InputError as error:
        return replace(_no_pairs(), problems=[error, *corpus.problems])
    return report


def _no_pairs() -> Report:
    return Report({"source": TreeCounts(), "target": TreeCounts()}, dict.fromkeys(_COUNTS, 0))
