"""Two subtitle files of one film, paired by their times."""

import html
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...trees.pair import SIDES, Groups
from ..files import reading, suffix
from ..registry import TextFormat, register
from ..text import TextPair, Texts
from .timing import simultaneous, synchronised

_ENDINGS = {".srt": "srt", ".vtt": "vtt", ".ass": "ass", ".ssa": "ssa"}
# Sounds for the hard of hearing, music, and the dash before each speaker.
_NO_SPEECH = re.compile(r"\[[^\]]*\]|\([A-Z ]+\)|[♪♫]|^\s*[-–—](?!\d)", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.!?…。！？؟।][\W_]*$")
_LONGEST_PAUSE = 1.5  # seconds within a sentence
_MOST_CUES = 4  # that are joined to finish a sentence


class Cue(NamedTuple):
    """One subtitle. Times are in seconds."""

    start: float
    end: float
    number: int
    text: str


def open_subtitles(source: Path, target: Path) -> Texts:
    """A pair for each group of cues that are shown together, named by its first source cue."""
    ours, theirs = _cues(source), _cues(target)
    times, other_times = (np.array([cue[:2] for cue in side]) for side in (ours, theirs))
    groups = simultaneous(times, synchronised(times, other_times))
    if not groups:
        raise InputError(f"none of its subtitles is shown with one of {source}", target)
    pairs = [
        TextPair(_text(ours, one), _text(theirs, other), id=str(ours[one[0]].number))
        for one, other in _sentences(groups, ours, theirs)
    ]
    left_out = tuple(
        (f"unpaired {SIDES[side]} cue", len(cues) - sum(len(group[side]) for group in groups))
        for side, cues in enumerate((ours, theirs))
    )
    return Texts(lambda: pairs, left_out=left_out)


def _cues(path: Path) -> list[Cue]:
    import pysubs2

    with reading(path) as file:
        text = file.read()
    if text.startswith("WEBVTT"):  # pysubs2 would take comments and cue names for speech
        text = re.sub(r"\n\s*\n(?:(?!-->)[^\n])*(?=\n[^\n]*-->)", "\n", text)
        text = "\n\n".join(block for block in re.split(r"\n\s*\n", text) if "-->" in block)
        text = re.sub(r"<[\d:.]+>", "", text)
        format = "vtt"
    else:
        format = _ENDINGS.get(suffix(path), "srt")
    try:
        events = pysubs2.SSAFile.from_string(text, format_=format)
    except (pysubs2.Pysubs2Error, ValueError) as error:
        raise InputError(f"the subtitles are broken ({error})", path) from error
    cues = [
        Cue(event.start / 1000, event.end / 1000, number, speech)
        for number, event in enumerate(events, 1)
        if not (event.is_comment or event.is_drawing)
        and (speech := " ".join(_NO_SPEECH.sub(" ", html.unescape(event.plaintext)).split()))
    ]
    if not cues:
        raise InputError("there are no subtitles with times and text", path)
    return sorted(cues)


def _sentences(groups: Groups, source: list[Cue], target: list[Cue]) -> Groups:
    """Join groups where both languages run on, since their clauses may come in another order."""
    joined: Groups = []
    for one, other in groups:
        if (
            joined
            and _runs_on(source, joined[-1][0], one)
            and _runs_on(target, joined[-1][1], other)
        ):
            joined[-1] = joined[-1][0] + one, joined[-1][1] + other
        else:
            joined.append((one, other))
    return joined


def _runs_on(cues: list[Cue], before: list[int], after: list[int]) -> bool:
    last, following = cues[before[-1]], cues[after[0]]
    return (
        len(before + after) <= _MOST_CUES
        and following.start - last.end <= _LONGEST_PAUSE
        and not _SENTENCE_END.search(last.text)
    )


def _text(cues: list[Cue], places: list[int]) -> str:
    return " ".join(cues[place].text for place in places)


register(
    TextFormat(
        name="subtitles",
        title="subtitles",
        claims=lambda path: suffix(path) in _ENDINGS,
        sign=r"WEBVTT|\d+\n[\d:,.]+ *--> *\d",
        texts=open_subtitles,
    )
)
