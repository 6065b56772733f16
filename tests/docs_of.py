"""Docs with trees, and alignments as plain values, for the tests of the pipeline."""

import spacy
from spacy.tokens import Doc

from spacy_treealign import pair
from spacy_treealign.formats import penn

GARDEN = "(NP (DT The) (NN garden) (PP (IN of) (NP (NNP Eden))))"
LUSTGARD = "(NP (NP (PM Edens)) (NN lustgård))"


def parsed(brackets, language="en", words=None):
    doc = Doc(spacy.blank(language).vocab, words=words or penn.loads(brackets).words)
    doc._.tree = brackets
    return doc


def garden(**options):
    return pair(parsed(GARDEN), parsed(LUSTGARD, "sv"), **options)


def blank(**config):
    nlp = spacy.blank("xx")
    nlp.add_pipe("tree_aligner", config={"preset": "fast"} | config)
    return nlp


def plain(alignment):
    return [(link.source.id, link.target.id, link.kind, link.score) for link in alignment]


def links_of(doc):
    return plain(doc._.tree_alignment)
