"""Parallel corpora: pairs from files, with their word links, and back."""

from .base import Corpus
from .reading import read_corpus
from .writing import write_corpus, writer_for

__all__ = ["Corpus", "read_corpus", "write_corpus", "writer_for"]
