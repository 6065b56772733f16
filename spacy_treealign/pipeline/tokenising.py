"""Tokens of any language, with placeholders, tags and web addresses in one piece."""

import re
from collections.abc import Callable, Iterator
from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..formats.analysis import base_language
from ..formats.positions import IDEOGRAPHS, UNSPACED_LETTERS

_UNSPACED = re.compile(f"[{IDEOGRAPHS}{UNSPACED_LETTERS}]")
_IN_ADDRESS = rf"[^\s<>\"«»“”„\u3000-\u303f\uff00-\uff65{IDEOGRAPHS}{UNSPACED_LETTERS}]"
_WHOLE = re.compile(
    rf"""(
        (?<![a-z]) (?:[a-z]{{2,8}}://|www\.) {_IN_ADDRESS}+ (?<![.,;:!?')\]}}’])
      | (?<![\d%]) % (?:\d+\$|\(\w+\))? [-+\#0']? (?:\d+|\*)? (?:\.(?:\d+|\*))?  # printf; not 5%ig
        (?: (?:hh|ll|[hlLzjt])?[diuoxXeEfgGcsp@r] | <PRI\w+> )
      | (?<![\d%]) %(?:\d+|[A-Z_]+%)                                             # Qt, Windows
      | \{{\{{ [ ]?[\w.]+[ ]? \}}\}} | [$%]? \{{ [\w.]* (?:[:!][^\s{{}}]*)? \}}
      | </? [A-Za-z][\w-]* /?>
    )""",
    re.VERBOSE,
)
_PLACEHOLDER = re.compile(r"[%${]")
_KEPT: list[int | str] = ["ORTH", "NORM", "LEMMA", "POS", "TAG", "MORPH"]  # what tokenisers set


def _stretches(text: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it must stay whole."""
    return ((piece, bool(number % 2)) for number, piece in enumerate(_WHOLE.split(text)) if piece)


def make_doc(nlp: Language, text: str) -> Doc:
    """The Doc of a pipeline's own tokeniser, for a text with single spaces."""
    if not _WHOLE.search(text):
        return nlp.make_doc(text)
    docs, pieces = [], list(_stretches(text))
    for (piece, is_whole), (following, _) in zip(pieces, [*pieces[1:], ("", False)]):
        if is_whole:
            docs.append(Doc(nlp.vocab, [piece], [following.startswith(" ")]))
        elif piece := piece.lstrip(" "):
            docs.append(nlp.make_doc(piece))
    return Doc.from_docs(docs, ensure_whitespace=False, attrs=_KEPT)


def disguise_placeholders(doc: Doc) -> Doc:
    """Make placeholders look like a name or a number to a parser, which takes `%s` for a mark.

    The text stays, but the words' features change in the Doc's vocabulary.
    """
    for token in doc if _PLACEHOLDER.search(doc.text) else ():
        if _PLACEHOLDER.match(token.text) and _WHOLE.fullmatch(token.text):
            is_number = token.text[0] == "%" and token.text[-1] in "diuf"
            own, model = doc.vocab[token.orth], doc.vocab["5" if is_number else "Foo"]
            own.prefix_, own.suffix_, own.shape_ = model.prefix_, model.suffix_, model.shape_
            token.norm_ = model.norm_
    return doc


@cache
def _rules(language: str) -> Callable[[str], Doc]:
    """spaCy's rules for a language, or its general ones where it has none or needs a library."""
    try:
        defaults = spacy.util.get_lang_class(language).Defaults
    except ImportError:
        return _rules("xx")
    named = defaults.config.get("nlp", {}).get("tokenizer", {}).get("@tokenizers")
    return (
        spacy.blank(language).tokenizer if named in (None, "spacy.Tokenizer.v1") else _rules("xx")
    )


def words_in(text: str, language: str) -> list[str]:
    """The words of a text. ICU's dictionaries find those of scripts that have no spaces."""
    rules, words = _rules(base_language(language) or "xx"), []
    for piece, is_whole in _stretches(text):
        if is_whole:
            words.append(piece)
        elif _UNSPACED.search(piece):
            from icu4py.breakers import WordBreaker

            for token in piece.split():
                parts = WordBreaker(token, "") if _UNSPACED.search(token) else rules(token)
                words += map(str, parts)
        else:
            words += [token.text for token in rules(piece.strip())]
    return words
