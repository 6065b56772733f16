import math
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from docs_of import plain

from spacy_treealign import Aligner, Alignment, InputError, Settings, TreePair, evaluate, train
from spacy_treealign.classifier.bundled import bundled as bundled_weights
from spacy_treealign.models.stored import from_bytes, to_bytes
from spacy_treealign.training.selection import usable
from spacy_treealign.trees.pair import WordLinks

QUICK = {"search": "wellformed+same-type", "threshold": 0.3}


def only(alignment, *node_types):
    links = [link for link in alignment if link.node_type in node_types]
    return Alignment.from_links(
        alignment.pair, [(x.source.index, x.target.index, x.kind) for x in links]
    )


def scores(aligner, gold):
    return evaluate(gold, aligner.pipe(alignment.pair for alignment in gold))


@pytest.fixture(scope="module")
def fast(gold):
    return train(gold[:10], "fast", text=[alignment.pair for alignment in gold])


def test_a_seed_gives_the_same_bytes(gold, paper):
    assert to_bytes(train(gold[:40], Settings.of("paper", **QUICK))) == to_bytes(paper)
    assert to_bytes(train(gold[:40], Settings.of("paper", seed=1, **QUICK))) != to_bytes(paper)


def test_ten_pairs_help(gold, fast):
    untrained = Aligner("fast", lexicon=fast.lexicon)
    assert scores(fast, gold[10:]).f() > scores(untrained, gold[10:]).f() > 0.7


@pytest.mark.parametrize("preset", ["paper", "fast"])
@pytest.mark.parametrize(("given", "missing"), [("phrase", "words"), ("word", "phrases")])
def test_gold_of_one_node_type_does_not_teach_that_the_other_never_links(
    gold, preset, given, missing
):
    aligner = train([only(a, given) for a in gold[:30]], Settings.of(preset, **QUICK))
    assert scores(aligner, gold[30:]).prf(missing)[1] > 0.4


@pytest.mark.parametrize("preset", ["paper", "fast"])
def test_one_pair_is_enough_to_run(gold, preset):
    tested = gold[:1] if preset == "paper" else gold[:10]  # only `paper` has nothing else to go by
    assert scores(train(gold[:1], preset), tested).f() > 0.3


def test_example_weights_move_the_balance(gold):
    def links(**weights):
        aligner = train(
            gold[:20], Settings.of("paper", search="threshold", threshold=0.5, **weights)
        )
        return sum(len(aligner(alignment.pair)) for alignment in gold[60:])

    assert links(good_weight=10) > links(good_weight=1) > links(good_weight=1, nonlink_weight=10)


def test_fuzzy_and_mixed_links_are_learned_where_the_gold_has_them(gold):
    def rewritten(alignment):
        """Nouns link fuzzily, and the final full stop links to the other side's root."""
        pair = alignment.pair
        links = [
            (x.source.index, x.target.index, "fuzzy" if x.source.label == "NN" else "good")
            for x in alignment
        ]
        return Alignment.from_links(
            pair, [*links, (len(pair.source.words) - 1, len(pair.target) - 1)]
        )

    changed = list(map(rewritten, gold))
    aligner = train(changed[:30], Settings.of("fast", search="threshold", threshold=0.3))
    found = [link for alignment in changed[60:] for link in aligner(alignment.pair)]
    assert np.mean([link.kind == "fuzzy" for link in found if link.source.label == "NN"]) > 0.7
    assert {link.kind for link in found if link.source.label == "NP"} == {"good"}
    assert scores(aligner, changed[60:]).f("mixed") > 0.8


def test_word_links_that_only_repeat_the_word_aligners_teach_nothing(gold):
    def diagonal(alignment):
        pair = alignment.pair
        words = (
            np.arange(min(len(pair.source.words), len(pair.target.words))).repeat(2).reshape(-1, 2)
        )
        pair = TreePair(pair.source, pair.target, (WordLinks(words.astype(np.int32)),))
        return Alignment.from_links(
            pair, [*words.tolist(), *only(alignment, "phrase").nodes.tolist()]
        )

    aligner = train(list(map(diagonal, gold[:10])), Settings.of("fast", **QUICK))
    for own, bundled in zip(
        aligner.classifier.passes,
        bundled_weights(aligner.settings.preset, "sparse", True).passes,
        strict=True,
    ):
        ours, theirs = (dict(zip([*s.features.names, ""], s.weights[0])) for s in (own, bundled))
        assert ours == theirs
        assert own.weights[2].tolist() != bundled.weights[2].tolist()


def test_gold_with_nothing_to_learn_from_is_refused(gold):
    with pytest.raises(InputError, match="no pair is marked as reviewed"):
        usable([replace(gold[1], reviewed=False)])
    with pytest.raises(InputError, match="no links"):
        usable([Alignment(gold[0].pair)])


@pytest.mark.parametrize("which", ["paper", "fast"])
def test_contributions_sum_to_the_logit_of_the_score(gold, which, request):
    aligner, pair = request.getfixturevalue(which), gold[65].pair
    for link in list(aligner(pair))[::4]:
        logit = sum(
            term.contribution for term in aligner.explain(pair, link.source.id, link.target.id)
        )
        assert 1 / (1 + math.exp(-logit)) == pytest.approx(link.score, abs=1e-3)


def test_no_word_link_of_paper_crosses_a_phrase_link(gold, paper):
    inside = [
        (word.source.index in phrase.source.leaves, word.target.index in phrase.target.leaves)
        for alignment in paper.pipe(own.pair for own in gold)
        for word, phrase in product(alignment, repeat=2)
        if (word.node_type, phrase.node_type) == ("word", "phrase")
    ]
    assert set(inside) == {(True, True), (False, False)}


def test_a_node_pair_that_is_no_longer_live_keeps_its_probability(gold, fast):
    def probabilities(passes):
        aligner = from_bytes(to_bytes(fast))
        del aligner.classifier.passes[passes:]
        return aligner.probabilities(gold[20].pair)

    last = probabilities(4)
    for passes, least in ((1, 0.003), (2, 0.02)):
        before = probabilities(passes)
        assert (last == before)[before < least].all()
        assert (last != before)[before >= least].mean() > 0.9


def test_paper_chooses_thresholds_only_for_another_search(gold):
    search = train(gold[:10], "paper").search
    assert (search.strategy, search.threshold) == ("wellformed+same-type", 0.25)
    other = train(gold[:10], Settings.of("paper", search="threshold"))
    assert other.search.thresholds["phrase"] > 0.25


def test_history_is_saved_with_the_model(gold, paper):
    again = from_bytes(to_bytes(paper))
    assert "history children" in {weight.feature for weight in again.weights(None)}
    assert plain(again(gold[65].pair)) == plain(paper(gold[65].pair))


def test_the_heaviest_weights_come_first(paper):
    sizes = [abs(weight.weight) for weight in paper.weights(30)]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] == max(abs(weight.weight) for weight in paper.weights(None))


@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_handful_of_pairs_does_not_undo_the_bundled_weights(gold, fast, count):
    trained = train(gold[:count], "fast", lexicon=fast.lexicon)
    untrained = Aligner("fast", lexicon=fast.lexicon)
    assert scores(trained, gold[10:]).f() > scores(untrained, gold[10:]).f() - 0.03


@pytest.mark.parametrize("live", [[], [0.1, 0.01], [2], -1, "a"])
def test_live_takes_rising_probabilities(live):
    with pytest.raises(InputError, match="live"):
        Settings.of("fast", live=live)
