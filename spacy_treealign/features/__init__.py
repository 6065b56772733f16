"""What the classifier sees of a node pair."""

from . import lexical, links, structure, text  # noqa: F401 (importing registers their features)
from .grid import Grid
from .language import Features
from .registry import feature, label_feature

__all__ = ["Features", "Grid", "feature", "label_feature"]
