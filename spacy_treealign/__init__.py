"""Align the words and phrases of parsed translations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# spaCy imports this package whenever it makes a pipeline, so a name is loaded on first use.
_HOMES = {
    "Aligner": "aligner",
    "Alignment": "alignment",
    "InputError": "errors",
    "Link": "alignment",
    "Node": "tree",
    "Settings": "settings",
    "Tree": "tree",
    "TreePair": "alignment",
    "evaluate": "evaluation",
    "feature": "features",
    "label_feature": "features",
    "pair": "pipeline.pairs",
    "parse": "pipeline.parsing",
    "read_corpus": "corpus",
    "read_trees": "formats.treebank",
    "train": "training",
    "write_corpus": "corpus",
}
__all__ = [
    "Aligner",
    "Alignment",
    "InputError",
    "Link",
    "Node",
    "Settings",
    "Tree",
    "TreePair",
    "evaluate",
    "feature",
    "label_feature",
    "pair",
    "parse",
    "read_corpus",
    "read_trees",
    "train",
    "write_corpus",
]

if TYPE_CHECKING:
    from .aligner import Aligner
    from .alignment import Alignment, Link, TreePair
    from .corpus import read_corpus, write_corpus
    from .errors import InputError
    from .evaluation import evaluate
    from .features import feature, label_feature
    from .formats.treebank import read_trees
    from .pipeline.pairs import pair
    from .pipeline.parsing import parse
    from .settings import Settings
    from .training import train
    from .tree import Node, Tree


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
