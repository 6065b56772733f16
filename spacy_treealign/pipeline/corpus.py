"""The corpus reader for `spacy train`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..corpus import read_corpus
from ..errors import InputError
from . import doc_state
from .docbin import to_doc


def example_of(gold: Doc) -> Example:
    """An example for `nlp.initialize` and `nlp.evaluate`.

    Args:
        gold: A paired Doc with links. The predicted side gets its pair, but not those.
    """
    bare = doc_state.clean_copy(gold)
    doc_state.write_links(bare, doc_state.paired(gold), None)
    return Example(bare, gold)


@registry.readers("spacy_treealign.Corpus.v1")
def make_corpus(path: Path | None) -> Callable[[Language], Iterator[Example]]:
    """Read a .spacy file, or any other file of aligned pairs."""
    if path is None:
        raise InputError("the corpus has no path. Give --paths.train and --paths.dev.")

    def read(nlp: Language) -> Iterator[Example]:
        return (example_of(to_doc(alignment, nlp.vocab)) for alignment in read_corpus(path))

    return read
