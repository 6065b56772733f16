"""Annotated texts and their translations as pairs to align."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...formats.analysis import Analyser, Passage, analyse
from ...formats.files import Record
from ...formats.pairing import PairEntry, Pairing, entry_of
from ..word_classes import likely_language
from .annotations.base import Annotated
from .texts import ParallelTexts

_SAMPLE = 256  # pairs from which an unknown language is told


class AnnotatedPairs(Pairing):
    """Each text's tree has a word for each of its own tokens, if it has any."""

    def __init__(
        self,
        texts: ParallelTexts,
        languages: tuple[str | None, str | None],
        pipelines: tuple[str | None, str | None],
    ) -> None:
        super().__init__(texts.path)
        self._texts = texts
        self.analysers = [
            Analyser(language=language or "", pipeline=pipeline or "")
            for language, pipeline in zip(languages, pipelines)
        ]
        for side, analyser in enumerate(self.analysers):
            analyser.check()
            self.analysers[side] = replace(analyser, language=analyser.code or self._guess(side))

    def _guess(self, side: int) -> str:
        sample = [entry.passages[side] for entry in islice(self.entries(), _SAMPLE)]
        analyse(sample)
        return likely_language(word for passage in sample for word in passage().words)

    def entries(self) -> Iterator[PairEntry]:
        files = str(self._texts.path), str(self._texts.target)
        analysers = [(own, replace(own, tokenized=True)) for own in self.analysers]
        for number, pair in enumerate(self._texts, 1):
            id = f"s{number}"
            records = (
                Record(_line(own), file, own.line or 0, id) for own, file in zip(pair, files)
            )
            sources, targets = (
                [Passage(record, raw if text.tokens is None else tokenized)]
                for record, text, (raw, tokenized) in zip(records, pair, analysers)
            )
            yield entry_of(sources, targets, ([id], [id]), ("", ""))


def _line(text: Annotated) -> str:
    """A text for the analyser. Each of its own tokens is one word, whatever that holds."""
    if text.tokens is None:
        return text.text
    return " ".join("_".join(word.replace("\ufeff", " ").split()) or "-" for word in text.words)
