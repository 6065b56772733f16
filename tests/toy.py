"""Small tree pairs: "The garden of Eden" with "Edens lustgård", and random forests."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from hypothesis import strategies as st

from spacy_treealign import Tree, TreePair
from spacy_treealign.arrays.ragged import Layout, starts_of
from spacy_treealign.arrays.strings import Strings
from spacy_treealign.evidence import hmm
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.evidence.moses import read_lexicon
from spacy_treealign.evidence.words import WordEvidence
from spacy_treealign.features import Features, Grid
from spacy_treealign.features.language import value
from spacy_treealign.trees.forest import Forest
from spacy_treealign.trees.pair import WordLinks

# (NP The garden (PP of (NP Eden))) and (NP (NP Edens) lustgård)
THE, GARDEN, OF, EDEN, NP_EDEN, PP, SOURCE_ROOT = range(7)
EDENS, LUSTGARD, NP_EDENS, TARGET_ROOT = range(4)

# P(word | given word), by (word, given word)
SOURCE_GIVEN_TARGET = {
    ("eden", "edens"): 0.6,
    ("of", "edens"): 0.3,
    ("the", "edens"): 0.1,
    ("garden", "lustgård"): 0.5,
    ("the", "lustgård"): 0.2,
    ("eden", "lustgård"): 0.1,
    ("the", "NULL"): 0.5,
    ("of", "NULL"): 0.2,
}
TARGET_GIVEN_SOURCE = {
    ("edens", "eden"): 0.8,
    ("lustgård", "eden"): 0.1,
    ("edens", "of"): 0.4,
    ("lustgård", "garden"): 0.7,
    ("lustgård", "the"): 0.3,
    ("edens", "the"): 0.1,
    ("edens", "NULL"): 0.05,
    ("lustgård", "NULL"): 0.02,
}

WORDS = [
    "the",
    "The",
    "garden",
    "gardens",
    "Gärten",
    "Eden",
    "12",
    "3.5",
    "B2",
    ",",
    "?!",
    "e-mail",
]


def word_links(links, direction="both"):
    return WordLinks(np.array(sorted(links), np.int32).reshape(-1, 2), direction)


def garden():
    source = Tree.build(
        ["The", "garden", "of", "Eden"],
        ["DT", "NN", "IN", "NNP", "NP", "PP", "NP"],
        [6, 6, 5, 4, 5, 6, -1],
        edges=["det", "head", "head", "head", "obj", "mod", "--"],
    )
    target = Tree.build(
        ["Edens", "lustgård"],
        ["PM", "NN", "NP", "NP"],
        [2, 3, 3, -1],
        edges=["HD", "HD", "GL", "--"],
    )
    certain = [(GARDEN, LUSTGARD), (EDEN, EDENS)]
    links = (
        word_links([*certain, (THE, LUSTGARD), (OF, EDENS)], "e2f"),
        word_links(certain, "f2e"),
        word_links([*certain, (THE, LUSTGARD)]),
    )
    return TreePair(source, target, links)


def flat(text, id="s1"):
    """One phrase over the words of a text."""
    words = text.split()
    return Tree.build(words, ["X"] * len(words) + ["S"], [len(words)] * len(words) + [-1], id=id)


def flat_pair(source, target, links=None):
    return TreePair(flat(source), flat(target), () if links is None else (word_links(links),))


def moses(source_given_target, target_given_source):
    with TemporaryDirectory() as folder:
        paths = Path(folder, "lex.e2f"), Path(folder, "lex.f2e")
        for path, table in zip(paths, (source_given_target, target_given_source)):
            lines = [f"{word} {given} {p}\n" for (word, given), p in table.items()]
            path.write_text("".join(lines), encoding="utf-8")
        return read_lexicon(*paths)


class OneGrid(Grid):
    """The grid of one pair, which takes two-dimensional arrays."""

    @property
    def shape(self):
        return len(self.source.parents), len(self.target.parents)

    def start_pass(self, probabilities):
        super().start_pass(probabilities.ravel())

    def cells(self, mask=None):
        return super().cells(None if mask is None else mask.ravel())


def encoded(cosine):
    """What an encoder could give with these cosines."""
    return {"cosine": cosine, "srcpieces": cosine / 2, "trgpieces": 1 - cosine}


def grid_of(pair, lexicon=None, cosine=None):
    return OneGrid(
        WordEvidence([pair], lexicon or Lexicon(), [] if cosine is None else [encoded(cosine)])
    )


def layout(*shapes):
    return Layout(*(starts_of(sizes) for sizes in zip(*shapes)))


def sides(pair):
    return Forest([pair.source]), Forest([pair.target])


def posteriors(odds):
    return [own.reshape(odds.shape) for own in hmm.posteriors(odds.ravel(), layout(odds.shape))]


def counts_of(counts, text):
    """The joint counts with NULL last, but without NULL's own, and the totals."""
    m, n = map(len, text)
    found = counts.of([*map(Strings.of, text)], layout((m, n)))
    joint = np.block([[found.joint.reshape(m, n), found.nulls[0][:, None]], [found.nulls[1], 0]])
    sources, targets = ([*found.words[side], found.all_nulls[1 - side][0]] for side in (0, 1))
    return joint, sources, targets, found.totals[0]


@cache
def garden_lexicon():
    return Lexicon(moses=moses(SOURCE_GIVEN_TARGET, TARGET_GIVEN_SOURCE))


def garden_grid():
    return grid_of(garden(), garden_lexicon())


parsed_value, parsed_features = cache(value), cache(Features)


def matrix(name, grid):
    return parsed_value(name).matrix(grid).reshape(grid.shape)


def label_pairs(name, grid, source, target):
    """The label pairs that fire for a node pair."""
    (group,) = parsed_features(name).groups
    one, other = (
        [names[layer[node]] for layer in layers if layer[node] >= 0]
        for (names, layers), node in zip(map(group.labels.of, grid.sides, (0, 1)), (source, target))
    )
    return sorted((a, b) for a in one for b in other)


def ancestors(tree, node):
    parent = int(tree.parents[node])
    return [] if parent < 0 else [parent, *ancestors(tree, parent)]


def random_forest(random, most=6, id="s1"):
    """Phrases join any roots, so there are gaps, unary chains, loose words and several roots."""
    words = random.choices(WORDS, k=random.randint(1, most))
    labels = random.choices(["N", "V", "D", "-NONE-"], [4, 4, 4, 1], k=len(words))
    parents = [-1] * len(words)
    for _ in range(random.randint(0, most)):
        roots = [node for node, parent in enumerate(parents) if parent < 0]
        for child in random.sample(roots, random.randint(1, min(3, len(roots)))):
            parents[child] = len(parents)
        parents.append(-1)
        labels.append(random.choice(["NP", "VP", "S"]))
    edges = random.choices(["HD", "SB", "OA"], k=len(labels))
    return Tree.build(words, labels, parents, edges=edges, id=id)


def random_links(random, rows, columns, share=0.3):
    return {(s, t) for s in range(rows) for t in range(columns) if random.random() < share}


def random_pair(random, most=6, id="s1"):
    source, target = random_forest(random, most, id), random_forest(random, most, id)
    links = tuple(
        word_links(random_links(random, len(source.words), len(target.words)), direction)
        for direction in ("e2f", "f2e", "both")
    )
    return TreePair(source, target, links)


randoms = st.randoms(use_true_random=True)


def pairs(most=6):
    return st.builds(random_pair, randoms, st.just(most))
