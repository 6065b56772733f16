"""The component's own parsers, for pairs that were given as strings."""

from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from spacy.tokens import Doc
from spacy.util import get_minor_version_range

from ..errors import InputError
from ..trees.pair import SIDES
from . import doc_state
from .pairs import with_sides
from .parsing import load_parser, parse


class SideParsers:
    """A pipeline for each side that has one.

    Args:
        pipelines: The source's and the target's name or folder, or None.
        benepar: For each, a benepar model to add, or None.
    """

    def __init__(self, pipelines: Sequence[str | None], benepar: Sequence[str | None]) -> None:
        for side, pipeline, model in zip(SIDES, pipelines, benepar):
            if model and not pipeline:
                raise InputError(f"{side}_benepar needs a {side}_pipeline too, such as blank:en")
        self.parsers = [
            load_parser(name, model) if name else None for name, model in zip(pipelines, benepar)
        ]
        self.requirements = [own for name in pipelines if name and (own := _requirement(name))]
        self.requirements += ["spacy_treealign[benepar]"] * any(benepar)

    def parsed(self, docs: Sequence[Doc]) -> Sequence[Doc]:
        """These Docs, with a new one for each pair that has a string for one of the parsers."""
        if not any(self.parsers):
            return docs
        found: list[list[Doc | None]] = [[None, None] for _ in docs]
        states = [doc_state.read(doc) for doc in docs]
        for side, parser in enumerate(self.parsers):
            texts = {n: own["raw"][side] for n, own in enumerate(states) if "raw" in own}
            texts = {number: text for number, text in texts.items() if text is not None}
            for number, doc in zip(texts, parse(texts.values(), parser) if parser else ()):
                found[number][side] = doc
        return [
            doc if own == [None, None] else with_sides(doc, own) for doc, own in zip(docs, found)
        ]


def _requirement(name: str) -> str | None:
    """What pip must find for an installed pipeline. A folder or `blank:xx` is none."""
    try:
        return name + get_minor_version_range(version(name)) if name.isidentifier() else None
    except PackageNotFoundError:
        return None
