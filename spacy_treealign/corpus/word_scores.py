"""The alignment error rate (Och and Ney 2003) of files of word links."""

from pathlib import Path

from ..errors import InputError
from ..formats.files import Record, lines, suffix
from ..formats.registry import PairFormat, detect
from ..formats.wordgold import (
    FROM_ONE,
    LinkLines,
    WordGold,
    format_links,
    links_of,
    read_link_lines,
)
from ..trees.alignment import GOOD
from .reading import read_links

_ENOUGH = 30  # links; so many without a first word show that positions count from 1


def has_word_links(path: Path) -> bool:
    """Whether a file holds links between positions, and no sentences."""
    if suffix(path) == ".align" and not any(text for _, text in lines(path)):
        return True
    format = detect(path)
    return format.open is WordGold if isinstance(format, PairFormat) else suffix(path) == ".align"


def _read(path: Path, one_based: bool) -> LinkLines:
    if has_word_links(path):
        return read_link_lines(path, one_based=one_based)
    pairs = read_links(path, one_based=one_based)
    rows = [Record(format_links(links_of(own)), str(path), 0) for own in pairs]
    return LinkLines(path, rows, False)


def score_words(
    gold: Path,
    proposed: Path,
    *,
    one_based: tuple[bool, bool] = (False, False),
    first: int = 1,
    last: int | None = None,
) -> dict[str, float]:
    """AER, precision and recall in per cent, and the numbers of links. Pairs go by order.

    Args:
        gold: Sure and possible links, or any file of pairs, whose links between words count.
        proposed: Likewise, for all of the gold's pairs or just for those from `first` to `last`.
        one_based: For each of the two, whether its positions count from 1.
        first: The first pair of the gold to score, from 1.
        last: The last one.
    """
    truth, guesses = _read(gold, one_based[0]), _read(proposed, one_based[1])
    whole = min(len(truth.records), max(truth.least, len(guesses.records)))
    numbers = range(len(truth.records))[max(first - 1, 0) : last]
    if first < 1 or not numbers:
        raise InputError(f"there are no pairs from {first} to {last or 'the end'}", gold)
    is_part = len(numbers) < truth.least and guesses.least <= len(numbers) == len(guesses.records)
    if not is_part:
        guesses.check_length(whole, gold)
        numbers = range(whole)[first - 1 : last]
    known = {(n, *ends): kind for n in numbers for ends, kind in truth.links(n).items()}
    found = {(n, *ends) for n in numbers for ends in guesses.links(n - is_part * (first - 1))}
    for links, file, option in ((known, gold, "--"), (found, proposed, "--proposed-")):
        if len(links) >= _ENOUGH and all(s and t for _, s, t in links):
            raise InputError(f"no link has position 0. {FROM_ONE.replace('--', option)}", file)
    sure = {link for link, kind in known.items() if kind == GOOD}
    if not sure:
        raise InputError("it has no sure links between words", gold)
    in_sure, in_possible = len(found & sure), len(found & known.keys())
    precision, recall = in_possible / max(len(found), 1), in_sure / len(sure)
    shares = {
        "AER": 1 - (in_sure + in_possible) / (len(found) + len(sure)),
        "P": precision,
        "R": recall,
        "F": 2 * precision * recall / ((precision + recall) or 1),
    }
    counts = {"pairs": len(numbers), "proposed": len(found), "sure": len(sure)}
    return {name: round(100 * share, 2) for name, share in shares.items()} | counts
