"""From raw text to parsed Docs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..formats.analysis import LONGEST_TEXT, Analyser
from ..formats.positions import tokens_of
from ..trees.tree import Tree
from .tokenising import disguise_placeholders, make_doc, words_in
from .trees import tree_of

_BATCH = 128  # texts
# A component that sets nothing else is of no use to a tree.
_NOT_SYNTAX = {"doc.ents", "token.ent_iob", "token.ent_type", "token.ent_kb_id"}
_NOT_SYNTAX |= {"doc.cats", "doc.spans"}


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
    """Parse each text. Runs of white space become one space, since they mislead parsers.

    Args:
        texts: Running text. Its placeholders, such as `%s`, and web addresses stay whole.
            In the pipeline's vocabulary, a placeholder gets the shape of a name or a number.
        pipeline: A spaCy pipeline, or its name or folder.
        benepar: A benepar model to add, for constituents in the place of dependencies.
    """
    if isinstance(texts, str):
        raise InputError("give a list of texts, such as [text], or an open file")
    nlp = load_parser(pipeline, benepar)
    return iter(_parsed(nlp, (make_doc(nlp, _tidied(text)) for text in texts)))


def _parsed(nlp: Language, docs: Iterable[Doc]) -> Iterable[Doc]:
    return nlp.pipe(map(disguise_placeholders, docs), batch_size=_BATCH)


def _tidied(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"a text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}")
    return " ".join(text.replace("\ufeff", "").split())


@lru_cache(maxsize=2)  # one for each side
def _pipeline(name: str, benepar: str) -> Language:
    """The pipeline, with only the components that trees need."""
    nlp = load_parser(name, benepar)
    metas = {pipe: nlp.get_pipe_meta(pipe) for pipe in nlp.pipe_names}
    required = {attribute for meta in metas.values() for attribute in meta.requires}
    for pipe, meta in metas.items():
        if meta.assigns and set(meta.assigns) <= _NOT_SYNTAX - required:
            nlp.disable_pipe(pipe)
    return nlp


def language_of(analyser: Analyser) -> str:
    """Load the analyser's pipeline, and give its language."""
    return _pipeline(analyser.pipeline, analyser.benepar).lang or ""


def _doc(analyser: Analyser, text: str) -> Doc:
    nlp = _pipeline(analyser.pipeline, analyser.benepar)
    if analyser.tokenized:
        return Doc(nlp.vocab, [token for token in tokens_of(text) if not token.isspace()])
    return make_doc(nlp, _tidied(text))


def words_of(analyser: Analyser, text: str) -> list[str]:
    """The tokens of a text, by the pipeline if there is one and else by the language."""
    if analyser.pipeline:
        return [token.text for token in _doc(analyser, text) if not token.is_space]
    return words_in(_tidied(text), analyser.language)


def parse_words(analyser: Analyser, texts: Sequence[str]) -> Iterator[Tree | list[str]]:
    """Each text's forest, or its tokens if the pipeline only tokenises."""
    docs = (_doc(analyser, text) for text in texts)
    for doc in _parsed(_pipeline(analyser.pipeline, analyser.benepar), docs):
        tree, is_bare = tree_of(doc), not any(map(doc.has_annotation, ("SENT_START", "TAG", "POS")))
        yield tree.words if is_bare else tree
