"""A text in several languages, and the choice of the two that make a pair."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError
from ...trees.pair import SIDES
from ..files import suffix
from ..registry import PairFormat, register
from ..text import TextPair, Texts
from .inline import without_html

UNNAMED = ("(source)", "(target)")  # in the place of languages that a file does not name


class Segment(NamedTuple):
    """One unit of a translators' file."""

    id: str
    texts: dict[str, str]  # by language code, the source first
    line: int


Reader = Callable[[Path], Iterable[Segment]]
Codes = tuple[str, ...]


def bilingual(languages: tuple[str, str], source: str, target: str) -> dict[str, str]:
    """A segment's texts, in a format that has two sides and may name their languages."""
    one, other = languages
    return {one or UNNAMED[0]: source, other if other and other != one else UNNAMED[1]: target}


def register_segments(
    read: Reader,
    *,
    endings: tuple[str, ...] = (),
    usual_source: str = "",
    by_line: bool = False,
    **about: Any,
) -> None:
    """Make a format of segments known to every command.

    Args:
        read: Gives a file's segments.
        endings: The endings of its files, unless it has its own `claims`.
        usual_source: The source's language, if neither the file nor the user names one.
        by_line: As in `Texts`.
        about: The rest of its `PairFormat`.
    """
    about.setdefault("claims", lambda path: suffix(path) in endings)
    register(PairFormat(texts=partial(_open, read, usual_source, by_line), **about))


def same_language(one: str, other: str) -> bool:
    """Whether two codes differ at most in case, region and script."""
    return _subtags(one)[0] == _subtags(other)[0]


def _subtags(code: str) -> list[str]:
    return code.strip().lower().replace("_", "-").split("-")


def _open(
    read: Reader, usual_source: str, by_line: bool, path: Path, wanted: tuple[str, str]
) -> Texts:
    # A language may first appear in the last unit, so choosing takes a pass of its own.
    layouts: dict[Codes, None] = {}
    filled = Counter[Codes]()  # units, by the languages in which they have text
    for segment in read(path):
        codes = tuple(code for code, text in segment.texts.items() if without_html(text).strip())
        filled[codes] += bool(codes)
        if codes[1:]:
            layouts[tuple(segment.texts)] = None
        # Without its markup, a line may have other tokens than those that a word aligner counted.
        by_line = by_line and all(
            len(without_html(text).split()) == len(text.split())
            for text in segment.texts.values()
            if "<" in text or "&" in text
        )
    if not layouts:
        raise InputError("it has no translated text. Fuzzy and empty entries do not count.", path)
    try:
        sides = _choose(list(layouts), wanted)
    except InputError as error:
        raise InputError(error.cause, path) from error
    source, target = (_name(codes, own) for codes, own in zip(sides, wanted))
    if not source and not same_language(target, usual_source):
        source = usual_source
    halves = sum(n for codes, n in filled.items() if any(map(set(codes).isdisjoint, sides)))
    left_out = (("fuzzy or untranslated segment", halves),)
    return Texts(partial(_pairs, read, path, sides), (source, target), by_line, left_out)


def _pairs(read: Reader, path: Path, sides: list[Codes]) -> Iterator[TextPair]:
    for id, texts, line in read(path):
        source, target = (
            next(filter(str.strip, (without_html(texts.get(c, "")) for c in codes)), "")
            for codes in sides
        )
        if source and target:
            yield TextPair(source, target, line, id)


def _name(codes: Codes, wanted: str) -> str:
    """The file's own code, unless the user's is more exact or covers several of the file's."""
    named = [code for code in codes if code not in UNNAMED]
    own = max(named, key=len, default="")
    return own if len(own) >= len(wanted) and _is_one_language(named, []) else wanted


def _choose(layouts: list[Codes], wanted: tuple[str, str]) -> list[Codes]:
    """For each side, the codes that stand for its language. `layouts` are those of the units."""
    present = tuple(dict.fromkeys(code for layout in layouts for code in layout))
    sides = [_matching(code, present, layouts) if code else () for code in wanted]
    for side in (0, 1):
        if sides[side]:
            continue
        free = [code for code in present if code not in sides[1 - side]]
        if wanted[side]:
            free = [code for code in free if code in UNNAMED]
            if not free:
                raise InputError(f"it has no {wanted[side]!r} text, only {_listed(present)}")
            sides[side] = (UNNAMED[side] if UNNAMED[side] in free else free[0],)
            continue
        if side == 0:
            free = _declared_sources(layouts, free)
        if not _is_one_language(free, layouts):
            raise InputError(
                f"it has {_listed(present)}. Choose the {SIDES[side]} with --{SIDES[side]}-lang."
            )
        sides[side] = _matching(max(free, key=len), present, layouts)
    if not set(sides[0]).isdisjoint(sides[1]):
        raise InputError(f"source and target are the same language. It has {_listed(present)}.")
    return sides


def _declared_sources(layouts: list[Codes], free: list[str]) -> list[str]:
    """The variants of the first language that come first in a unit."""
    firsts = {next((code for code in layout if code in free), "") for layout in layouts}
    return [code for code in free if code in firsts and same_language(code, free[0])]


def _is_one_language(codes: list[str], layouts: list[Codes]) -> bool:
    """`EN-US` and `en` are one language, while `pt-BR` and `pt-PT` are two."""
    longest = _subtags(max(codes, key=len, default=""))
    nested = all(_subtags(code) == longest[: len(_subtags(code))] for code in codes)
    return bool(codes) and nested and not _side_by_side(codes, layouts)


def _side_by_side(codes: Iterable[str], layouts: list[Codes]) -> bool:
    return any(len(set(codes).intersection(layout)) > 1 for layout in layouts)


def _matching(wanted: str, present: Codes, layouts: list[Codes]) -> Codes:
    """The codes that fit a wish. `en` takes any English, and `en-US` also takes plain `en`."""
    own = _subtags(wanted)
    related = [code for code in present if same_language(code, wanted)]
    fitting = [code for code in related if all(a == b for a, b in zip(_subtags(code), own))]
    if _side_by_side(fitting, layouts):
        if not (exact := [code for code in fitting if _subtags(code) == own]):
            raise InputError(f"{wanted!r} could be {_listed(fitting)}. Give the whole code.")
        return tuple(exact)
    return tuple(fitting)


def _listed(codes: Iterable[str]) -> str:
    return ", ".join(sorted({code.lower(): code for code in codes}.values()))
