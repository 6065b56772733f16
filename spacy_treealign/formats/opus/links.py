"""Files that say which sentences belong together, by their ids."""

from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError
from .. import markup
from ..files import AnyPath, lines


class SentenceLink(NamedTuple):
    """Sentences that translate each other, the line that says so, and any documents it names."""

    sources: list[str]
    targets: list[str]
    line: int
    documents: tuple[str, str] = ("", "")

    @property
    def is_pair(self) -> bool:
        return bool(self.sources and self.targets)


def bare(id: str) -> str:
    """Id files write 5 for the sentence that a treebank calls s5."""
    return id[1:] if id.startswith("s") and id[1:].isdigit() else id


def xces_links(path: AnyPath) -> Iterator[SentenceLink]:
    """Each <link>, with the fromDoc and toDoc that stand nearest above it."""
    group, documents = None, ("", "")
    for link in markup.elements(path, "link"):
        if link.getparent() is not group:
            group = link.getparent()
            named = {k: v for up in reversed([*link.iterancestors()]) for k, v in up.items()}
            documents = named.get("fromDoc", ""), named.get("toDoc", "")
        sources, mark, targets = markup.required(link, "xtargets", path).partition(";")
        if not mark:
            raise InputError("xtargets lacks the ';' between its sides", path, link.sourceline)
        yield SentenceLink(sources.split(), targets.split(), link.sourceline, documents)


def id_links(path: AnyPath) -> Iterator[SentenceLink]:
    """A tab separates the sides, or white space if each has one id.

    OPUS puts the two documents first, and OpusTools a score last. Their sides can be empty.
    """
    for line, text in lines(path):
        if not text or text.startswith("#"):
            continue
        fields = text.strip().split("\t" if "\t" in text else None)
        if len(fields) == 2:
            yield SentenceLink(fields[0].split(), fields[1].split(), line)
        elif len(fields) in (4, 5) or (len(fields) == 3 and "\t" in text and "." in fields[1]):
            source, target, sources, targets, *_ = *fields, ""
            yield SentenceLink(sources.split(), targets.split(), line, (source, target))
        else:
            raise InputError("expected source and target sentence ids, with a tab", path, line)
