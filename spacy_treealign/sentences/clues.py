"""What a sentence may share with its translation: length, spellings and learned word pairs."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from sys import intern
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

Group = tuple[list[int], list[int]]

CHANCE_WORD = 0.005  # that an unrelated sentence has a given clue, before the text is seen
CHANCE_MARK = 0.1
CHANCE_SENTENCES = 30  # how many sentences that belief is worth
KEPT = 0.5  # the chance that a clue is also in the translation, before the text is seen
KEPT_SENTENCES = 3
STEM, LONG_STEM = 4, 7  # letters that are compared: sharing the longer counts twice
MIN_COUNT, MIN_DICE = 3, 0.3  # of a learned word pair
MAX_GROUPS, MAX_WORDS = 5000, 100  # to learn from: the counts go with the square of the words

# One spelling for Cyrillic and Greek letters, for letters that cognates swap, and for marks.
_SPELLING = str.maketrans(
    "абвгдежзиіклмнопрстуфхцчшщыэюяαβγδεζηθικλμνξοπρσςτυφχωkzyw«»“”„「」。、؟،।",
    'abvgdejciiclmnoprstufhccssieuaabgdeceticlmnxoprsstifcocciv""""""".,?,.',
    "".join(map(chr, range(0x300, 0x370))) + "ъь¿¡",
)
_WIDE = "\u2e80-\u9fff"  # Chinese and Japanese, where a character is worth about three letters
_WIDE_CHARACTER = re.compile(f"[{_WIDE}]")
_CLUE = re.compile(rf'\d+|[^\W\d{_WIDE}]{{2,}}|[?!:;("%/]')


class Profile(NamedTuple):
    length: int
    clues: list[str]
    stems: list[str]
    runs_on: bool  # whether it ends in a mark at which the translation may well go on


def describe(words: Sequence[str]) -> Profile:
    """A sentence's length and clues. Those that start with a space are punctuation."""
    text = unicodedata.normalize("NFKD", " ".join(words)).casefold().translate(_SPELLING)
    words = text.split()
    length = sum(map(len, words)) + 2 * len(_WIDE_CHARACTER.findall(text))
    last = text.rstrip("\"') \n")[-1:]
    ending = last if last in ".?!:;," else ""
    clues = [f" end{ending}"]
    for clue in _CLUE.findall(text.replace("ph", "f").replace("th", "t")):
        if clue.isdecimal():
            clues.append("".join(str(int(digit)) for digit in clue))
        elif len(clue) == 1:
            clues.append(" " + clue)
        else:
            clues += clue[:STEM], clue[:LONG_STEM]
    stems = [intern(word[:LONG_STEM]) for word in words]  # a book's profiles are all held at once
    return Profile(length, [*map(intern, clues)], stems, ending in (":", ";", ","))


class Clues:
    """The clues that occur on both sides, numbered, with what each is worth."""

    def __init__(self, source: Sequence[Sequence[str]], target: Sequence[Sequence[str]]) -> None:
        shared = sorted(set(chain(*source)) & set(chain(*target)))
        numbers = {clue: number for number, clue in enumerate(shared)}
        self.sides = [
            [sorted({numbers[clue] for clue in clues if clue in numbers}) for clues in side]
            for side in (source, target)
        ]
        self.flat = [_flat(side) for side in self.sides]
        counts = np.array([np.bincount(flat, minlength=len(shared)) for flat, _ in self.flat])
        prior = np.array([CHANCE_MARK if clue[0] == " " else CHANCE_WORD for clue in shared])
        sentences = (len(source) + len(target)) / 2
        self.chance = (counts.mean(0) + CHANCE_SENTENCES * prior) / (sentences + CHANCE_SENTENCES)
        # A clue that is far more common on one side cannot often be kept.
        self.kept = KEPT * counts.min(0) / counts.mean(0)

    def learn(self, groups: Sequence[Group]) -> None:
        """Estimate from paired sentences how often each clue is kept."""
        source, target = (
            _matrix([side[group[column][0]] for group in groups], len(self.kept))
            for column, side in enumerate(self.sides)
        )
        both, seen = (source * target).sum(0), (source + target).sum(0) / 2
        # One sighting is left out, so that a wrong pair cannot vouch for itself.
        own = np.minimum(both, 1)
        beyond_chance = np.maximum(both - own - (seen - own) * self.chance, 0)
        self.kept = (beyond_chance + KEPT_SENTENCES * self.kept) / (
            (seen - own) * (1 - self.chance) + KEPT_SENTENCES
        )


def with_word_pairs(
    source: Sequence[Profile], target: Sequence[Profile], groups: Sequence[Group]
) -> Clues:
    """The clues, and as further ones the words that go together in one-to-one groups."""
    groups = [
        (left, right)
        for left, right in groups
        if len(left) == len(right) == 1
        and max(len(source[left[0]].stems), len(target[right[0]].stems)) <= MAX_WORDS
    ]
    sample = groups[:: len(groups) // MAX_GROUPS + 1]
    vocabularies, matrices = [], []
    for column, side in enumerate((source, target)):
        numbers: dict[str, int] = {}
        rows = [
            list({numbers.setdefault(word, len(numbers)) for word in side[group[column][0]].stems})
            for group in sample
        ]
        vocabularies.append(list(numbers))
        matrices.append(_matrix(rows, len(numbers)))
    together = (matrices[0].T @ matrices[1]).tocoo()
    often = together.data >= MIN_COUNT
    ones, others = together.row[often], together.col[often]
    dice = 2 * together.data[often] / (matrices[0].sum(0)[ones] + matrices[1].sum(0)[others])
    names: tuple[dict[str, str], dict[str, str]] = {}, {}
    for pair in np.lexsort((others, ones, -dice))[: np.count_nonzero(dice >= MIN_DICE)]:
        one, other = vocabularies[0][ones[pair]], vocabularies[1][others[pair]]
        if one not in names[0] and other not in names[1]:
            # Words that are spelled alike are a clue already.
            names[0][one] = names[1][other] = "" if one[:STEM] == other[:STEM] else f"={pair}"
    clues = Clues(
        *(
            [[*s.clues, *filter(None, map(known.get, s.stems))] for s in side]
            for side, known in zip((source, target), names)
        )
    )
    clues.learn(groups)
    return clues


def _flat(rows: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
    """The rows end to end, and where each starts."""
    return np.fromiter(chain(*rows), np.int64), np.cumsum([0, *map(len, rows)])


def _matrix(rows: Sequence[Sequence[int]], columns: int) -> csr_array:
    flat, starts = _flat(rows)
    return csr_array((np.ones(len(flat), np.int32), flat, starts), (len(rows), columns))
