"""What the classifier sees of a node pair."""

from . import lexical, links, structure, text  # noqa: F401 (importing registers their features)
from .custom import feature, label_feature, word_evidence
from .grid import Grid
from .language import Features

__all__ = ["Features", "Grid", "feature", "label_feature", "word_evidence"]
