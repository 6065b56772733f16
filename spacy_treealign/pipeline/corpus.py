"""The corpus reader for `spacy train`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..errors import InputError


def example_of(gold: Doc) -> Example:
    """An example whose predicted side has the pair, but not its gold links."""
    from . import store

    bare = store.clean_copy(gold)
    store.write_links(bare, store.paired(gold), None)
    return Example(bare, gold)


@registry.readers("spacy_treealign.Corpus.v1")
def make_corpus(path: Path | None) -> Callable[[Language], Iterator[Example]]:
    """Read a .spacy file, or any other file of aligned pairs."""
    if path is None:
        raise InputError("the corpus has no path. Give --paths.train and --paths.dev.")

    def read(nlp: Language) -> Iterator[Example]:
        from ..corpus import read_corpus
        from .docbin import read_docs, to_doc

        if Path(path).suffix == ".spacy":
            return map(example_of, read_docs(path, nlp.vocab))
        return (example_of(to_doc(alignment, nlp.vocab)) for alignment in read_corpus(path))

    return read
