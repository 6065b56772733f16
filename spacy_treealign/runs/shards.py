"""Shards as output bytes, and writing those in order."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..corpus import Corpus
from ..corpus.skipping import add_unreported
from ..errors import InputError
from ..formats.pairing import PairEntry
from ..formats.writers import Chunks, Renderer, Writer
from ..progress import task
from .job import Job
from .summary import Summary


class Shard(NamedTuple):
    chunks: Chunks
    summary: Summary


def rendered(renderer: Renderer, job: Job, entries: Sequence[PairEntry]) -> Shard:
    """What is written for these pairs."""
    alignments, numbers, skipped = job.align(entries, keep_places=renderer.keeps_places)
    summary = Summary(len(entries) - len(skipped), renderer.count_links(alignments), skipped)
    summary.note(alignments, numbers, judged=job.aligner.judges_pairs)
    return Shard(renderer(alignments, numbers), summary)


def write_shards(corpus: Corpus, writer: Writer, job: Job, shards: Iterable[Shard]) -> Summary:
    """Write all the shards of a corpus, and sum them up."""
    total = Summary()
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
