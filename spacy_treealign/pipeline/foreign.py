"""Other libraries' constituency trees. They are known by their shape, so none is imported."""

from typing import Any

from ..errors import InputError
from ..formats import penn
from ..trees.tree import DOC_ID, MAX_DEPTH, NO_LABEL, TOO_DEEP, Tree


def as_tree(value: Any) -> Tree:
    """Our tree for one of NLTK or Stanza, a list of them, or a Stanza sentence or document."""
    if isinstance(value, Tree):
        return value
    if hasattr(value, "sentences"):
        value = value.sentences
    sentences = value if type(value) in (list, tuple) and value else [value]
    return Tree.join([_sentence(own, f"{DOC_ID}.{n}") for n, own in enumerate(sentences, 1)])


def _sentence(value: Any, id: str) -> Tree:
    if hasattr(value, "constituency") and (value := value.constituency) is None:
        raise InputError("this Stanza sentence has no tree. Add the processor `constituency`.")
    if not hasattr(value, "label"):
        raise InputError(
            f"{type(value).__name__} is no text or tree. Give a string, a Doc or Span, or a tree "
            "of this package, NLTK or Stanza."
        )
    brackets, stack = penn.Brackets(), [(value, -1, 0)]
    while stack:
        node, parent, depth = stack.pop()
        if depth > MAX_DEPTH:
            raise InputError(TOO_DEEP)
        label, children = _opened(node)
        if children is None:  # a word without a tag, or one of NLTK's chunk trees
            word, tag = node if isinstance(node, tuple) else (label, NO_LABEL)
            brackets.add(tag, parent, word)
        elif len(children) == 1 and _is_word(children[0]):
            brackets.add(label, parent, _opened(children[0])[0])
        else:
            place = brackets.add(label, parent)
            stack += [(child, place, depth + 1) for child in reversed(children)]
    return penn.build(brackets, id)


def _opened(node: Any) -> tuple[str, list[Any] | None]:
    """A node's label and children, or a leaf's word and None."""
    if isinstance(node, list):  # NLTK
        return str(node.label()), node  # type: ignore[attr-defined]
    if hasattr(node, "children"):  # Stanza
        return node.label or "", list(node.children) or None
    return str(node), None


def _is_word(node: Any) -> bool:
    return _opened(node)[1] is None and not isinstance(node, tuple)
