"""Converting pairs, or one treebank, to another format."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from ..alignment import Alignment, TreePair
from ..errors import InputError, unknown
from ..formats import penn, tiger
from ..formats.files import refuse_overwrite, replacing, suffix
from ..formats.treebank import Treebank
from ..tree import Tree
from .base import Corpus, Watch
from .writing import Output

TREE_SUFFIXES = {".xml": "tiger", ".tiger": "tiger", ".penn": "penn", ".mrg": "penn"}
_WRITERS = {"tiger": (tiger.HEAD, tiger.render, tiger.TAIL), "penn": ("", penn.render, "")}


def convert_corpus(
    corpus: Corpus,
    path: Path,
    *,
    format: str | None = None,
    skipped: list[InputError] | None = None,
    watch: Watch = iter,
) -> int:
    """Write the pairs, and count them. Given `skipped`, bad ones are noted there and left out."""
    output = Output(path, corpus, format, keep_head=True)
    if corpus.word_links and output.render.format not in ("jsonl", "spacy", "pharaoh"):
        cause = "this format has no place for --word-links. Write .jsonl, .spacy or .align."
        raise InputError(cause, path)
    pairs = watch(corpus if skipped is None else corpus.in_place(skipped))
    if output.render.format == "pharaoh":
        return output.write(_pharaoh_lines(pairs, given=bool(corpus.word_links)))
    return output.write(pair for pair in pairs if pair is not None)


def _pharaoh_lines(pairs: Iterable[Alignment | None], *, given: bool) -> Iterator[Alignment]:
    """Only its place tells which pair a line belongs to, so a bad pair leaves an empty one."""
    for alignment in pairs:
        if alignment is None:
            yield Alignment(TreePair(_no_tree(), _no_tree()))
        elif given:
            links = {(s, t) for own in alignment.pair.word_links for s, t in own.words.tolist()}
            yield Alignment.from_links(alignment.pair, links)
        else:
            yield alignment


def convert_treebank(
    treebank: Treebank,
    path: Path,
    *,
    format: str | None = None,
    first: int = 1,
    last: int | None = None,
    skipped: list[InputError] | None = None,
    watch: Watch = iter,
) -> int:
    """Write trees as TIGER-XML or Penn brackets, and count them.

    Given `skipped`, a bad tree is noted there and leaves an empty one, so that none shifts.
    """
    format = format or TREE_SUFFIXES.get(suffix(path))
    if format is None:
        cause = f"one treebank can be written as {', '.join(TREE_SUFFIXES)}. Pairs need two."
        raise InputError(cause, path)
    if format not in _WRITERS:
        raise unknown("format for one treebank", format, _WRITERS)
    if first < 1 or (last is not None and last < first):
        raise InputError(f"trees count from 1, so there are none from {first} to {last}")
    refuse_overwrite(path, treebank.files)
    (head, render, tail), count = _WRITERS[format], 0
    records = treebank.records()
    with replacing(path) as file:
        file.write(head.encode())
        for record in watch(islice(records, first - 1, last)):
            try:
                tree = treebank.parse(record)
            except InputError as error:
                if skipped is None:
                    raise
                skipped.append(error)
                tree = _no_tree(record.id)
            file.write(render(tree).encode())
            count += 1
        for _ in records:  # duplicate ids are known only at the end
            pass
        if not count:
            raise InputError(f"there are no trees from {first} on", treebank.path)
        file.write(tail.encode())
    return count


def _no_tree(id: str = "") -> Tree:
    return Tree.build([], [], [], id=id)
