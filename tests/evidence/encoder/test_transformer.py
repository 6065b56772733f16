import json
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
import unicodedata

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from safetensors.numpy import load_file, save_file
from transformers import AutoModel, AutoTokenizer, RobertaConfig, RobertaModel

from spacy_treealign import InputError
from spacy_treealign.evidence.encoder import ADAPTED_LAYER, ADAPTERS, LABSE, Transformer, is_labse
from spacy_treealign.evidence.encoder.adapters import adapter_file, metadata
from spacy_treealign.evidence.encoder.checkpoint import Checkpoint

WORDS = ["the", "new york", "garden"]
ROUNDING = 0.1  # of 8-bit products, in states whose deviation is 1


def reference(folder, words, layer, changes=()):
    """The states of the pieces and their words, by plain transformers in full precision."""
    tokenizer = AutoTokenizer.from_pretrained(folder)
    encoded = tokenizer(words, is_split_into_words=True, return_tensors="pt")
    model = AutoModel.from_pretrained(folder).requires_grad_(False)
    for name in changes:
        model.get_parameter(name).add_(torch.tensor(changes[name]))
    states = model(**encoded, output_hidden_states=True).hidden_states[layer]
    return states[0, 1:-1].numpy(), encoded.word_ids()[1:-1]


def vectors(encoder, words):
    return encoder.pieces([words])[0].vectors


def run(code, **variables):
    return subprocess.Popen(
        [sys.executable, "-c", code], env=os.environ | variables, stdout=subprocess.PIPE, text=True
    )


@pytest.fixture(scope="module")
def bert(tiny_encoder, tmp_path_factory):
    """The tiny encoder with weights large enough for each of them to change the states."""
    folder = shutil.copytree(tiny_encoder, tmp_path_factory.mktemp("bert") / "model")
    random, weights = np.random.default_rng(0), load_file(folder / "model.safetensors")
    weights = {n: w + random.normal(0, 0.12, w.shape).astype("f") for n, w in weights.items()}
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return str(folder)


@pytest.fixture(scope="module")
def roberta(tiny_encoder, tmp_path_factory):
    folder = shutil.copytree(tiny_encoder, tmp_path_factory.mktemp("roberta") / "model")
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64}
    torch.manual_seed(0)
    config = RobertaConfig(vocab_size=56, num_hidden_layers=3, pad_token_id=0, **sizes)
    RobertaModel(config).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("layer", [0, 1, 3])
def test_pieces_have_the_states_of_the_layer(bert, layer):
    (found,) = Transformer(bert, layer).pieces([WORDS])
    states, owners = reference(bert, WORDS, layer)
    assert found.words.tolist() == owners
    assert_allclose(found.vectors, states, atol=ROUNDING)
    assert np.abs(found.vectors - reference(bert, WORDS, layer + 1)[0]).max() > 5 * ROUNDING


def test_what_a_gpu_would_run_is_exact_in_any_batch(bert, monkeypatch):
    on_the_cpu = ("CPUExecutionProvider", {})
    monkeypatch.setattr("spacy_treealign.evidence.encoder.runtime._provider", lambda _: on_the_cpu)
    encoder = Transformer(bert, 3, device="cuda:7")
    *_, other, found = encoder.pieces([WORDS[::-1]] * 99 + [WORDS])  # several batches
    assert_allclose(found.vectors, reference(bert, WORDS, 3)[0], atol=1e-4)
    assert_allclose(other.vectors, reference(bert, WORDS[::-1], 3)[0], atol=1e-4)
    assert_array_equal(found.vectors, vectors(encoder, WORDS))


def test_word_vectors_are_unit_means_and_zero_without_pieces(bert):
    sentences = [["", "ab", "\n", "\u200b", "c", " "], [" "], []]
    found, nothing, empty = Transformer(bert, 2).pieces(sentences)
    a, b, c = found.vectors
    expected = np.zeros((6, 32))
    expected[[1, 4]] = (a + b) / np.linalg.norm(a + b), c / np.linalg.norm(c)
    assert_allclose(found.word_vectors(), expected, atol=1e-6)
    assert nothing.word_vectors().tolist() == [[0] * 32]
    assert empty.word_vectors().shape == (0, 32)


def test_text_past_the_window_is_covered(bert):
    words = ["abcd"] * 99 + ["wxyz"]  # 400 pieces, and the window has 64
    found = vectors(Transformer(bert, 2), words)
    assert found.std(axis=1).min() > 0.5
    assert_allclose(found[:4], reference(bert, words[:16], 2)[0][:4], atol=ROUNDING)
    assert_allclose(found[-4:], reference(bert, words[-16:], 2)[0][-4:], atol=ROUNDING)


@given(st.lists(st.lists(st.text("abcdé \ud800", max_size=3), max_size=4), max_size=30))
def test_a_sentence_depends_on_neither_its_batch_nor_the_threads(bert, sentences):
    for words, found in zip(sentences, Transformer(bert, 3, threads=2).pieces(sentences)):
        assert_array_equal(found.vectors, vectors(Transformer(bert, 3, threads=1), words))


def test_older_tensor_names_and_half_precision_are_read(bert, tmp_path):
    folder = shutil.copytree(bert, tmp_path / "old")
    renamed = {
        "bert." + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): value
        for name, value in load_file(folder / "model.safetensors").items()
    }
    save_file({n: w.astype("f2") for n, w in renamed.items()}, folder / "model.safetensors")
    found = vectors(Transformer(str(folder), 2), WORDS)
    assert_allclose(found, reference(bert, WORDS, 2)[0], atol=ROUNDING)


def test_adapters_change_the_weights_of_their_own_model_only(bert, tiny_encoder, tmp_path):
    random, file = np.random.default_rng(1), str(tmp_path / "own.safetensors")
    up, down, shift = (random.normal(0, 0.4, s).astype("f2") for s in ((64, 2), (2, 32), 32))
    matrix, vector = "encoder.layer.0.intermediate.dense.weight", "embeddings.LayerNorm.bias"
    stored = {f"{matrix}.up": up, f"{matrix}.down": down, vector: shift}
    save_file(stored, file, metadata(Checkpoint(bert), 2, [1]))
    weights = load_file(f"{bert}/model.safetensors")
    left_out = {name: -weights[name] for name in weights if "layer.1.output.dense" in name}
    expected, _ = reference(bert, WORDS, 2, {matrix: up @ down, vector: shift} | left_out)
    assert_allclose(vectors(Transformer(bert, 2, file), WORDS), expected, atol=ROUNDING)
    for other in (Transformer(bert, 3, file), Transformer(tiny_encoder, 2, file)):
        with pytest.raises(InputError, match=r"^the adapters 'own' were trained for another"):
            other.pieces([WORDS])


def test_another_architecture_runs_on_transformers(roberta):
    first, _ = Transformer(roberta, 2).pieces([WORDS, WORDS[::-1]])
    assert_allclose(first.vectors, reference(roberta, WORDS, 2)[0], atol=1e-5)
    with pytest.raises(InputError, match="no layer 4"):
        Transformer(roberta, 4).pieces([WORDS])


def test_without_torch_a_bert_runs_and_others_name_the_extra(bert, roberta, tmp_path):
    code = f"""if True:
        import sys
        sys.modules["torch"] = sys.modules["transformers"] = None
        from spacy_treealign.evidence.encoder import Transformer
        print(Transformer({bert!r}, 2).pieces([["ab"]])[0].vectors.tolist())
        try:
            Transformer({roberta!r}, 2).pieces([["ab"]])
        except ValueError as error:
            print(error)
    """
    (tmp_path / "blocked").write_text("a file is in the way")
    caches = [tmp_path / name for name in ("shared", "shared", "blocked")]
    for process in [run(code, TREEALIGN_CACHE=str(cache)) for cache in caches]:
        states, message = process.communicate()[0].splitlines()
        assert json.loads(states) == vectors(Transformer(bert, 2), ["ab"]).tolist()
        assert "its model_type is 'roberta'" in message
        assert "spacy_treealign[transformers]" in message
    assert len(list((tmp_path / "shared" / "encoders").iterdir())) == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_loaded_encoder_survives_a_fork(bert):
    encoder = Transformer(bert, 2, threads=2)
    expected = vectors(encoder, WORDS)
    assert {encoder} == {pickle.loads(pickle.dumps(encoder))}
    with multiprocessing.get_context("fork").Pool(1) as pool:
        (found,) = pool.apply_async(encoder.pieces, [[WORDS]]).get(60)
    assert_array_equal(found.vectors, expected)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"device": "cuda:99"}, "no GPU cuda:99"),
        ({"device": "gpu"}, "'cpu' or 'cuda:N', not 'gpu'"),
        ({"layer": 9}, "no layer 9"),
        ({"layer": -1}, "count from 0"),
        ({"threads": 0}, "at least one thread"),
        ({"adapters": "labse-word"}, f"Did you mean '{ADAPTERS}'"),
        ({"adapters": ADAPTERS, "layer": 3}, "another model or layer"),
    ],
)
def test_bad_options_are_named(bert, options, message):
    with pytest.raises(InputError, match=message):
        Transformer(bert, **{"layer": 2} | options).pieces([WORDS])


def test_an_encoder_that_cannot_be_had_names_fast(tmp_path):
    with pytest.raises(InputError, match=r"cannot be loaded \(it has no config.json.*'fast'"):
        Transformer(str(tmp_path), 2).pieces([WORDS])


@pytest.mark.parametrize("kept", [0, 5, 100, -10])
def test_weights_that_are_cut_short_are_named(bert, tmp_path, kept):
    weights = shutil.copytree(bert, tmp_path / "cut") / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"model.safetensors is damaged"):
        Transformer(str(weights.parent), 2).pieces([WORDS])


def test_labse_is_told_from_other_encoders(bert, roberta, tmp_path):
    assert is_labse(LABSE)
    assert not any(map(is_labse, ["some/name", bert, roberta, str(tmp_path)]))


@pytest.mark.usefixtures("corpora")  # it downloads the default encoder
def test_a_folder_of_labse_is_labse():
    assert is_labse(str(Checkpoint(LABSE).weights_file.parent))


def test_the_bundled_adapters_are_small():
    assert adapter_file(ADAPTERS).stat().st_size <= 5_000_000


@pytest.mark.usefixtures("corpora")  # it downloads the default encoder
@pytest.mark.parametrize(
    "written",
    [str, str.upper, str.title, lambda word: unicodedata.normalize("NFD", word)],
    ids=["plain", "capitals", "headline", "decomposed"],
)
@pytest.mark.parametrize(
    ("translation", "partners"),
    [
        ("die Stadt hat die alte Brücke geschlossen", [1, 6, 4, 5]),
        ("şehir eski köprüyü kapattı", [0, 3, 1, 2]),
        ("市 は 古い 橋 を 閉鎖 し た", [0, 5, 2, 3]),
    ],
)
def test_adapted_labse_pairs_words_however_they_are_written(written, translation, partners):
    texts = "the city closed the old bridge", translation
    sentences = [[written(word) for word in text.split()] for text in texts]
    source, target = Transformer(LABSE, ADAPTED_LAYER, ADAPTERS).pieces(sentences)
    cosines = source.word_vectors() @ target.word_vectors().T
    assert cosines.argmax(axis=1)[[1, 2, 4, 5]].tolist() == partners
