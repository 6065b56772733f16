"""Which written forms are one word: by a dictionary, and where that fails by their endings."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from itertools import takewhile
from unicodedata import normalize

Lemmas = tuple[str, ...]  # one for each word, in lower case

_LONGEST_ENDING = 3  # letters, and one fewer if both words have an ending
_LONGEST_SUFFIXES = 5  # without a dictionary, as for Korean's particles
_SHORTEST_STEM = 4
# Dictionaries lack the plurals of borrowed words, or take them for those of other words.
_PLURALS = {("", "s"), ("", "es"), ("", "n"), ("", "en"), ("", "sen"), ("ies", "y")}
_DICTIONARIES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}  # where the codes differ


@cache
def _dictionary(language: str) -> str | None:
    """simplemma's name for a language, if it has a dictionary of it."""
    from simplemma import is_known

    try:
        is_known("a", name := _DICTIONARIES.get(language, language))
    except ValueError:
        return None
    return name


@lru_cache(maxsize=1 << 16)
def lemma_of(word: str, language: str) -> str:
    """A word's dictionary form, or the word itself."""
    from simplemma import lemmatize

    return lemmatize(word, name) if (name := _dictionary(language)) else word


def _is_known(word: str, language: str) -> bool:
    from simplemma import is_known

    return (name := _dictionary(language)) is not None and is_known(word, name)


def stems(lemmas: Lemmas) -> Lemmas:
    """What all inflections of these words have in common."""
    return tuple(normalize("NFD", lemma)[:_SHORTEST_STEM] for lemma in lemmas)


def _are_inflections(one: str, other: str, language: str) -> bool:
    """`Branch` and `Branches` are, but not two words of the dictionary: `Party` and `Partei`."""
    ours, theirs = normalize("NFD", one), normalize("NFD", other)  # Hangul by its letters
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs)))
    endings = ours[shared:], theirs[shared:]
    if tuple(sorted(endings)) in _PLURALS:
        return True
    longest = _LONGEST_ENDING if _dictionary(language) else _LONGEST_SUFFIXES
    if max(map(len, endings)) > (
        longest if not all(endings) else _LONGEST_ENDING - 1
    ) or "-" in "".join(endings):
        return False
    return one == other or not (_is_known(one, language) and _is_known(other, language))


def merged[T](
    groups: dict[Lemmas, list[T]],
    language: str,
    size: Callable[[list[T]], int],
    meaning: Callable[[list[T]], Hashable] = lambda group: None,
) -> dict[Lemmas, list[T]]:
    """Join the groups that have one `meaning` and differ only in their words' endings.

    Each keeps the lemmas of its largest part, or without a dictionary those of its shortest.
    """
    result: dict[Lemmas, list[T]] = {}
    alike: dict[Hashable, list[Lemmas]] = defaultdict(list)
    order = sorted(groups, key=lambda key: (sum(map(len, key)), key))
    if _dictionary(language):
        order.sort(key=lambda key: -size(groups[key]))
    for key in order:
        known = alike[stems(key), meaning(groups[key])]
        for other in known:
            if all(_are_inflections(*words, language) for words in zip(other, key)):
                result[other] += groups[key]
                break
        else:
            known.append(key)
            result[key] = list(groups[key])
    return result
