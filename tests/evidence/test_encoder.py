import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from transformers import AutoModel, AutoTokenizer

from spacy_treealign import InputError
from spacy_treealign.evidence.encoder import Encoder


def reference(folder, words, layer):
    """The mean of each word's pieces, by plain transformers in full precision."""
    encoded = AutoTokenizer.from_pretrained(folder)(
        words, is_split_into_words=True, return_tensors="pt"
    )
    with torch.no_grad():
        states = AutoModel.from_pretrained(folder)(
            **encoded, output_hidden_states=True
        ).hidden_states
    owners = np.array(encoded.word_ids())
    means = np.array(
        [states[layer][0].numpy()[owners == word].mean(0) for word in range(len(words))]
    )
    return means / np.linalg.norm(means, axis=1, keepdims=True)


@pytest.mark.parametrize("layer", [0, 2])
def test_vectors_are_the_means_of_pieces_at_the_layer(tiny_encoder, layer):
    words = ["the", "New York", "garden"]
    (found,) = Encoder(tiny_encoder, layer).vectors([words])
    assert_allclose(found, reference(tiny_encoder, words, layer), atol=2e-3)


def test_words_without_pieces_keep_their_rows(tiny_encoder):
    found, nothing, empty = Encoder(tiny_encoder, 2).vectors(
        [["", "a", "\n", "\u200b", "b"], [" "], []]
    )
    assert_allclose(found[[1, 4]], reference(tiny_encoder, ["a", "b"], 2), atol=2e-3)
    assert not found[[0, 2, 3]].any()
    assert (nothing.any(), len(empty)) == (False, 0)


def test_text_past_the_window_is_covered(tiny_encoder):
    words = ["abcd"] * 99 + ["wxyz"]  # 400 pieces, and the window has 64
    (found,) = Encoder(tiny_encoder, 2).vectors([words])
    assert_allclose(np.linalg.norm(found, axis=1), 1, atol=1e-5)
    assert_allclose(found[-1], reference(tiny_encoder, words[-16:], 2)[-1], atol=2e-3)


def test_a_sentence_does_not_depend_on_its_batch(tiny_encoder):
    sentences, encoder = [["abc", "de"], ["fg", "hij"], ["k"] * 30], Encoder(tiny_encoder, 3)
    for sentence, found in zip(sentences, encoder.vectors(sentences)):
        assert found.tolist() == encoder.vectors([sentence])[0].tolist()


def test_an_encoder_that_cannot_be_had_names_fast(tmp_path, tiny_encoder):
    with pytest.raises(InputError, match=r"cannot be loaded.*'fast'"):
        Encoder(str(tmp_path), 2).vectors([["a"]])
    with pytest.raises(InputError, match="no GPU cuda:99"):
        Encoder(tiny_encoder, 2, "cuda:99").vectors([["a"]])
    with pytest.raises(InputError, match="no layer 9"):
        Encoder(tiny_encoder, 9).vectors([["a"]])
