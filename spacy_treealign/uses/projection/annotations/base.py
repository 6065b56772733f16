"""Annotated texts as every format gives and takes them, and their tags."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ....errors import InputError

OUTSIDE = "O"
Extent = tuple[int, int]  # of characters: the first, and the one after the last


class Mention(NamedTuple):
    """A labelled stretch of characters."""

    start: int
    end: int
    label: str
    kb_id: str = ""
    score: float | None = None


def extents(words: Sequence[str], text: str) -> list[Extent]:
    """Where each word stands in a text. Markup between them may be no word."""
    tokens, end = [], 0
    for word in words:
        if (start := text.find(word, end)) < 0:
            raise InputError(f"the token {word!r:.30} is not in the text {text!r:.60}")
        tokens.append((start, end := start + len(word)))
    return tokens


@dataclass
class Annotated:
    """A sentence or paragraph with its mentions.

    Attributes:
        text: The text itself.
        tokens: Its tokens, or None if the file does not say what they are.
        mentions: Its entities or other spans.
        line: Where it starts in its file.
        about: What the file says of it that also holds for its translation, such as its `id`.
    """

    text: str
    tokens: list[Extent] | None = None
    mentions: list[Mention] = field(default_factory=list)
    line: int | None = None
    about: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of_words(cls, words: Sequence[str], text: str = "") -> Annotated:
        """Tokens with the spacing of `text` if they are its own, and else with single spaces."""
        if "".join(text.split()) == "".join("".join(words).split()):
            with suppress(InputError):
                return cls(text, extents(words, text))
        return cls(text := " ".join(words), extents(words, text))

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.tokens or ()]

    def places(self, mention: Mention) -> range:
        """The positions of the tokens that share characters with a mention."""
        tokens = self.tokens or []
        first = bisect_right(tokens, mention.start, key=itemgetter(1))
        return range(first, bisect_left(tokens, mention.end, key=itemgetter(0)))

    def add(
        self, places: range, label: str, kb_id: str = "", score: float | None = None
    ) -> Mention:
        """Give these tokens a mention."""
        tokens = self.tokens or []
        self.mentions.append(
            Mention(tokens[places[0]][0], tokens[places[-1]][1], label, kb_id, score)
        )
        return self.mentions[-1]

    def tags(self) -> list[str]:
        """An IOB2 tag for each token."""
        tags = [OUTSIDE] * len(self.tokens or ())
        for mention in self.mentions:
            for inner, place in enumerate(self.places(mention)):
                tags[place] = f"{'I' if inner else 'B'}-{mention.label}"
        return tags

    def set_tags(self, tags: Iterable[str]) -> None:
        """Take the mentions from tags in IOB1, IOB2, BIOES or BILUO, or from bare labels."""
        self.mentions, unfinished = [], None
        for (start, end), tag in zip(self.tokens or (), tags):
            position, label = (tag[0], tag[2:]) if tag[1:2] in ("-", "_") else ("I", tag)
            if tag == OUTSIDE:
                unfinished = None
                continue
            if label == unfinished and position in "IMEL":
                start = self.mentions.pop().start
            self.mentions.append(Mention(start, end, label))
            unfinished = label if position in "BIM" else None


@dataclass
class Conventions:
    """How a file is laid out. Its reader fills this in, so that the output can look the same.

    Attributes:
        spans: The span group of a DocBin that holds the mentions, if they are not its entities.
        tag_names: The tags that Hugging Face's numbers stand for.
        numbered: Whether the file had numbers for tags.
        columns: A CoNLL row, with `{number}`, `{word}` and `{tag}` in their places.
        separator: What stands between those.
    """

    spans: str | None = None
    tag_names: Sequence[str] = ()
    numbered: bool = False
    columns: Sequence[str] = ("{word}", "{tag}")
    separator: str = "\t"


class AnnotationFormat(NamedTuple):
    """A format of annotated texts. `read` gives a file's texts, and `write` its bytes."""

    endings: tuple[str, ...]
    read: Callable[[Path, Conventions], Iterator[Annotated]]
    write: Callable[[Iterable[Annotated], Conventions], Iterator[bytes]]
    holds_overlaps: bool = False
