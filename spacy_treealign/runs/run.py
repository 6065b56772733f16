"""A whole run: learn the words, cut the corpus into shards, and pass on their links in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from itertools import batched

from .. import __version__
from ..aligner import BATCH, Aligner
from ..corpus import Corpus
from ..corpus.matching import MatchedPairs
from ..errors import InputError
from ..formats.pairing import PairEntry
from ..formats.pipes import is_stream
from ..formats.writers import Writer
from ..models.stored import from_bytes, to_bytes
from ..trees.alignment import Alignment
from .checkpoints import Checkpoints, digest
from .job import Aligned, Job, prepare
from .plan import RunPlan, spread
from .sentences import find_pairs
from .shards import rendered, write_shards
from .summary import Summary

SHARD = BATCH  # pairs


def run(corpus: Corpus, writer: Writer, job: Job, plan: RunPlan) -> Summary:
    """Align a corpus. Given workers or a scheduler, go on from what an earlier run has finished."""
    can_resume = (plan.workers or plan.scheduler) and not is_stream(writer.path)
    done = Checkpoints(writer.path, _signature(corpus, writer, job, plan)) if can_resume else None
    if isinstance(corpus.pairing, MatchedPairs):
        find_pairs(corpus.pairing, job, plan, done)
    if done and (model := done.load_model()):
        job.aligner = from_bytes(model, device=job.aligner.device)
    else:
        prepare(job, corpus, plan.lexicon, plan.learn)
        if done:
            done.model = to_bytes(job.aligner)
    task, shards = partial(rendered, writer.renderer), batched(corpus.entries(), SHARD)
    with spread(task, shards, job, plan, needs_parser=_needs_parser, done=done) as results:
        summary = write_shards(corpus, writer, job, results)
    if done:
        done.remove()
    return summary


@contextmanager
def aligning(
    corpus: Corpus, aligner: Aligner, workers: int | None, skipped: list[InputError] | None = None
) -> Iterator[Iterator[Alignment]]:
    """The links that `run` would write, for a job that goes on to use them.

    Args:
        corpus: The pairs. Any links that they have are ignored.
        aligner: It stays as it is. A copy learns any word statistics.
        workers: The number of processes. None is one for each core, if the corpus is large.
        skipped: Gets the errors of bad pairs, which are otherwise raised.
    """
    job = Job(copy(aligner), str(corpus.name), skip_bad=skipped is not None, drop_links=True)
    prepare(job, corpus)
    shards, plan = batched(corpus.entries(), SHARD), RunPlan(workers=workers)
    with spread(Job.align, shards, job, plan, needs_parser=_needs_parser) as results:
        yield _unpacked(results, [] if skipped is None else skipped)


def _unpacked(results: Iterator[Aligned], skipped: list[InputError]) -> Iterator[Alignment]:
    for result in results:
        skipped += result.skipped
        yield from result.alignments


def _needs_parser(entry: PairEntry) -> bool:
    return any(passage.needs_parser for passage in entry.passages)


def _signature(corpus: Corpus, writer: Writer, job: Job, plan: RunPlan) -> dict[str, str]:
    options = writer.renderer, job.keep_links, job.skip_bad, corpus.options, plan.learn, SHARD
    return {
        "input": digest([*corpus.files, *plan.lexicon]),
        "model": digest([to_bytes(job.aligner), __version__.encode(), *plan.code]),
        "options": digest([repr((*options, corpus.first, corpus.last)).encode()]),
    }
