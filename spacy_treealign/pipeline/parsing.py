"""From raw text to parsed Docs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError

LONGEST_TEXT = 1_000_000  # characters, as in spaCy


def load_parser(pipeline: str | Language, benepar: str | None = None) -> Language:
    """A pipeline that gives trees, by its name or folder, with a benepar model added if named."""
    try:
        nlp = spacy.load(pipeline) if isinstance(pipeline, str) else pipeline
    except OSError as error:
        raise InputError(
            f"there is no spaCy pipeline {pipeline!r}. Give a folder, or install one with "
            "`python -m spacy download NAME`."
        ) from error
    if benepar:
        if not _assigns(nlp, "token.is_sent_start"):
            nlp.add_pipe("sentencizer")
        nlp.add_pipe("benepar", config={"model": benepar})
    return nlp


def _assigns(nlp: Language, attribute: str) -> bool:
    return any(attribute in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names)


def parse(
    texts: Iterable[str], pipeline: str | Language, *, benepar: str | None = None
) -> Iterator[Doc]:
    """Parse each text. Runs of white space become one space, since they mislead parsers."""
    if isinstance(texts, str):
        raise InputError("give a list of texts, such as [text], or an open file")
    nlp = load_parser(pipeline, benepar)
    return iter(nlp.pipe(map(_tidied, texts), batch_size=64))


def _tidied(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"a text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}")
    return " ".join(text.replace("\ufeff", "").split())
