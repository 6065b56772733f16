"""XLIFF 1.2 and 2, the files that translation tools pass around."""

from collections.abc import Iterator
from pathlib import Path

from ..markup import Element, elements, name
from .inline import text_of
from .segments import Segment, bilingual, register_segments

# In these states a target is a copy of the source, or the translation of some other text.
_UNTRANSLATED = {"new", "needs-translation", "needs-adaptation", "needs-l10n"}
_CONFIRMED = {"translated", "final", "signed-off"}


def segments(path: Path) -> Iterator[Segment]:
    """Each segment of each unit. One that is not translated yet has an empty target."""
    for number, unit in enumerate(elements(path, "trans-unit", "unit"), 1):
        above = [unit, *unit.iterancestors()]
        if _inherited(above, "translate") == "no":
            continue
        languages = (
            _inherited(above, "source-language") or _inherited(above, "srcLang"),
            _inherited(above, "target-language") or _inherited(above, "trgLang"),
        )
        id = unit.get("id") or str(number)
        parts = list(_version_2(unit) if name(unit) == "unit" else _version_1(unit))
        for place, (source, target) in enumerate(parts, 1):
            texts = ["" if side is None else text_of(side) for side in (source, target)]
            own = f"{id}.{place}" if parts[1:] else id
            yield Segment(own, bilingual(languages, *texts), unit.sourceline)


def _inherited(elements: list[Element], attribute: str) -> str:
    return next(filter(None, (element.get(attribute) for element in elements)), "")


def _version_2(unit: Element) -> Iterator[tuple[Element, Element]]:
    for segment in unit.iterchildren("{*}segment"):
        yield segment.find("{*}source"), segment.find("{*}target")


def _version_1(unit: Element) -> Iterator[tuple[Element, Element]]:
    source, target = unit.find("{*}source"), unit.find("{*}target")
    if target is not None and not _is_translated(unit, target):
        target = None
    sources, targets = _sentences(unit.find("{*}seg-source")), _sentences(target)
    if sources and targets:
        yield from ((sentence, targets.get(id)) for id, sentence in sources.items())
    else:
        yield source, target


def _is_translated(unit: Element, target: Element) -> bool:
    if unit.get("approved") == "yes" or target.get("state") in _CONFIRMED:
        return True
    return target.get("state") not in _UNTRANSLATED and (
        target.get("state-qualifier") != "fuzzy-match"
    )


def _sentences(side: Element) -> dict[str, Element]:
    """The sentences that a tool has marked within a paragraph, by their ids."""
    marks = () if side is None else side.iter("{*}mrk")
    return {mark.get("mid"): mark for mark in marks if mark.get("mtype") == "seg"}


register_segments(
    segments,
    name="xliff",
    title="XLIFF",
    endings=(".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"),
    sign=r".{0,2000}?<(\w+:)?xliff[\s>]",
)
