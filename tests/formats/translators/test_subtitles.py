import numpy as np
import pytest
from translator_files import texts

from spacy_treealign import InputError
from spacy_treealign.formats.translators.timing import simultaneous, synchronised

SRT = """1
00:00:01,000 --> 00:00:02,000
[door slams]

2
00:00:03,000 --> 00:00:05,000
- <i>Where have
you been?</i>

3
00:00:06,000 --> 00:00:07,000
{\\an8}I think that I

4
00:00:07,100 --> 00:00:09,000
saw the <font color="red">train</font>.

5
00:00:12,000 --> 00:00:14,000
Yes. Good night.
"""
VTT = """WEBVTT

NOTE by someone

first
00:03.100 --> 00:05.200 align:start
<v Anna>Wo warst <00:04.000>du?

NOTE check this

second
00:06.000 --> 00:07.100
Ich glaube, den Zug

00:07.200 --> 00:09.000
gesehen zu haben.

00:12.000 --> 00:12.900
Ja &amp; nein.

00:13.000 --> 00:14.000
Gute Nacht.
"""


def test_cues_are_paired_by_time_and_joined_into_sentences(tmp_path):
    (source := tmp_path / "en.srt").write_bytes(SRT.replace("\n", "\r\n").encode("utf-8-sig"))
    (target := tmp_path / "de.vtt").write_text(VTT)
    assert texts(None, source=source, target=target) == [
        ("Where have you been?", "Wo warst du?"),
        ("I think that I saw the train.", "Ich glaube, den Zug gesehen zu haben."),
        ("Yes. Good night.", "Ja & nein. Gute Nacht."),
    ]
    target.write_text("Wo warst du?")
    with pytest.raises(InputError, match=r"de\.vtt: there are no subtitles"):
        texts(None, source=source, target=target)


@pytest.mark.parametrize(
    ("speed", "delay", "cut"), [(1, 0, 0), (1, -7.3, 0), (25 / 23.976, 2, 0), (1, 1, 31)]
)
def test_another_release_is_synchronised(speed, delay, cut):
    random = np.random.default_rng(0)
    source = 10 + np.cumsum(random.uniform([0.1, 1], [3, 4], (300, 2))).reshape(-1, 2)
    kept = np.flatnonzero(random.random(300) > 0.1)
    target = source[kept] + random.normal(0, 0.15, (len(kept), 2)) + cut * (kept > 150)[:, None]
    groups = simultaneous(source, synchronised(source, target * speed + delay))
    right = [(one, other) for one, other in groups if one == kept[other].tolist()]
    assert len(right) >= 0.99 * len(kept)


def test_utf_16_is_read_and_cues_without_a_partner_are_counted(cli, tmp_path):
    more = "\n6\n00:00:20,000 --> 00:00:21,000\nHello?\n"
    (source := tmp_path / "en.srt").write_text(SRT + more, "utf-16")
    (target := tmp_path / "de.vtt").write_text(VTT, "utf-16")
    assert texts(None, source=source, target=target)[0] == ("Where have you been?", "Wo warst du?")
    run = cli("convert", "--source", source, "--target", target, "-o", tmp_path / "a.jsonl")
    assert "Left out 1 unpaired source cue\n" in run.stderr
