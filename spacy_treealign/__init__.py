"""Align the words and phrases of parsed translations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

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
    "crossval": "experiments",
    "evaluate": "evaluation",
    "feature": "features",
    "label_feature": "features",
    "pair": "pipeline.pairs",
    "parse": "pipeline.parsing",
    "read_corpus": "corpus",
    "read_trees": "formats.treebank",
    "train": "training",
    "example_of": "pipeline.corpus",
    "to_doc": "pipeline.pairs",
    "load_aligner": "models",
    "save_aligner": "models",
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
    "crossval",
    "evaluate",
    "example_of",
    "feature",
    "label_feature",
    "load_aligner",
    "pair",
    "parse",
    "read_corpus",
    "read_trees",
    "save_aligner",
    "to_doc",
    "train",
    "write_corpus",
]

if TYPE_CHECKING:
    from .aligner import Aligner
    from .alignment import Alignment, Link, TreePair
    from .corpus import read_corpus, write_corpus
    from .errors import InputError
    from .evaluation import evaluate
    from .experiments import crossval
    from .features import feature, label_feature
    from .formats.treebank import read_trees
    from .models import load_aligner, save_aligner
    from .pipeline.corpus import example_of
    from .pipeline.pairs import pair, to_doc
    from .pipeline.parsing import parse
    from .settings import Settings
    from .training import train
    from .tree import Node, Tree


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
