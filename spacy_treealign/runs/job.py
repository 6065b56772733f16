"""A shard's way from unparsed pairs to output bytes, which is the same wherever it runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .. import paragraphs
from ..aligner import BATCH, Aligner
from ..alignment import Alignment, TreePair
from ..batches import batched
from ..corpus import Corpus, PairEntry
from ..corpus.writing import Chunks, Output, Renderer
from ..errors import InputError
from ..evidence.lexicon import SAMPLE, Lexicon
from ..tree import Tree

_PARAGRAPH = 100  # words; in a shorter line, a parser's sentence breaks do more harm than good


@dataclass
class Summary:
    """What a run, or a part of it, has done. `skipped` has a message for each bad pair."""

    pairs: int = 0
    links: int = 0
    skipped: list[str] = field(default_factory=list)


class Shard(NamedTuple):
    chunks: Chunks
    summary: Summary


@dataclass
class Job:
    """`split` finds the sentence pairs in long pairs. `keep_links` aligns around people's."""

    aligner: Aligner
    render: Renderer
    name: str = ""  # of the input, for messages
    split: bool = False
    keep_links: bool = False
    skip_bad: bool = False

    def __call__(self, entries: Iterable[PairEntry]) -> Shard:
        summary, numbers, pairs = Summary(), [], []
        for entry in entries:
            try:
                given = self.read(entry)
                summary.pairs += 1
            except InputError as error:
                if not self.skip_bad:
                    raise
                summary.skipped.append(f"pair {entry.number}: {error}")
                if self.render.format != "pharaoh":
                    continue
                empty = Tree.build([], [], [])  # a line that is missing would shift the rest
                given = Alignment(TreePair(empty, empty))
            numbers.append(entry.number)
            pairs.append(given if self.keep_links else given.pair)
        alignments = list(self.aligner.pipe(pairs))
        chunks = self.render(alignments, numbers)
        words_only = self.render.format == "pharaoh"
        summary.links = chunks[0].count(b"-") if words_only else sum(map(len, alignments))
        return Shard(chunks, summary)

    def read(self, entry: PairEntry) -> Alignment:
        given = entry.read()
        if (
            self.split
            and max(len(given.pair.source.words), len(given.pair.target.words)) > _PARAGRAPH
        ):
            given = replace(given, pair=paragraphs.grouped(given.pair))
        try:
            given.pair.check_size()
        except InputError as error:
            raise InputError(error.cause, self.name or None) from error
        return given


def prepare(
    job: Job,
    corpus: Corpus,
    lexicon: Sequence[Path] | None = None,
    learn: bool | None = None,
    *,
    progress: bool = False,
) -> None:
    """Give the job's aligner a Moses lexicon, and word statistics of a sample of the corpus."""
    aligner = job.aligner
    if lexicon:
        table = Lexicon.from_moses(lexicon, _sample(job, corpus, BATCH)).moses
        aligner.lexicon = replace(aligner.lexicon, moses=table)
    if learn is None:
        learn = not corpus.word_links and len(aligner.lexicon.links) < SAMPLE // 2
    if learn and aligner.counts_words:
        aligner.learn_words(_sample(job, corpus, SAMPLE), progress=progress)


def _sample(job: Job, corpus: Corpus, most: int) -> list[TreePair]:
    step, sample = -(-corpus.selected() // most) or 1, []
    for entry in islice(corpus.entries(), 0, None, step):
        with suppress(InputError):  # the run itself reports a bad pair
            sample.append(job.read(entry).pair)
    return sample


def align_corpus(
    corpus: Corpus,
    output: Output,
    job: Job,
    *,
    shards: Iterable[Shard] | None = None,
    advance: Callable[[int], object] = int,
) -> Summary:
    """Write the job's shards: those given, or else ones made here, as the files are read."""
    total = Summary()
    if shards is None:
        shards = map(job, batched(corpus.entries(), BATCH))
    with output.open() as append:
        try:
            for chunks, summary in shards:
                append(chunks)
                total.pairs += summary.pairs
                total.links += summary.links
                total.skipped += summary.skipped
                advance(summary.pairs + len(summary.skipped))
        except InputError:
            corpus.check_lengths()  # files of unequal length are the likelier cause
            raise
        for problem in corpus.problems:
            if not job.skip_bad:
                raise problem
            if not any(message.endswith(str(problem)) for message in total.skipped):
                total.skipped.append(str(problem))
        if not total.pairs:
            raise InputError(f"every pair is bad, such as {total.skipped[0]}", corpus.name)
    return total
