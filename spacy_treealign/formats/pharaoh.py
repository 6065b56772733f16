"""Pharaoh files: a line for each pair, with its links between words."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ..errors import InputError
from ..trees.alignment import GOOD, Alignment
from ..trees.pair import SIDES
from .files import replacing, suffix
from .pipes import is_stream
from .positions import line_of
from .registry import PairFormat, register
from .wordgold import LINK, WordGold, format_links, links_of
from .writers import Chunks, Destination, Renderer, Writer

_SUFFIXES = (".align", ".pharaoh")


@dataclass
class PharaohRenderer(Renderer):
    """Gives a chunk of links, and a chunk of words for each side in `tokens`."""

    holds_word_links = True
    keeps_places = True

    tokens: tuple[str, ...] = ()
    marks_possible: bool = False  # which few programs that take word links can read

    def __call__(self, alignments: Sequence[Alignment], numbers: Sequence[int]) -> Chunks:
        texts = (
            "".join(line_of(getattr(own.pair, side).words) + "\n" for own in alignments).encode()
            for side in self.tokens
        )
        return [*super().__call__(alignments, numbers), *texts]

    def text(self, alignment: Alignment) -> str:
        links = links_of(alignment)
        return format_links(links if self.marks_possible else dict.fromkeys(links, GOOD)) + "\n"

    def count_links(self, alignments: Sequence[Alignment]) -> int:
        return sum(len(links_of(alignment)) for alignment in alignments)

    def with_word_links(self, alignment: Alignment) -> Alignment:
        """A line has room for one set of links: the union of the given ones."""
        links = {(s, t) for given in alignment.pair.word_links for s, t in given.words.tolist()}
        return Alignment.from_links(alignment.pair, links)


class PharaohWriter(Writer):
    """Positions that count tokens of our own come with those tokens, in files beside them."""

    def __init__(self, destination: Destination) -> None:
        path, origin, same_links = destination
        hidden = [side for side, own in zip(SIDES, origin.hidden_tokens if origin else ()) if own]
        if hidden and is_stream(path):
            raise InputError(
                f"the {hidden[0]} has no lines of space-separated words for positions to count, "
                "so its tokens go beside the output. Write to a file, or say --tokenized."
            )
        is_gold = same_links and isinstance(origin, WordGold)
        super().__init__(destination, PharaohRenderer(tuple(hidden), is_gold))
        stem = re.sub(r"(?i)(\.align|\.pharaoh)?(\.gz)?$", "", path.name, count=1)
        self.companions = [path.with_name(f"{stem}.{side}.tokens") for side in hidden]
        if hidden:
            self.remark = f"Positions count the tokens in {' and '.join(map(str, self.companions))}"

    @contextmanager
    def open(self) -> Iterator[Callable[[Chunks], None]]:
        with ExitStack() as stack:
            files = [stack.enter_context(replacing(path)) for path in (self.path, *self.companions)]

            def append(chunks: Chunks) -> None:
                for file, chunk in zip(files, chunks):
                    file.write(chunk)

            yield append


FORMAT = register(
    PairFormat(
        name="pharaoh",
        title="Pharaoh",
        suffixes=_SUFFIXES,
        claims=lambda path: suffix(path) == ".pharaoh",
        sign=rf"({LINK} +)*{LINK}(\n|$)",
        looseness=1,
        open=WordGold,
        writer=PharaohWriter,
    )
)
