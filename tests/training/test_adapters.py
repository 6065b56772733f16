import math
import random
import zlib

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from safetensors.numpy import load_file, save_file
from scipy.special import softmax

from spacy_treealign import InputError
from spacy_treealign.evidence.encoder import TEMPERATURE, Transformer
from spacy_treealign.evidence.encoder.adapters import metadata
from spacy_treealign.evidence.encoder.checkpoint import Checkpoint
from spacy_treealign.evidence.encoder.splitting import WordPieces
from spacy_treealign.training.adapters import train_adapters
from spacy_treealign.training.adapters.corpora import GoldPair, parallel_trees, training_gold
from spacy_treealign.training.adapters.fitting import EncodedSentence, link_loss
from spacy_treealign.training.adapters.lessons import gold_lesson, with_function_words
from spacy_treealign.training.adapters.network import AdaptedBert
from spacy_treealign.training.adapters.recipe import AdapterCourse
from spacy_treealign.trees.dependencies import tree_from_heads

ALPHABETS = "abcd", "efgh", "ijkl"  # three languages; the nth letters translate each other


@pytest.fixture(scope="module")
def splitter(tiny_encoder):
    return WordPieces(Checkpoint(tiny_encoder).tokenizer_file)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("corpora"), random.Random(0)
    rows = []
    for _ in range(60):
        source, target = chance.sample(range(4), 4), chance.sample(range(4), 4)
        texts = [" ".join(own[n] for n in side) for own, side in zip(ALPHABETS, (source, target))]
        links = " ".join(f"{i}-{target.index(word)}" for i, word in enumerate(source))
        rows.append("\t".join([*texts, links]))
    files = {"bench/words/train/x.tsv": "\n".join(rows), "bench/words/dev/x.tsv": "a b\ti j\t0-0"}
    for letters in ALPHABETS:
        files[f"data/pud/{letters}.conllu"] = "\n".join(
            f"# sent_id = n{n}\n1\t{letters[0]}\t_\tDET\t_\t_\t2\tdet\t_\t_\n"
            f"2\t{letters[n]}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n"
            for n in (1, 2, 3)
        )
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_held_out_and_development_sentences_are_not_learned(folder, tmp_path):
    sources = [row.split("\t")[0] for row in (folder / "bench/words/train/x.tsv").open()]
    kept = [source for source in sources if zlib.crc32(source.encode()) % 5]
    assert [" ".join(pair.source) for pair in training_gold(folder)] == kept != sources
    assert [[tree.id for tree in own] for own in parallel_trees(folder)] == [["n2"] * 3, ["n3"] * 3]
    with pytest.raises(InputError, match="no file like bench/words/train"):
        training_gold(tmp_path)


def test_blocks_and_possible_links_count_less(splitter):
    sure = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2), (2, 3)]
    lesson = gold_lesson(GoldPair([*"abcd"], [*"efghi"], sure, [(3, 4)]), splitter)
    expected = [[0.5, 0.5, 0, 0, 0], [0.5, 0.5, 0, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 0.5]]
    assert lesson.links[0, 1].tolist() == expected


def test_a_function_word_without_a_partner_follows_its_head():
    tags, relations = ["ADP", "DET", "ADJ", "NOUN"], ["case", "det", "amod", "root"]
    source = tree_from_heads(["to", "the", "old", "house"], tags, [3, 3, 3, -1], relations)
    target = tree_from_heads(["к", "дому"], ["ADP", "NOUN"], [1, -1], ["case", "root"])
    linked = np.array([[1, 0], [0, 0], [0, 0], [0, 1]], bool)
    expected = [[1, 0], [0, 0.5], [0, 0], [0, 1]]
    assert with_function_words(linked, source, target).tolist() == expected
    assert with_function_words(linked.T, target, source).T.tolist() == expected


def test_the_loss_shares_a_word_among_its_partners():
    probabilities = torch.tensor([[0.79, 0.19], [0.49, 0.51], [0.5, 0.5]])
    found = link_loss(probabilities, torch.tensor([[1, 1], [0.5, 0], [0, 0]]))
    assert float(found) == pytest.approx(-(math.log(0.8) + math.log(0.2) + math.log(0.5)) / 2)


def test_the_engine_runs_what_was_trained(tiny_encoder, splitter, tmp_path):
    torch.manual_seed(0)
    checkpoint, file = Checkpoint(tiny_encoder), str(tmp_path / "own.safetensors")
    network = AdaptedBert(checkpoint, 3, 4, [1]).eval().requires_grad_(False)
    for parameter in network.parameters():
        parameter.normal_(0, 0.15)
    save_file(network.changes(), file, metadata(checkpoint, 3, [1]))
    sentences = [["ab", "c"], ["def", "g", "h"]]
    expected = network([EncodedSentence.of(words, splitter).ids for words in sentences])
    for found, states in zip(Transformer(tiny_encoder, 3, file).pieces(sentences), expected):
        assert_allclose(found.vectors, states.numpy(), atol=0.05)


def test_training_learns_the_links_and_repeats(folder, tiny_encoder, tmp_path):
    def trained(name, steps):
        (tmp_path / name).mkdir()
        courses = {
            "teacher": AdapterCourse(2, 8, 2, 6),
            "student": AdapterCourse(2, 8, steps, 6, 1, (1,)),
        }
        return str(train_adapters(folder, tmp_path / name, encoder=tiny_encoder, **courses))

    def chance_of_partners(adapters):
        source, target = Transformer(tiny_encoder, 2, adapters).pieces([[*"abcd"], [*"hgfe"]])
        chances = softmax(source.vectors @ target.vectors.T / TEMPERATURE, axis=1)
        return np.fliplr(chances).diagonal().mean()

    assert chance_of_partners(trained("long", 50)) > 2 * chance_of_partners(None)
    first, second = (load_file(trained(name, 3)) for name in ("first", "second"))
    for name, values in first.items():
        assert_array_equal(values, second[name])
