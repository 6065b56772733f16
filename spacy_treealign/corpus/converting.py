"""Converting pairs, or one treebank, to another format."""

from functools import partial
from itertools import islice
from pathlib import Path

from ..errors import InputError, unknown
from ..formats.files import refuse_overwrite, replacing
from ..formats.registry import TreeFormat, TreeWriter, endings, formats_of, named_by
from ..formats.treebank import Treebank
from ..formats.writers import Writer
from ..progress import track
from ..trees.tree import Tree
from .base import Corpus
from .skipping import attempt


def convert_corpus(
    corpus: Corpus, writer: Writer, *, skipped: list[InputError] | None = None
) -> int:
    """Write the pairs, and count them. Given `skipped`, bad ones are noted there and left out."""
    renderer = writer.renderer
    if corpus.word_links and not renderer.holds_word_links:
        cause = "this format has no place for --word-links. Write .jsonl, .spacy or .align."
        raise InputError(cause, writer.path)
    pairs = corpus if skipped is None else corpus.sound(skipped, keep_places=renderer.keeps_places)
    converted = map(renderer.with_word_links, pairs) if corpus.word_links else pairs
    return writer.write(track(converted, "Converting"))


def convert_treebank(
    treebank: Treebank,
    path: Path,
    *,
    format: str | None = None,
    first: int = 1,
    last: int | None = None,
    skipped: list[InputError] | None = None,
) -> int:
    """Write the trees, and count them.

    Given `skipped`, a bad tree is noted there and leaves an empty one, so that none shifts.
    """
    render, frame = _tree_writer(path, format)
    if first < 1 or (last is not None and last < first):
        raise InputError(f"trees count from 1, so there are none from {first} to {last}")
    refuse_overwrite(path, treebank.files)
    records, count = treebank.records(), 0
    with replacing(path) as whole, frame(whole) as file:
        for record in track(islice(records, first - 1, last), "Converting", "trees"):
            tree = attempt(partial(treebank.parse, record), skipped, treebank.path)
            file.write(render(Tree.empty(record.id) if tree is None else tree).encode())
            count += 1
        for _ in records:  # duplicate ids are known only at the end
            pass
        if not count:
            raise InputError(f"there are no trees from {first} on", treebank.path)
    return count


def _tree_writer(path: Path, name: str | None) -> TreeWriter:
    known = [format for format in formats_of(TreeFormat) if format.writer]
    chosen = {f.name: f for f in known}.get(name) if name else named_by(path, known)
    if chosen and chosen.writer:
        return chosen.writer
    if name:
        raise unknown("format for one treebank", name, (f.name for f in known))
    names = ", ".join(endings(known))
    raise InputError(f"one treebank can be written as {names}. Pairs need two.", path)
