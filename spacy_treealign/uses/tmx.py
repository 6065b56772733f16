"""TMX 1.4, the exchange format of translation memories."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from .. import __version__
from ..errors import InputError
from ..formats.markup import DECLARATION, escape
from ..trees.alignment import AUTHOR
from ..trees.pair import SIDES
from .extraction import TableEntry

# Language, script, region and variants, as in BCP 47.
_TAG = re.compile(
    r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?((?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*)", re.ASCII
)
_UNDETERMINED = ("xx", "mul", "und")  # the first two are spaCy's names for any language


def language_tags(languages: tuple[str | None, str | None], format: str) -> tuple[str, ...]:
    """Both sides' codes for a file in this format, such as TMX."""
    return tuple(_language_tag(code or "", side, format) for code, side in zip(languages, SIDES))


def _language_tag(language: str, side: str, format: str) -> str:
    """`de_DE` as `de-DE`. A tool files a memory under its languages, so none is guessed."""
    match = _TAG.fullmatch(language.lower().replace("_", "-"))
    if not match or match[1] in _UNDETERMINED:
        found = f"{language!r} is no language code" if language else "none is known"
        raise InputError(
            f"{format} needs the {side} language, and {found}. Give a code such as en or de-CH "
            f"with --{side}-lang, or in Python with languages=(source, target)."
        )
    code, script, region, variants = match.groups("")
    return code + script.title() + region.upper() + variants


def prepare(
    rules: bool, languages: tuple[str | None, str | None]
) -> Callable[[Iterable[TableEntry]], Iterator[str]]:
    """`lines` for these languages, once they are known to be good."""
    if rules:
        raise InputError("TMX holds phrases, not rules. Write those as .tsv or .moses.")
    return partial(lines, languages=language_tags(languages, "TMX"))


def lines(entries: Iterable[TableEntry], languages: tuple[str, ...]) -> Iterator[str]:
    """A translation unit for each entry. Its labels and probabilities are properties."""
    yield (
        f'{DECLARATION}<tmx version="1.4">\n'
        f'<header creationtool="{AUTHOR}" creationtoolversion="{__version__}" segtype="phrase" '
        f'o-tmf="{AUTHOR}" adminlang="en" srclang="{languages[0]}" datatype="plaintext"/>\n<body>\n'
    )
    for entry in entries:
        yield "<tu>\n"
        for name, value in entry.record().items():
            if name not in ("source", "target"):
                text = f"{value:.6g}" if isinstance(value, float) else escape(str(value))
                yield f'  <prop type="x-{name.replace("_", "-")}">{text}</prop>\n'
        for language, text in zip(languages, entry.tally.written):
            yield f'  <tuv xml:lang="{language}"><seg>{escape(text)}</seg></tuv>\n'
        yield "</tu>\n"
    yield "</body>\n</tmx>\n"
