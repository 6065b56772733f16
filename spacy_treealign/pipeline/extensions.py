"""`Doc._.tree`, `Doc._.translation`, `Doc._.tree_alignment`, and `aligned` on spans and tokens."""

from typing import Any

from spacy.tokens import Doc, Span, Token

from ..errors import InputError
from . import views
from .pairs import set_translation

_EXTENSIONS: list[tuple[Any, str, Any, Any]] = [
    (Doc, "tree", views.get_tree, views.set_tree),
    (Doc, "translation", views.get_translation, set_translation),
    (Doc, "tree_alignment", views.get_alignment, views.set_alignment),
    (Span, "aligned", views.aligned_spans, None),
    (Token, "aligned", views.aligned_tokens, None),
]


def register() -> None:
    """Give spaCy the extensions, unless it has them. One of the program's own is never replaced."""
    for holder, name, getter, _ in _EXTENSIONS:
        if holder.has_extension(name) and holder.get_extension(name)[2] is not getter:
            raise InputError(
                f"this program has its own extension {holder.__name__}._.{name}, and "
                "spacy_treealign needs that name. Give yours another."
            )
    for holder, name, getter, setter in _EXTENSIONS:
        if not holder.has_extension(name):
            holder.set_extension(name, getter=getter, setter=setter)
