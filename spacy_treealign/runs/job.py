"""A shard's way from unparsed pairs to output bytes, which is the same wherever it runs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..aligner import BATCH, Aligner
from ..arrays.batches import batched
from ..corpus import Corpus
from ..corpus.corrections import is_corrected
from ..corpus.skipping import add_unreported, check_size, sound_pairs
from ..errors import InputError
from ..evidence.lexicon import SAMPLE, Lexicon
from ..formats.pairing import PairEntry
from ..formats.writers import Chunks, Renderer, Writer
from ..progress import task
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from .summary import Summary

_PARAGRAPH = 100  # words; in a shorter line, a parser's sentence breaks do more harm than good


class Shard(NamedTuple):
    chunks: Chunks
    summary: Summary


@dataclass
class Job:
    """What is done to each shard. `keep_links` aligns around the links that people made.

    Without it or `drop_links`, a pair that someone has corrected stops the run.
    """

    aligner: Aligner
    renderer: Renderer
    name: str = ""  # of the input, for messages
    keep_links: bool = False
    skip_bad: bool = False
    drop_links: bool = False

    def __call__(self, entries: Sequence[PairEntry]) -> Shard:
        skipped: list[InputError] = []
        numbered = list(
            sound_pairs(
                entries,
                skipped if self.skip_bad else None,
                self.name,
                read=partial(_read, self.aligner),
                keep_places=self.renderer.keeps_places,
            )
        )
        for number, alignment in () if self.keep_links or self.drop_links else numbered:
            if is_corrected(alignment):
                raise InputError(
                    f"someone has reviewed or corrected pair {number:,}. Say --keep-links to keep "
                    "what people did and align around it, or --drop-links to start afresh.",
                    self.name,
                )
        given = (alignment if self.keep_links else alignment.pair for _, alignment in numbered)
        alignments = list(self.aligner.pipe(given))
        links = self.renderer.count_links(alignments)
        numbers = [number for number, _ in numbered]
        summary = Summary(len(entries) - len(skipped), links, skipped)
        summary.note(alignments, numbers, judged=self.aligner.judges_pairs)
        return Shard(self.renderer(alignments, numbers), summary)


def _read(aligner: Aligner | None, entry: PairEntry) -> Alignment:
    """An entry's pair, with the sentence pairs of a paragraph, found by any encoder at hand."""
    given = entry.read()
    longest = max(len(given.pair.source.words), len(given.pair.target.words))
    if entry.passages and longest > _PARAGRAPH:
        from ..sentences import by_sentence, pair_sentences, pairer

        match = pairer(aligner.settings, aligner.device) if aligner else pair_sentences
        given = replace(given, pair=by_sentence(given.pair, match))
    check_size(given.pair, entry)
    return given


def prepare(
    job: Job,
    corpus: Corpus,
    lexicon: Sequence[Path] | None = None,
    learn: bool | None = None,
) -> None:
    """Give the job's aligner a Moses lexicon, and word statistics of a sample of the corpus."""
    aligner = job.aligner
    if lexicon:
        table = Lexicon.from_moses(lexicon, _sample(job, corpus, BATCH)).moses
        aligner.lexicon = replace(aligner.lexicon, moses=table)
    if learn is None:
        learn = not corpus.word_links and len(aligner.lexicon.links) < SAMPLE // 2
    if learn and aligner.counts_words:
        aligner.learn_words(_sample(job, corpus, SAMPLE))


def _sample(job: Job, corpus: Corpus, most: int) -> list[TreePair]:
    """Pairs from all over the corpus. Bad ones are left to the run itself to report."""
    entries = islice(corpus.entries(), 0, None, -(-corpus.selected() // most) or 1)
    sound = sound_pairs(map(_unparsed, entries), [], job.name, read=partial(_read, None))
    return [given.pair for _, given in sound]


def _unparsed(entry: PairEntry) -> PairEntry:
    """Word statistics need only the tokens of running text."""
    for passage in entry.passages:
        if passage.analyser.pipeline:
            passage.analyser = replace(passage.analyser, parses=False)
    return entry


def align_corpus(
    corpus: Corpus, writer: Writer, job: Job, shards: Iterable[Shard] | None = None
) -> Summary:
    """Write the job's shards: those given, or else ones made here, as the files are read."""
    total = Summary()
    if shards is None:
        shards = map(job, batched(corpus.entries(), BATCH))
    with writer.open() as append, task("Aligning", corpus.selected) as advance:
        try:
            for chunks, summary in shards:
                append(chunks)
                total.add(summary)
                advance(summary.pairs + len(summary.skipped))
        except InputError:
            corpus.check_lengths()  # files of unequal length are the likelier cause
            raise
        if corpus.problems and not job.skip_bad:
            raise corpus.problems[0]
        add_unreported(corpus.problems, total.skipped)
        total.add(Summary(unpaired=corpus.pairing.unpaired))
        if not total.pairs:
            raise InputError(f"every pair is bad, such as {total.skipped[0]}", corpus.name)
    return total
