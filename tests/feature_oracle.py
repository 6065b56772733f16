"""Every feature from its definition, one node pair at a time, on sets of words."""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, partial
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import toy

from spacy_treealign.evidence.lexicon import Lexicon

UNKNOWN = 1e-4
LEXICAL = re.compile(r"(geo)?(max|avgmax|union|)(inside|outside)(ST|TS|)([1-4]?)")
NEIGHBOUR = re.compile(r"neighbou?r(-?\d)(-?\d)")
MARKS = set(",.?!-")


@cache
def subsequence(one, other):
    if not (one and other):
        return 0
    if one[0] == other[0]:
        return 1 + subsequence(one[1:], other[1:])
    return max(subsequence(one[1:], other), subsequence(one, other[1:]))


def stem(word):
    return word.lower()[:5]


def ratio(one, other):
    return min(one, other) / max(one, other, 1)


class Forest:
    """A tree's relations, from its parents alone. A relative that does not exist is None."""

    def __init__(self, tree):
        self.tree, self.nodes, self.words = tree, range(len(tree)), range(len(tree.words))
        self.parent = [None if parent < 0 else int(parent) for parent in tree.parents]
        self.above = [{node, *toy.ancestors(tree, node)} for node in self.nodes]
        self.below = [{n for n in self.nodes if node in self.above[n]} for node in self.nodes]
        self.inside = [nodes & set(self.words) for nodes in self.below]
        self.outside = [set(self.words) - words for words in self.inside]
        self.children = [[n for n in self.nodes if self.parent[n] == node] for node in self.nodes]
        self.sisters = [
            [n for n in self.nodes if n != node and self.parent[n] == self.parent[node]]
            for node in self.nodes
        ]
        self.text = [" ".join(tree.words[w] for w in sorted(words)) for words in self.inside]
        self.letters = [
            "" if label == "-NONE-" else word.lower().replace("ä", "a")
            for word, label in zip(tree.words, tree.labels)
        ]
        for method in ("move", "labels"):
            setattr(self, method, cache(getattr(self, method)))

    def rivals(self, node):
        return [n for n in self.nodes if n != node and (n in self.words) == (node in self.words)]

    def level(self, node):
        return (len(self.above[node]) - 1) / max(max(map(len, self.above)) - 1, 1)

    def middle(self, node):
        return (min(self.inside[node]) + max(self.inside[node]) + 1) / (2 * len(self.words))

    def move(self, node, how):
        if node is None or how == 0:
            return node
        first, last = min(self.inside[node]), max(self.inside[node])
        if how == "parent":
            return self.parent[node]
        if isinstance(how, str):
            word = {"first": first, "last": last, "before": first - 1, "after": last + 1}[how]
            return word if word in self.words else None
        step, row = 1 if how > 0 else -1, list(self.words)
        if node not in self.words:
            row = sorted([node, *self.sisters[node]], key=lambda n: max(self.inside[n]))
        return self.move(dict(enumerate(row)).get(row.index(node) + step), how - step)

    def measures(self, node, counts):
        words, parent = self.inside[node], self.parent[node]
        found = {
            "size": math.log(len(words)),
            "single": len(words) == 1,
            "whole": len(words) / len(self.words),
            "root": parent is None,
            "unary": len(self.children[node]) == 1,
            "branching": math.log(1 + len(self.children[node])),
            "gapped": words != set(range(min(words), max(words) + 1)),
            "ofparent": 0 if parent is None else len(words) / len(self.inside[parent]),
        }
        if node not in self.words:
            return found | dict.fromkeys(["punct", "trace", "short", "capital", "known"], 0)
        word, letters = self.tree.words[node], self.letters[node]
        return found | {
            "punct": set(letters) <= MARKS,
            "trace": not letters,
            "short": 3 / (len(letters) + 2),
            "capital": unicodedata.category(word[0]) == "Lu",
            "known": counts[stem(word)] / (counts[stem(word)] + 2),
        }

    def labels(self, name, node, side):
        """The set of a node's labels. A relative that does not exist has the label ''."""
        if "." in name:
            parts = (self.labels(part, node, side) for part in name.split("."))
            return set(map(" & ".join, product(*parts)))
        prefix, _, rest = name.partition("_")
        if prefix in ("sister", "children"):
            family = (self.sisters if prefix == "sister" else self.children)[node]
            return {label for member in family for label in self.labels(rest, member, side)}
        if rest:
            relative = self.move(node, moves(prefix)[side])
            return {""} if relative is None else self.labels(rest, relative, side)
        text, label = self.text[node], self.tree.labels[node]
        return {
            "catpos": {label},
            "srccatpos": {"" if side else label},
            "trgcatpos": {label if side else ""},
            "edge": {self.tree.edges[node]},
            "word": {text},
            "token": {text.lower()} if node in self.words else set(),
            "punct": {text} if set(text) <= {*MARKS, " "} else set(),
            "prefix=2": {text[:2]},
            "suffix=3": {text[-3:]},
        }[name]


@cache
def moves(prefix):
    """What a prefix moves the two nodes by, or None if it is no move."""
    if offsets := NEIGHBOUR.fullmatch(prefix):
        return int(offsets[1]), int(offsets[2])
    if found := re.fullmatch("(src|trg|)(parent|first|last|before|after)", prefix):
        return 0 if found[1] == "trg" else found[2], 0 if found[1] == "src" else found[2]
    return None


class Case:
    """A random pair with random evidence of every kind."""

    def __init__(self, seed):
        random, numbers = Random(seed), np.random.default_rng(seed)
        self.pair = toy.random_pair(random)
        self.sides = self.source, self.target = Forest(self.pair.source), Forest(self.pair.target)
        self.links = {name: set(map(tuple, words.tolist())) for words, name in self.pair.word_links}
        vocabulary = sorted({word.lower() for word in toy.WORDS})
        self.tables = [
            {
                key: round(random.uniform(0.01, 0.95), 2)
                for key in product(vocabulary, [*vocabulary, "NULL"])
                if random.random() < 0.7
            }
            for _ in self.sides
        ]
        self.corpus = [toy.random_pair(random) for _ in range(5)]
        self.lexicon = Lexicon(moses=toy.moses(*self.tables)).learn(self.corpus, dice=True)
        words = len(self.source.words), len(self.target.words)
        self.cosine = numbers.uniform(0.6, 0.8, words).astype(np.float32)
        # One decimal gives ties and zeros.
        shape = len(self.pair.source), len(self.pair.target)
        self.probabilities = np.round(numbers.random(shape) ** 2, 1).astype(np.float32)
        # The word order model has an oracle of its own, among the tests of the evidence.
        self.order = {name: toy.matrix(name, self.grid()) for name in ("srchmm", "trghmm")}
        for method in ("matrix", "at", "_simple", "_counts"):
            setattr(self, method, cache(getattr(self, method)))

    def grid(self):
        grid = toy.grid_of(self.pair, self.lexicon, self.cosine)
        grid.start_pass(self.probabilities)
        return grid

    def matrix(self, name):
        rows = [[self.at(name, s, t) for t in self.target.nodes] for s in self.source.nodes]
        return np.array(rows, float)

    def label_pairs(self, name, s, t):
        return sorted(product(self.source.labels(name, s, 0), self.target.labels(name, t, 1)))

    def at(self, name, s, t):
        if s is None or t is None:
            return 0
        for mark, combine in (("+", fmean), ("*", math.prod)):
            if mark in name:
                return combine([self.at(part, s, t) for part in name.split(mark)])
        prefix, _, rest = name.partition("_")
        if rest:
            return self._prefixed(prefix, partial(self.at, rest), s, t)
        if name in ("gamma", "geogamma"):
            geo = name.removesuffix("gamma")
            return self.at(f"{geo}maxinside*{geo}maxoutside", s, t)
        if lexical := LEXICAL.fullmatch(name):
            return self._lexical(*lexical.groups(""), s, t)
        return float(self._simple(s, t)[name])

    def _prefixed(self, prefix, inner, s, t):
        source, target = self.sides
        if how := moves(prefix):
            return inner(source.move(s, how[0]), target.move(t, how[1]))

        def best(sources, targets):
            return max((inner(*cell) for cell in product(sources, targets)), default=0)

        def mass(sources, targets):
            return sum(inner(*cell) for cell in product(sources, targets))

        def crossing(sources, targets, rows, columns):
            cells = product(rows, columns)
            total = sum(inner(a, b) for a, b in cells if (a in sources) != (b in targets))
            return total / (1 + total)

        own, a, b = inner(s, t), source.inside[s], target.inside[t]
        phrases = [side.nodes[len(side.words) :] for side in self.sides]
        return {
            "sister": lambda: best(source.sisters[s], target.sisters[t]),
            "children": lambda: best(source.children[s], target.children[t]),
            "srcchildren": lambda: best(source.children[s], [t]),
            "trgchildren": lambda: best([s], target.children[t]),
            "srcrival": lambda: best([s], target.rivals(t)),
            "trgrival": lambda: best(source.rivals(s), [t]),
            "srcbest": lambda: best([s], [t, *target.rivals(t)]),
            "trgbest": lambda: best([s, *source.rivals(s)], [t]),
            "srclead": lambda: math.tanh(10 * (own - best([s], target.rivals(t)))),
            "trglead": lambda: math.tanh(10 * (own - best(source.rivals(s), [t]))),
            "srccovered": lambda: fmean(best([word], b) for word in a),
            "trgcovered": lambda: fmean(best(a, [word]) for word in b),
            "union": lambda: (
                mass(a, b) / max(mass(a, target.words) + mass(source.outside[s], b), 0.2)
            ),
            "srcshare": lambda: mass(a, b) / max(mass(a, target.words), 0.2),
            "trgshare": lambda: mass(a, b) / max(mass(source.words, b), 0.2),
            "crossing": lambda: crossing(a, b, source.words, target.words),
            "below": lambda: crossing(source.below[s], target.below[t], *phrases),
            "above": lambda: crossing(source.above[s], target.above[t], *phrases),
            "log": lambda: math.log(abs(own) + 0.001),
            "logit": lambda: math.log((abs(own) + 0.001) / (abs(1 - own) + 0.001)),
            "sqrt": lambda: math.sqrt(abs(own)),
            "not": lambda: 1 - own,
        }[prefix]()

    def _lexical(self, geo, how, place, direction, number, s, t):
        if not direction:
            stem = f"{geo}{how}{place}"
            return self.at(f"{stem}ST{number}*{stem}TS{number}", s, t)
        own, given = (
            [side.tree.words[word].lower() for word in getattr(side, place)[node]]
            for side, node in zip(self.sides, (s, t))
        )
        if direction == "TS":
            own, given = given, own
        given += ["NULL"] if number in ("1", "2") else []
        rows = [[self.tables[direction == "TS"].get((a, b), 0) for b in given] for a in own]
        root = 1 / len(own) if geo and own else 1
        if how == "union":
            return 1 - math.prod(1 - p for row in rows for p in row) ** root
        terms = [max(row, default=0) if how else sum(row) for row in rows]
        if how == "avgmax":
            return fmean(terms or [0])
        divisor = len(given) if given and number in ("2", "4") else 1
        return math.prod(max(term / divisor, UNKNOWN) for term in terms) ** root

    def _counts(self, side):
        """How often each stem is in a link, or without one, in the corpus."""
        counts = Counter()
        for pair in self.corpus:
            linked = Counter(pair.word_links[2].words[:, side].tolist())
            for position, word in enumerate((pair.source, pair.target)[side].words):
                counts[stem(word)] += max(linked[position], 1)
        return counts

    def _simple(self, s, t):
        source, target = self.sides
        a, b, one, other = source.inside[s], target.inside[t], source.text[s], target.text[t]

        def consistent(*directions):
            ends = [(i in a, j in b) for name in directions for i, j in self.links[name]]
            return sum(map(all, ends)) / max(sum(map(any, ends)), 1)

        def both(pattern):
            return bool(re.search(pattern, one) and re.search(pattern, other))

        found = {
            "gizae2f": consistent("e2f"),
            "gizaf2e": consistent("f2e"),
            "giza": consistent("e2f", "f2e"),
            "moses": consistent("both"),
            "treelevelsim": 1 - abs(source.level(s) - target.level(t)),
            "treespansim": 1 - abs(source.middle(s) - target.middle(t)),
            "nrleafsratio": ratio(len(a), len(b)),
            "identical": one == other,
            "lcsr": subsequence(one, other) / max(len(one), len(other)),
            "lenratio": ratio(len(one), len(other)),
            "lendiff": abs(len(one) - len(other)),
            "letterratio": ratio(
                sum(len(source.letters[w]) for w in a), sum(len(target.letters[w]) for w in b)
            ),
            "isnumber": both(r"^\d[\d. ]*$"),
            "hasdigit": both(r"\d"),
            "ispunct": both("^[-,.?! ]+$"),
            "haspunct": both("[-,.?!]"),
            "prob": self.probabilities[s, t],
        }
        for number, (name, node) in enumerate((("src", s), ("trg", t))):
            measures = self.sides[number].measures(node, self._counts(number))
            found |= {name + measure: value for measure, value in measures.items()}
        if s in source.words and t in target.words:
            return found | self._of_words(s, t)
        return found | dict.fromkeys(self._of_words(0, 0), 0)

    def _of_words(self, s, t):
        one, other = self.source.letters[s], self.target.letters[t]
        a, b = self.source.text[s].lower(), self.target.text[t].lower()
        occurs = [
            (stem(a) in map(stem, pair.source.words), stem(b) in map(stem, pair.target.words))
            for pair in self.corpus
        ]
        weights = np.exp(30 * self.cosine.astype(float))
        by_row, by_column = weights[s, t] / weights[s].sum(), weights[s, t] / weights[:, t].sum()
        return {
            "moseslink": (s, t) in self.links["both"],
            "votes": fmean((s, t) in links for links in self.links.values()),
            "spelling": subsequence(one, other) / max(len(one), len(other), 1),
            "contains": (subsequence(one, other) / (min(len(one), len(other)) + 1)) ** 2,
            "dice": 2 * sum(map(all, occurs)) / max(sum(map(sum, occurs)), 1),
            "lexical": math.sqrt(self.tables[0].get((a, b), 0) * self.tables[1].get((b, a), 0)),
            "cosine": self.cosine[s, t],
            "srcpieces": self.cosine[s, t] / 2,
            "trgpieces": 1 - self.cosine[s, t],
            "pieces": math.sqrt(self.cosine[s, t] / 2 * (1 - self.cosine[s, t])),
            "encoder": math.sqrt(by_row * by_column),
            "srchmm": self.order["srchmm"][s, t],
            "trghmm": self.order["trghmm"][s, t],
            "hmm": math.sqrt(self.order["srchmm"][s, t] * self.order["trghmm"][s, t]),
        }
