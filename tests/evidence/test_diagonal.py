import random

import numpy as np

from spacy_treealign.evidence import thot


def test_words_are_learned_without_thot(monkeypatch):
    """Word n translates word n, in an order that the diagonal would mislead about."""
    monkeypatch.setattr(thot, "find_spec", lambda name: None)
    chance, texts = random.Random(0), []
    for _ in range(300):
        words = chance.sample(range(30), chance.randint(2, 6))
        target = [chance.randrange(30, 40), *reversed(words)]  # the first translates nothing
        texts.append(([f"s{n}" for n in words], [f"t{n}" for n in target]))
    errors = links = 0
    for (source, target), (forward, backward) in zip(texts, thot.learn_links(texts, seed=0)):
        truth = np.array([[s[1:] == t[1:] for t in target] for s in source])
        assert forward.sum(axis=1).max() <= 1 and backward.sum(axis=0).max() <= 1
        errors, links = errors + ((forward & backward) != truth).sum(), links + truth.sum()
    assert errors < 0.02 * links
