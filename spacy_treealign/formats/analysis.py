"""From running text to trees: split at spaces, tokenised by language, or parsed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise
from typing import Protocol
from unicodedata import normalize

from ..errors import InputError
from ..registry import Registry
from ..trees.dependencies import unparsed_tree
from ..trees.tree import DOC_ID, Tree
from . import positions
from .files import NOT_UTF_8, UNDECODED, Record

LONGEST_TEXT = 1_000_000  # characters, as in spaCy
UNIT = "unit"  # the attribute of a sentence that holds its id in a translator's file

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_@.][\w@.-]+)?")
_ONE_SENTENCE = 50  # words; up to here, unparsed text is not cut at its full stops
_STOP = re.compile(r"[.!?…。！？؟।]+")
_CLOSER = re.compile(r"[\"”’»)\]」』）]")
# Thai and Lao letters, without digits and the signs for repeating and shortening a word.
_THAI_OR_LAO = re.compile(
    "[\u0e01-\u0e2e\u0e30-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e"
    "\u0e81-\u0eae\u0eb0-\u0ec4\u0ec8-\u0ecd\u0edc-\u0edf]"
)
_SHORTEST_UNSPACED = 5  # words of a Thai or Lao sentence. Names and items of lists have fewer.
_LONGEST_CHARACTER = 4  # the most characters that Unicode composes into one


class TextParser(Protocol):
    """What needs spaCy. The one that comes with the package is `pipeline.parsing`."""

    def language_of(self, analyser: Analyser) -> str:
        """Load the analyser's pipeline, and give its language."""

    def words_of(self, analyser: Analyser, text: str) -> list[str]:
        """The tokens of a text, without white space."""

    def parse_words(self, analyser: Analyser, texts: Sequence[str]) -> Iterator[Tree | list[str]]:
        """Each text's forest, or its tokens if the pipeline has no parser."""


text_parsers = Registry[TextParser]("tree_text_parsers", "text parser")


def base_language(code: str) -> str:
    """Such as `pt` for `PT-br`."""
    return re.split("[-_@.]", code)[0].lower()


def _spacy() -> TextParser:
    return text_parsers.get("spacy_treealign.TextParser.v1")


@dataclass(frozen=True, kw_only=True)
class Analyser:
    """How one side's text becomes trees. It is sent to workers, which load the pipeline once.

    Attributes:
        language: A code such as `de` or `pt-BR`, which chooses the tokeniser.
        pipeline: The name or folder of a spaCy pipeline. Without one the trees are flat.
        benepar: A benepar model to add to that pipeline.
        tokenized: Whether spaces separate the words already.
        by_line: Whether Pharaoh positions count the text's own space-separated tokens.
        parses: False leaves all of the pipeline out but its tokeniser.
    """

    language: str = ""
    pipeline: str = ""
    benepar: str = ""
    tokenized: bool = False
    by_line: bool = False
    parses: bool = True

    def check(self) -> None:
        """Refuse what a user cannot have meant."""
        if self.benepar and not self.pipeline:
            raise InputError("benepar needs a pipeline for its side too, such as blank:en")
        if self.language and not _LANGUAGE.fullmatch(self.language):
            raise InputError(f"{self.language!r:.30} is no language code, such as en or pt-BR")

    @property
    def code(self) -> str:
        """The language that was given, or else the pipeline's. Empty if it is unknown."""
        return self.language or (self.pipeline and _spacy().language_of(self))

    def for_lines(self, sample: Iterable[str]) -> Analyser:
        """The analyser of a file with a sentence a line, some of whose lines are given."""
        return replace(self, by_line=self.tokenized or positions.has_spaces(sample))

    def trees(self, texts: Sequence[str], ids: Sequence[str] = ()) -> list[Tree | InputError]:
        """Each text's tree, or its fault. The words are the text's own, as it spells them.

        Args:
            texts: Running text, which is parsed in one batch.
            ids: An id for each, by default s1, s2 and so on. Several sentences are s1.1, s1.2.
        """
        texts = [text.replace("\ufeff", "") for text in texts]
        faults = list(map(_fault, texts))
        parses = iter(self._parse([text for text, fault in zip(texts, faults) if not fault]))
        return [
            fault or self._tree(text, id, next(parses))
            for text, id, fault in zip(texts, ids or (f"s{n}" for n in count(1)), faults)
        ]

    def _parse(self, texts: list[str]) -> list[Parse]:
        is_parsed = bool(self.pipeline) and self.parses
        if self.tokenized and not is_parsed:
            return [*map(positions.tokens_of, texts)]
        spacy, composed = _spacy(), [normalize("NFC", text) for text in texts]
        if self.pipeline:
            spacy.language_of(self)  # a pipeline that does not load is no fault of a text
        try:
            if is_parsed:
                return list(spacy.parse_words(self, composed))
            return [spacy.words_of(self, text) for text in composed]
        except Exception as error:  # pipelines are other people's code, and raise anything
            if len(texts) > 1:
                return [parse for text in texts for parse in self._parse([text])]
            if isinstance(error, InputError):
                return [error]
            return [InputError(f"the text cannot be parsed ({type(error).__name__}: {error})")]

    def _tree(self, text: str, id: str, parse: Parse) -> Tree | InputError:
        if isinstance(parse, InputError):
            return parse
        words = parse.words if isinstance(parse, Tree) else parse
        if not words:
            return Tree.empty(id)
        if self.tokenized and not (self.pipeline and self.parses):
            return _flat(words, None, id)
        spans = _spans(words, text)
        own = [text[start:end] for start, end in spans] or words
        spaces = [text[end : end + 1].isspace() for _, end in spans] or None
        if isinstance(parse, Tree):
            old = DOC_ID if parse.sentences[1:] else parse.id
            tree = replace(parse, words=own, spaces=spaces or parse.spaces)
            tree = tree.renamed(lambda name: id + name.removeprefix(old))
        else:
            tree = _flat(own, spaces, id)
        if self.by_line:
            positions.mark(tree, text, [start for start, _ in spans])
        return tree


Parse = Tree | list[str] | InputError


def _fault(text: str) -> InputError | None:
    if len(text) > LONGEST_TEXT:
        return InputError(f"the text is longer than the limit of {LONGEST_TEXT:,} characters")
    return InputError(NOT_UTF_8) if UNDECODED.search(text) else None


def _spans(words: list[str], text: str) -> list[tuple[int, int]]:
    """Where each word stands in the text, whose accents may be decomposed.

    There are none if a pipeline has rewritten the words.
    """
    spans, end = [], 0
    for word in words:
        start = end
        while text[start : start + 1].isspace() and text[start] != word[0]:
            start += 1
        end = start + len(word)
        if not text.startswith(word, start):
            ends = range(start + 1, start + _LONGEST_CHARACTER * len(word) + 1)
            end = next((own for own in ends if normalize("NFC", text[start:own]) == word), 0)
            if not end:
                return []
        spans.append((start, end))
    return spans


def _flat(words: list[str], spaces: list[bool] | None, id: str, whole: int = _ONE_SENTENCE) -> Tree:
    cuts = [0, *(_sentence_starts(words, spaces) if len(words) > whole else ()), len(words)]
    return Tree.join(
        [
            unparsed_tree(
                words[start:end], f"{id}.{number}" if cuts[2:] else id, spaces and spaces[start:end]
            )
            for number, (start, end) in enumerate(pairwise(cuts), 1)
        ]
    )


def _sentence_starts(words: list[str], spaces: list[bool] | None) -> list[int]:
    return sorted({*_after_stops(words), *(_after_spaces(words, spaces) if spaces else ())})


def _after_spaces(words: list[str], spaces: list[bool]) -> Iterator[int]:
    """Thai and Lao end a sentence with a space between two of their letters."""
    start = 0
    for place in range(1, len(words) - _SHORTEST_UNSPACED + 1):
        if not (spaces[place - 1] and _THAI_OR_LAO.match(words[place])):
            continue
        last = spaces[max(start, place - _SHORTEST_UNSPACED) : place - 1]
        # Text that is cut into words already has spaces everywhere.
        is_sentence = place - start >= _SHORTEST_UNSPACED and sum(last) <= 1
        if is_sentence and _THAI_OR_LAO.match(words[place - 1][-1]):
            yield (start := place)


def _after_stops(words: list[str]) -> Iterator[int]:
    """The words that follow a full stop and any closing marks."""
    stopped = False
    for place, word in enumerate(words):
        if _STOP.fullmatch(word):
            stopped = True
        elif stopped and not _CLOSER.fullmatch(word):
            stopped = False
            yield place


def sentences_of(tree: Tree) -> list[Tree]:
    """A text's sentences: its parser's, or if it has no phrases those between full stops."""
    if len(tree) > len(tree.words) or tree.sentences[1:]:
        return tree.split()
    return _flat(tree.words, tree.spaces, tree.id, 0).split()


@dataclass(eq=False)
class Passage:
    """A text that waits for its tree. Calling it gives that, but `analyse` is faster on many."""

    record: Record
    analyser: Analyser
    unit: str = ""
    result: Tree | InputError | None = None

    @property
    def needs_parser(self) -> bool:
        return bool(self.analyser.pipeline)

    def __call__(self) -> Tree:
        analyse([self])
        if isinstance(self.result, InputError):
            raise self.record.error(self.result.cause)
        assert self.result is not None
        return self.result


def analyse(passages: Iterable[Passage]) -> None:
    """Give each passage its tree or its fault, with one batch for each analyser."""
    batches: dict[Analyser, list[Passage]] = defaultdict(list)
    for passage in passages:
        if passage.result is None:
            batches[passage.analyser].append(passage)
    for analyser, batch in batches.items():
        records = [passage.record for passage in batch]
        trees = analyser.trees([own.text for own in records], [own.id for own in records])
        for passage, tree in zip(batch, trees):
            passage.result = tree
            if passage.unit and isinstance(tree, Tree):
                tree.sentences[0].details.sentence[UNIT] = passage.unit
