"""Local worker processes: the same output, resuming, and ending cleanly."""

import os
import signal
import subprocess
import sys
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import pytest

from spacy_treealign import Aligner, InputError, read_corpus
from spacy_treealign.corpus import writer_for
from spacy_treealign.formats.analysis import Analyser
from spacy_treealign.progress import reporting
from spacy_treealign.runs import plan, pool, run, sentences
from spacy_treealign.runs.job import Job
from spacy_treealign.runs.summary import Summary
from spacy_treealign.sentences import pair_sentences

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.fixture(autouse=True)
def text(tmp_path, monkeypatch, gold):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "SHARD", 2)
    pairs = ((one.pair.source.words, one.pair.target.words) for one in gold[:40])
    Path("both").write_text(
        "".join(f"{' '.join(s)} ||| {' '.join(t)}\n" for s, t in pairs), "utf-8"
    )


def align(name="out.jsonl", **options):
    corpus = read_corpus("both", tokenized=True)
    writer = writer_for(Path(name), corpus)
    run.run(corpus, writer, Job(Aligner("fast")), plan.RunPlan(**options))
    return Path(name).read_bytes()


def noting_parses(monkeypatch):
    """Gets the ids of the texts that this process parses from now on."""
    parsed, trees = [], Analyser.trees
    monkeypatch.setattr(Analyser, "trees", lambda *a: parsed.extend(a[2]) or trees(*a))
    return parsed


def stopping(task, after):
    def reporter(name, *_):
        steps = iter(range(after))
        return nullcontext(lambda _: name != task or next(steps, None) is not None or 1 / 0)

    return reporting(reporter)


@pytest.mark.parametrize("start", sorted({pool.START, "spawn"}))
def test_workers_write_what_one_process_writes(monkeypatch, start):
    monkeypatch.setattr(pool, "START", start)
    assert align(workers=2) == align(workers=1)


@pytest.mark.parametrize(("cores", "pairs", "started"), [(1, 2, []), (4, 2, [2]), (4, 4, [])])
def test_cores_are_used_where_the_corpus_is_large_enough(monkeypatch, cores, pairs, started):
    counts, start = [], pool.local_workers
    monkeypatch.setattr(plan, "default_cores", lambda: cores)
    monkeypatch.setattr("joblib.cpu_count", lambda: cores)
    monkeypatch.setattr(run, "SHARD", pairs)
    monkeypatch.setattr(pool, "local_workers", lambda *a: counts.append(a[1]) or start(*a))
    assert align(learn=False).count(b"\n") == 40
    assert counts == started


def test_resuming_neither_learns_nor_parses_again(monkeypatch):
    with pytest.raises(ZeroDivisionError), stopping("Aligning", 17):
        align(workers=1)
    whole, parsed = align("whole.jsonl"), noting_parses(monkeypatch)
    assert align(workers=1) == whole
    assert set(parsed) == {"s37", "s38", "s39", "s40"}
    assert not Path("out.jsonl.shards").exists()


@pytest.fixture
def unpaired(monkeypatch):
    """Aligns two texts with paragraphs of two and of three sentences, and notes each pairing."""
    monkeypatch.setattr(sentences, "PARSED_TOGETHER", 4)
    sides = zip(*(line.split(" ||| ") for line in Path("both").read_text("utf-8").splitlines()))
    for name, lines, size in zip(("en", "de"), sides, (2, 3)):
        paragraphs = (" ".join(lines[n : n + size]) for n in range(0, len(lines), size))
        Path(name).write_text("\n".join(paragraphs), "utf-8")

    def match(source, target):
        align.pairings += 1
        return pair_sentences(source, target)

    def align(name="out.jsonl", **options):
        corpus = read_corpus(source="en", target="de", pair_sentences=match)
        writer = writer_for(Path(name), corpus)
        run.run(corpus, writer, Job(Aligner("fast")), plan.RunPlan(**options))
        return Path(name).read_bytes()

    align.pairings = 0
    return align


@pytest.mark.parametrize("start", sorted({pool.START, "spawn"}))
def test_workers_parse_the_texts_whose_sentences_are_paired(monkeypatch, unpaired, start):
    monkeypatch.setattr(pool, "START", start)
    alone, parsed = unpaired(), noting_parses(monkeypatch)
    assert alone.count(b"\n") > 30
    assert (unpaired(workers=2), parsed) == (alone, [])


@pytest.mark.parametrize(
    ("task", "after", "parses", "pairings"), [("Parsing", 9, 34 - 12, 1), ("Aligning", 3, 0, 0)]
)
def test_resuming_keeps_the_parses_and_the_sentence_pairs(
    monkeypatch, unpaired, task, after, parses, pairings
):
    with pytest.raises(ZeroDivisionError), stopping(task, after):
        unpaired(workers=1)
    whole, parsed, unpaired.pairings = unpaired("whole.jsonl"), noting_parses(monkeypatch), 0
    assert unpaired(workers=1) == whole
    assert (len(parsed), unpaired.pairings) == (parses, pairings)


def test_a_bad_line_is_still_told_on_resuming(unpaired):
    Path("de").write_bytes(b"gut\n\xff\n" + Path("de").read_bytes())
    for _ in range(2):
        with pytest.raises(InputError, match="de, line 2: not UTF-8"):
            unpaired(workers=1)


@pytest.mark.parametrize("start", sorted({pool.START, "spawn"}))
def test_workers_hand_on_the_links_of_one_process(monkeypatch, start):
    monkeypatch.setattr(pool, "START", start)
    Path("both").write_bytes(b"a ||| b\n\xff ||| c\n" + Path("both").read_bytes())
    aligner, found = Aligner("fast"), []
    for workers in (1, 2):
        skipped = []
        with run.aligning(read_corpus("both"), aligner, workers, skipped) as alignments:
            found.append([alignment.records() for alignment in alignments])
        assert [error.line for error in skipped] == [2]
    assert len(found[0]) == 41 and any(found[0]) and found[0] == found[1]
    assert not aligner.lexicon.links


def test_bad_input_on_a_worker_gets_its_message():
    Path("both").write_bytes(b"a ||| b\n" * 6 + b"\xff ||| c\n")
    with pytest.raises(InputError, match="both, line 7: not UTF-8"):
        align(workers=2, learn=False)


@posix
def test_a_worker_that_dies_ends_the_run(monkeypatch):
    monkeypatch.setattr(pool, "START", "fork")
    monkeypatch.setattr(pool, "_start", lambda job: os._exit(9))
    with pytest.raises(InputError, match="a worker died"):
        align(workers=2, learn=False)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_leaves_no_traceback_and_no_partial_file(name):
    Path("both").write_bytes(Path("both").read_bytes() * 2000)
    options = "both --tokenized --preset fast --no-learn-words --workers 2 -o out.xml"
    command = [sys.executable, "-m", "spacy_treealign", "align", *options.split()]
    # A shell's background job ignores Ctrl-C, and would hand that down.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    start = {"start_new_session": True, "preexec_fn": listening}
    with subprocess.Popen(command, stderr=subprocess.PIPE, **start) as process:
        while process.poll() is None and not list(Path().glob("out.xml.shards/0*.zip")):
            time.sleep(0.05)
        os.killpg(process.pid, getattr(signal, name))  # as a terminal does, to workers too
        try:
            assert b"Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode in (1, 130, 143)
    assert sorted(os.listdir()) == ["both", "out.xml.shards"]
    assert not list(Path().glob("*/.*"))


@pytest.mark.parametrize(
    ("doubtful", "shift"),
    [([3, 9, 20, 21, 22, 23, 40], None), ([3, 11, 20, 22, *range(24, 30)], 20), ([], None)],
)
def test_where_a_long_run_of_doubtful_pairs_starts(doubtful, shift):
    assert Summary(doubtful=doubtful).shift == shift
