"""Parallel corpora: pairing the sentences of files, and writing aligned pairs."""

from .base import Corpus, PairEntry
from .reading import read_corpus
from .writing import write_corpus

__all__ = ["Corpus", "PairEntry", "read_corpus", "write_corpus"]
