"""spaCy's DocBins, with the mentions as entities or in a span group."""

import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ....errors import InputError
from ....formats.files import reading
from .base import Annotated, AnnotationFormat, Conventions, Mention


def read(path: Path, conventions: Conventions) -> Iterator[Annotated]:
    """Each Doc. White space is no token here."""
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    with reading(path, None) as file:
        data = file.read()
    try:
        for doc in DocBin().from_bytes(data).get_docs(Vocab()):
            spans = doc.ents if conventions.spans is None else doc.spans.get(conventions.spans, ())
            yield Annotated(
                doc.text,
                [(token.idx, token.idx + len(token)) for token in doc if token.text.strip()],
                [Mention(s.start_char, s.end_char, s.label_, s.kb_id_) for s in spans],
            )
    except (ValueError, LookupError, TypeError, zlib.error) as error:
        raise InputError("not a DocBin, or cut off or damaged", path) from error


def write(texts: Iterable[Annotated], conventions: Conventions) -> Iterator[bytes]:
    """Docs in which every token outside an entity is marked so, as `spacy train` needs."""
    from spacy.tokens import Doc, DocBin
    from spacy.util import get_words_and_spaces
    from spacy.vocab import Vocab

    docs, vocab = DocBin(attrs=["ENT_IOB", "ENT_TYPE", "ENT_KB_ID"]), Vocab()
    for text in texts:
        doc = Doc(vocab, *get_words_and_spaces(text.words, text.text))
        found = (doc.char_span(*mention[:4], alignment_mode="expand") for mention in text.mentions)
        spans = [span for span in found if span is not None]
        if conventions.spans is None:
            doc.set_ents(spans)
        else:
            doc.spans[conventions.spans] = spans
            doc.spans[conventions.spans].attrs["scores"] = [
                own.score or 0.0 for own in text.mentions
            ]
        docs.add(doc)
    yield docs.to_bytes()


FORMAT = AnnotationFormat((".spacy",), read, write)
