import random

import numpy as np

from spacy_treealign.evidence import thot


def test_words_are_learned_without_thot(monkeypatch):
    """Word n translates word n, in any order."""
    monkeypatch.setattr(thot, "find_spec", lambda name: None)
    chance, texts = random.Random(0), []
    for _ in range(300):
        words = chance.sample(range(30), chance.randint(3, 7))
        target = chance.sample(words, len(words) - 1)  # one word is left untranslated
        texts.append(([f"s{n}" for n in words], [f"t{n}" for n in target]))
    errors = links = 0
    for (source, target), (forward, backward) in zip(texts, thot.learn_links(texts, seed=0)):
        truth = np.array([[s[1:] == t[1:] for t in target] for s in source])
        assert forward.sum(axis=1).max() <= 1 and backward.sum(axis=0).max() <= 1
        errors, links = errors + ((forward & backward) != truth).sum(), links + truth.sum()
    assert errors < 0.05 * links  # the diagonal alone gets most links wrong
