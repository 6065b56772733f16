"""Names that a translation repeats where the source has a pronoun, or nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from .placement import NAME_LABELS
from .tokens import TokenLinks

_LINKED = 0.5  # the least weight of a link that counts


class KnownNames:
    """The names that were placed so far. Left without a label, a repeat would teach a model that
    the name is none."""

    def __init__(self) -> None:
        self._labels: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self._lengths: dict[str, set[int]] = defaultdict(set)  # by first token

    def repeats(
        self, pair: TokenLinks, placed: Sequence[tuple[range, str]]
    ) -> Iterator[tuple[range, str]]:
        """Take in a translation's placed spans, and give its other mentions of known names."""
        texts = pair.target.texts
        for tokens, label in placed:
            name = tuple(texts[tokens.start : tokens.stop])
            if label.upper() in NAME_LABELS and not "".join(name).islower() and "".join(name)[1:]:
                self._labels[name][label] += 1
                self._lengths[name[0]].add(len(name))
        taken = {token for tokens, _ in placed for token in tokens}
        for start, text in enumerate(texts):
            for length in sorted(self._lengths.get(text, ()), reverse=True):
                tokens = range(start, start + length)
                labels = self._labels.get(tuple(texts[start : tokens.stop]))
                # Next to a name, it is more likely a part of that.
                is_free = taken.isdisjoint(range(start - 1, tokens.stop + 1))
                if labels and is_free and tokens.stop <= len(texts) and _is_name(pair, tokens):
                    taken.update(tokens)
                    yield tokens, labels.most_common(1)[0][0]


def _is_name(pair: TokenLinks, tokens: range) -> bool:
    """Whether these tokens translate no common word, and are not all function words."""
    sources = {
        one for other in tokens for one, w in pair.backward.get(other, {}).items() if w >= _LINKED
    }
    is_common = any(
        not pair.source.roles[one] and pair.source.texts[one].islower() for one in sources
    )
    return not is_common and not all(pair.target.roles[other] for other in tokens)
