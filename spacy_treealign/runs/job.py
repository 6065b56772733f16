"""A shard's way from unparsed pairs to their links, which is the same wherever it runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..aligner import BATCH, Aligner
from ..corpus import Corpus
from ..corpus.corrections import is_corrected
from ..corpus.skipping import check_size, sound_pairs
from ..errors import InputError
from ..evidence.lexicon import SAMPLE, Lexicon
from ..formats.pairing import PairEntry
from ..trees.alignment import Alignment
from ..trees.pair import TreePair

_PARAGRAPH = 100  # words; in a shorter line, a parser's sentence breaks do more harm than good


class Aligned(NamedTuple):
    """The links of a shard's pairs, their numbers, and an error for each pair that was left out."""

    alignments: list[Alignment]
    numbers: list[int]
    skipped: list[InputError]


@dataclass
class Job:
    """How each shard is aligned. `keep_links` aligns around the links that people made.

    Without it or `drop_links`, a pair that someone has corrected stops the run.
    """

    aligner: Aligner
    name: str = ""  # of the input, for messages
    keep_links: bool = False
    skip_bad: bool = False
    drop_links: bool = False

    def align(self, entries: Sequence[PairEntry], *, keep_places: bool = False) -> Aligned:
        """With `keep_places`, an empty pair stands in for each bad one."""
        skipped: list[InputError] = []
        numbered = list(
            sound_pairs(
                entries,
                skipped if self.skip_bad else None,
                self.name,
                read=partial(_read, self.aligner),
                keep_places=keep_places,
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
        return Aligned([*self.aligner.pipe(given)], [number for number, _ in numbered], skipped)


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
    if not aligner.counts_words:
        return
    if learn is None:
        learn = not corpus.word_links and len(aligner.lexicon.links) < SAMPLE // 2
    if learn:
        aligner.learn_words(_sample(job, corpus, SAMPLE))


def _sample(job: Job, corpus: Corpus, most: int) -> list[TreePair]:
    """Pairs from all over the corpus. Bad ones are left to the run itself to report."""
    entries = islice(corpus.entries(), 0, None, -(-corpus.selected() // most) or 1)
    sound = sound_pairs(map(_unparsed, entries), [], job.name, read=partial(_read, None))
    return [given.pair for _, given in sound]


def _unparsed(entry: PairEntry) -> PairEntry:
    """Word statistics need only the tokens of running text."""
    for passage in entry.passages:
        if passage.needs_parser:
            passage.analyser = replace(passage.analyser, parses=False)
    return entry
