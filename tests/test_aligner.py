import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import spacy
import toy
from docs_of import plain
from hypothesis import given
from hypothesis import strategies as st

from spacy_treealign import (
    Aligner,
    InputError,
    Settings,
    TreePair,
    evaluate,
    load_aligner,
    read_corpus,
    save_aligner,
)
from spacy_treealign.classifier.bundled import bundled as bundled_weights
from spacy_treealign.models.stored import from_bytes, to_bytes
from spacy_treealign.training.bundle.variation import flattened

STORED = Path(__file__).parent / "stored"


def test_a_pairs_links_do_not_depend_on_its_batch(gold, paper, tiny_encoder):
    pairs = [alignment.pair for alignment in gold[:20]] + [toy.garden()]
    for aligner in (paper, Aligner("fast"), Aligner(Settings.of(encoder=tiny_encoder, layer=5))):
        alone = [plain(aligner(pair)) for pair in pairs]
        assert any(alone)
        assert list(map(plain, aligner.pipe(pairs[::-1]))) == alone[::-1]


@given(toy.pairs(8))
def test_any_forests_give_sound_links(pair):
    alignment = Aligner("fast")(pair)
    assert all(0.42 * alignment.confidence <= link.score + 1e-6 <= 1 + 1e-6 for link in alignment)
    assert all(link.score >= 0.3 for link in Aligner(Settings.of("fast", threshold=0.3))(pair))
    assert 0 <= alignment.confidence <= 1
    assert len({*map(tuple, alignment.nodes.tolist())}) == len(alignment)


def test_confidence_tells_translations_from_other_pairs(gold):
    aligner, pairs = Aligner("fast"), [alignment.pair for alignment in gold]
    aligner.learn_words(pairs)
    wrong = [TreePair(a.source, b.target) for a, b in zip(pairs, pairs[7:] + pairs[:7])]
    good, bad = (np.array([a.confidence for a in aligner.pipe(own)]) for own in (pairs, wrong))
    assert (good[:, None] > bad).mean() > 0.9


@pytest.mark.parametrize("preset", ["fast", "accurate"])
@pytest.mark.parametrize("with_links", [False, True])
@pytest.mark.parametrize("shallow", [False, True])
@pytest.mark.parametrize("style", ["full", "sparse"])
def test_bundled_weights_fit_the_preset_and_hold_numbers_only(preset, style, with_links, shallow):
    settings, bundled = Settings.of(preset), bundled_weights(preset, style, with_links, shallow)
    stages = [*bundled.passes, bundled.kinds]
    strings = [settings.features, *settings.later_passes, settings.kind_features]
    assert [set(s.features.string.split(":")) for s in stages] == [
        set(s.split(":")) for s in strings
    ]
    assert not any(stage.tables for stage in stages)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"preset": "quick"}, "unknown preset"),
        ({"treshold": 0.5}, "Did you mean 'threshold'"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"threshold": "high"}, "threshold"),
        ({"good_weight": "3"}, "good_weight"),
        ({"mixed": "no"}, "mixed"),
        ({"history": ["child"]}, "Did you mean 'children'"),
        ({"features": "prob"}, "later_passes"),
        ({"preset": "fast", "features": "cosine"}, "need an `encoder`"),
        ({"preset": "fast", "encoder": "some/name"}, "no use for an encoder"),
    ],
)
def test_bad_settings_are_named(changes, cause):
    with pytest.raises(InputError, match=cause):
        Settings.of(**changes)


def rewritten(data, name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for own in old.namelist():
            new.writestr(own, content(old.read(own)) if own == name else old.read(own))
    return out.getvalue()


def test_a_newer_model_is_refused(paper):
    data = rewritten(
        to_bytes(paper), "model.json", lambda old: json.dumps(json.loads(old) | {"version": 99})
    )
    with pytest.raises(InputError, match=r"model\.zip: .*version 99.*Upgrade"):
        from_bytes(data, "model.zip")


def test_loading_runs_no_code(paper, tmp_path):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    np.save(array := io.BytesIO(), np.array([Trap()]), allow_pickle=True)
    with pytest.raises(InputError, match="damaged"):
        from_bytes(rewritten(to_bytes(paper), "0.npy", lambda _: array.getvalue()))
    assert not (tmp_path / "ran").exists()


@given(st.floats(0, 0.99))
def test_a_cut_off_model_is_damaged(paper, share):
    data = to_bytes(paper)
    with pytest.raises(InputError, match="damaged"):
        from_bytes(data[: int(share * len(data))])


def test_saving_replaces_a_model_but_nothing_else(paper, tmp_path):
    save_aligner(Aligner("fast"), tmp_path / "model")
    (tmp_path / "model" / "notes.txt").write_text("mine")
    save_aligner(paper, tmp_path / "model")
    assert to_bytes(load_aligner(tmp_path / "model")) == to_bytes(paper)
    assert (tmp_path / "model" / "notes.txt").read_text() == "mine"
    spacy.blank("en").to_disk(tmp_path / "other")
    for place in (tmp_path, tmp_path / "other", tmp_path / "model" / "notes.txt"):
        with pytest.raises(InputError, match="not a tree aligner model"):
            save_aligner(paper, place)
    with pytest.raises(InputError, match="no tree_aligner"):
        load_aligner(tmp_path / "other")


def test_a_reviewed_pair_is_left_as_it_is(gold):
    reviewed = replace(gold[0], reviewed=True)
    assert Aligner("fast")(reviewed) is reviewed


@pytest.mark.parametrize("version", ["1", "2"])
def test_files_of_every_model_format_still_open(version):
    """They were saved by the release that brought the format, and are never to be made again."""
    stored = STORED / version
    aligner, saved = load_aligner(stored / "model"), list(read_corpus(stored / "aligned.spacy"))
    assert sum(map(len, saved)) > 20
    for alignment in saved:
        again = aligner(alignment.pair)
        assert [link[:3] for link in plain(again)] == [link[:3] for link in plain(alignment)]
        assert again.scores == pytest.approx(alignment.scores, abs=1e-3)


@pytest.mark.parametrize(
    "file", sorted(STORED.glob("*-presets/*.zip")), ids=lambda f: f"{f.parent.name}/{f.stem}"
)
def test_each_preset_stored_by_a_release_gives_its_links(file, gold, request):
    folder, name = file.parent, file.stem
    if name.startswith("accurate"):
        request.getfixturevalue("corpora")  # it downloads the encoder
    aligner = from_bytes(to_bytes(from_bytes(file.read_bytes())))
    stored = json.loads((folder / "links.json").read_text())[name]
    old = {(n, s, t): score for n, links in enumerate(stored) for s, t, score in links}
    found = enumerate(aligner.pipe(alignment.pair for alignment in gold[60:70]))
    new = {(n, x.source.index, x.target.index): x.score for n, own in found for x in own}
    # Another engine rounds the encoder's numbers, which can tip a link at the threshold.
    slack = 2 if name.startswith("accurate") else 0
    assert len(old.keys() ^ new.keys()) <= slack
    assert np.mean([abs(old[link] - new[link]) for link in old.keys() & new.keys()]) < 0.01


def test_word_links_do_not_need_phrases(gold):
    aligner, flat = Aligner("fast"), [*map(flattened, gold)]
    aligner.learn_words([alignment.pair for alignment in gold])
    assert all(alignment.pair.shallow for alignment in flat)
    assert not any(alignment.pair.shallow for alignment in gold[10:20])
    assert evaluate(flat, aligner.pipe(alignment.pair for alignment in flat)).f("words") > 0.6
