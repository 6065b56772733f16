"""benepar's parse of a Doc as plain data, which can be saved, and its tree."""

from typing import Any

import numpy as np
from spacy.tokens import Doc, Token

from ....errors import InputError
from ....trees.tree import NO_LABEL, Tree
from ... import doc_state
from ..registry import Parser, lemmas_of, parsers, spaces_after

KEY = "spacy_treealign.benepar"
VERSION = 1

# "starts" and "ends" are token positions, top-down and left to right. "labels" are places in
# "chains", each a unary chain of categories from the top. "length" is the Doc's, in tokens.
Parse = dict[str, Any]


def plain(length: int, starts: Any, ends: Any, labels: Any, chains: Any) -> Parse:
    """A parse from benepar's arrays, with only the chains that it uses."""
    used, labels = np.unique(np.asarray(labels, int), return_inverse=True)
    spans = {"starts": np.asarray(starts, int), "ends": np.asarray(ends, int), "labels": labels}
    return {"version": VERSION, "length": length, "chains": [chains[n] for n in used]} | spans


def parse_of(doc: Doc) -> Parse | None:
    """What our component has stored, or else what benepar's own has."""
    if (own := doc.user_data.get(doc_state.BENEPAR)) and hasattr(own, "label_vocab"):
        return plain(len(own.loc_to_constituent), own.starts, own.ends, own.labels, own.label_vocab)
    parse = doc.user_data.get(KEY)
    if parse and parse["version"] > VERSION:
        raise InputError("a newer release stored this Doc's parse. Upgrade spacy_treealign.")
    return parse


def _tree(words: list[Token], id: str) -> Tree:
    doc, positions = words[0].doc, [token.i for token in words]
    parse = parse_of(doc)
    if not parse or parse["length"] != len(doc):
        raise InputError("the Doc's tokens changed after benepar ran. Parse it again.")
    labels = [token.tag_ or token.pos_ or NO_LABEL for token in words]
    parents, above = np.full(len(words), -1), list[int]()
    first, last = np.searchsorted(parse["starts"], [words[0].sent.start, positions[-1] + 1])
    for start, end, label in zip(*(parse[key][first:last] for key in ("starts", "ends", "labels"))):
        low, high = np.searchsorted(positions, [start, end])
        # A Span that is part of a sentence has only the phrases that lie within it.
        if low == high or sum(not token.is_space for token in doc[start:end]) > high - low:
            continue
        for name in parse["chains"][label]:
            above.append(int(parents[low]))
            parents[low:high] = len(labels)
            labels.append(name)
    texts = [token.text for token in words]
    return Tree.build(
        texts,
        labels,
        parents.tolist() + above,
        id=id,
        details=lemmas_of(words, id),
        spaces=spaces_after(words),
    )


parsers.add("benepar", Parser(lambda doc: parse_of(doc) is not None, _tree, rank=1))
