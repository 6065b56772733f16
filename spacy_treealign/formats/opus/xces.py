"""XCES texts: raw, tokenised or with dependencies."""

from collections.abc import Iterator

from ...errors import InputError
from ...trees.dependencies import tree_from_heads
from ...trees.tree import LEMMA, NO_LABEL, Details, Tree
from .. import markup, plain
from ..files import AnyPath, Record
from ..registry import TreeFormat, register


def records(path: AnyPath) -> Iterator[Record]:
    """The sentences of a text. One without <w> elements is running text."""
    for element in markup.elements(path, "s"):
        id = markup.required(element, "id", path)
        if next(element.iter("{*}w"), None) is None:
            text = " ".join("".join(element.itertext()).split())
            yield Record(text, str(path), element.sourceline, id, raw=True)
        else:
            yield markup.record(element, path, id)


def parse(record: Record) -> Tree:
    """A sentence's words, and the phrases that any heads make of them."""
    if record.raw:
        return plain.parse(record)
    tokens = list(markup.parse(record).iter("{*}w"))
    ours = [f"{record.id}_{number}" for number in range(1, len(tokens) + 1)]
    lemmas = (token.get("lemma") or token.get("lem") for token in tokens)
    spaces = ["SpaceAfter=No" not in token.get("misc", "") for token in tokens]
    try:
        tree = tree_from_heads(
            ["".join(token.itertext()).strip() for token in tokens],
            [token.get("upos") or token.get("pos") or NO_LABEL for token in tokens],
            _heads(tokens),
            [token.get("deprel") or NO_LABEL for token in tokens],
            id=record.id,
            details=Details(nodes={id: {LEMMA: own} for id, own in zip(ours, lemmas) if own}),
            spaces=None if all(spaces) else spaces,
        )
    except InputError as error:
        raise record.error(f"sentence {record.id}: {error.cause}") from error
    theirs = {id: token.get("id", id) for id, token in zip(ours, tokens)}
    if len({*theirs.values(), record.id}) <= len(theirs):  # they cannot tell the words apart
        return tree
    return tree.renamed(lambda id: theirs.get(id, id))


def _heads(tokens: list[markup.Element]) -> list[int]:
    """OPUS names a head by its id, and other programs by its number."""
    places = {str(number): number - 1 for number in range(len(tokens) + 1)} | {"": -1, "_": -1}
    places |= {token.get("id"): place for place, token in enumerate(tokens) if token.get("id")}
    heads = [token.get("head", "") for token in tokens]
    for head in (head for head in heads if head not in places):
        raise InputError(f"the head {head!r:.20} is not a word of this sentence")
    return [places[head] for head in heads]


FORMAT = register(
    TreeFormat(
        name="xces",
        title="XCES",
        sign=r"<.*<w[\s>]|(?!.*<graph\b)<.*<s\s[^>]*\bid\s*=.*</s>",
        looseness=1,
        records=records,
        parse=parse,
    )
)
