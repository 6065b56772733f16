"""Where spans of the source stand in the translation."""

from collections.abc import Sequence

from .stretches import Place, SpanSearch
from .tokens import TokenLinks

NAME_LABELS = {"PER", "PERSON", "ORG", "LOC", "GPE", "FAC"}  # which only proper names get


def place_spans(
    pair: TokenLinks, spans: Sequence[tuple[range, str]], *, exclusive: bool, min_score: float = 0.0
) -> list[Place | str]:
    """For each span's tokens and label, its place in the translation, or why there is none.

    If spans are `exclusive`, the best fit chooses first, and the others from what is left.
    That also tells apart two mentions of one name.
    """
    results: list[Place | str] = []
    offers = []
    for number, (span, label) in enumerate(spans):
        search = SpanSearch(pair, span)
        options = [(fit, place) for fit, place in search.options() if place.score >= min_score]
        if (
            options
            and label.upper() in NAME_LABELS
            and search.has_lost_its_capitals(max(options)[1])
        ):
            results.append("no name")
            continue
        results.append("overlap" if options else search.failure())
        offers += [(-fit, number, place) for fit, place in options]
    taken: set[int] = set()
    for _, number, place in sorted(offers):
        tokens = range(place.start, place.end)
        if isinstance(results[number], str) and taken.isdisjoint(tokens):
            results[number] = place
            taken.update(tokens if exclusive else ())
    return results
