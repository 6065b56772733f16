"""A file of annotated texts beside the file of their translations."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from ...errors import InputError
from ...formats.files import lines
from .annotations import format_to_read
from .annotations.base import Annotated, AnnotationFormat, Conventions

AnnotatedPair = tuple[Annotated, Annotated]


@dataclass
class ParallelTexts:
    """Annotated texts and their translations, which can be read again and again."""

    path: Path
    reader: AnnotationFormat
    target: Path
    tokenized: bool
    conventions: Conventions

    def sources(self) -> Iterator[Annotated]:
        return self.reader.read(self.path, self.conventions)

    def targets(self) -> Iterator[Annotated]:
        if format := format_to_read(self.target):
            yield from format.read(self.target, replace(self.conventions))
            return
        for line, text in lines(self.target):
            words = [word for word in text.replace("\t", " ").split(" ") if word.strip()]
            own = Annotated.of_words(words, text) if self.tokenized else Annotated(text)
            yield replace(own, line=line)

    def __iter__(self) -> Iterator[AnnotatedPair]:
        return zip(self.sources(), self.targets())

    def check(self, needs_words: bool) -> int:
        """The number of pairs, once both files are known to be sound and to fit."""
        sources = targets = mentions = 0
        gap = None
        for number, (one, other) in enumerate(zip_longest(self.sources(), self.targets()), 1):
            sources, mentions = (
                number if one else sources,
                mentions + len(one.mentions if one else ()),
            )
            # A blank line stands for an empty text, or for one with text further down.
            if other and (other.text.strip() or (one and not one.text.strip())):
                targets = number
            elif one and other and gap is None:
                gap = other
        if sources != targets:
            raise InputError(
                f"it has {targets:,} translations, but {self.path} has {sources:,} texts. Each "
                "needs one, in the same order.",
                self.target,
            )
        if gap and needs_words:
            cause = "this translation is empty, which CoNLL cannot hold. --complete leaves it out."
            raise InputError(cause, self.target, gap.line)
        if not mentions:
            group = self.conventions.spans
            what = "entities" if group is None else f"spans in the group {group!r}"
            raise InputError(f"it has no {what} to project", self.path)
        return sources
