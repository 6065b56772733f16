"""XCES, as OPUS and Uplug write it: sentence links, and tokenised texts without trees."""

from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from ..trees.tree import NO_LABEL, Tree, default_ids
from . import markup
from .files import AnyPath, Record
from .pairing import ListedPairs, Pairing, SentenceLink, Sides
from .registry import PairFormat, TreeFormat, register


def records(path: AnyPath) -> Iterator[Record]:
    """The sentences of a text."""
    for element in markup.elements(path, "s"):
        yield markup.record(element, path, markup.required(element, "id", path))


def parse(record: Record) -> Tree:
    """A sentence as a forest of words."""
    sentence = markup.parse(record)
    tokens = list(sentence.iter("{*}w"))
    if not tokens and "".join(sentence.itertext()).strip():
        raise record.error("the sentence has no <w> elements. Use the tokenised text.")
    ids = default_ids(record.id, len(tokens), 0)
    try:
        return Tree.build(
            ["".join(token.itertext()).strip() for token in tokens],
            [token.get("upos") or token.get("pos") or NO_LABEL for token in tokens],
            [-1] * len(tokens),
            ids=[token.get("id", id) for token, id in zip(tokens, ids)],
            id=record.id,
        )
    except InputError as error:
        raise record.error(error.cause) from error


def documents(path: AnyPath) -> tuple[Path, Path]:
    """The two texts that a link file names."""
    link = next(markup.elements(path, "link"), None)
    named = {} if link is None else {k: v for up in link.iterancestors() for k, v in up.items()}
    if "fromDoc" not in named or "toDoc" not in named:
        raise InputError("there is no <link> under fromDoc and toDoc. Name the two texts.", path)
    return markup.beside(path, named["fromDoc"]), markup.beside(path, named["toDoc"])


def sentence_links(path: AnyPath) -> Iterator[SentenceLink]:
    """The links that have sentences on both sides."""
    texts = None
    for link in markup.elements(path, "link"):
        group = link.getparent()
        own = None if group is None else (group.get("fromDoc"), group.get("toDoc"))
        texts = texts or own
        if own != texts:
            cause = "the file links more than one pair of texts. Split it at each <linkGrp>."
            raise InputError(cause, path, link.sourceline)
        sources, mark, targets = markup.required(link, "xtargets", path).partition(";")
        if not mark:
            raise InputError("xtargets lacks the ';' between its sides", path, link.sourceline)
        if sources.split() and targets.split():
            yield SentenceLink(sources.split(), targets.split(), link.sourceline)


def _open(path: Path, sides: Sides) -> Pairing:
    source, target = sides.files
    named = sides.files if source and target else documents(path)
    sides = sides._replace(files=(source or named[0], target or named[1]))
    return ListedPairs(path, sides, sentence_links)


register(
    TreeFormat(
        name="xces", title="XCES", sign=r"<.*<w[\s>]", looseness=1, records=records, parse=parse
    )
)
register(
    PairFormat(
        name="xces-links", title="XCES links", sign=r"(<.*)?<(cesAlign|linkGrp)\b", open=_open
    )
)
