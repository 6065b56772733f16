"""`.spacy` files: DocBins of paired Docs."""

import zlib
from collections.abc import Iterator, Sequence

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import InputError
from ..formats.files import AnyPath, reading
from ..trees.alignment import Alignment
from . import doc_state, extensions
from .pairs import to_doc

__all__ = ["merge", "read_alignments", "read_docs", "render", "to_doc"]

extensions.register()


def read_docs(path: AnyPath, vocab: Vocab | None = None) -> Iterator[Doc]:
    """The Docs of a file, each checked to be a pair."""
    with reading(path, None) as file:
        data = file.read()
    number = 1
    try:
        for doc in (
            DocBin().from_bytes(data).get_docs(doc_state.vocab_of("xx") if vocab is None else vocab)
        ):
            doc_state.paired(doc)
            yield doc
            number += 1
    except InputError as error:
        raise InputError(f"Doc {number}: {error.cause}", path) from error
    except (ValueError, LookupError, TypeError, zlib.error) as error:
        raise InputError("not a DocBin, or cut off or damaged", path) from error


def read_alignments(path: AnyPath) -> Iterator[Alignment]:
    for number, doc in enumerate(read_docs(path), 1):
        try:
            alignment = doc_state.alignment(doc)
            alignment.pair.document = doc_state.doc_bytes(doc)
            yield alignment
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"Doc {number} is damaged ({error})", path) from error


def render(alignments: Sequence[Alignment]) -> bytes:
    # A vocabulary of its own keeps a long run from collecting every word.
    vocab = Vocab()
    docs = (to_doc(alignment, vocab) for alignment in alignments)
    return DocBin(store_user_data=True, docs=docs).to_bytes()


def merge(parts: Sequence[bytes]) -> bytes:
    whole = DocBin(store_user_data=True)
    for part in parts:
        whole.merge(DocBin(store_user_data=True).from_bytes(part))
    return whole.to_bytes()
