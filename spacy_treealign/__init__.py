"""Align the words and phrases of parsed translations."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.4.0"

# spaCy imports this package whenever it makes a pipeline, so a name is loaded on first use.
_HOMES = {
    "Aligner": "aligner",
    "Alignment": "trees.alignment",
    "InputError": "errors",
    "Link": "trees.alignment",
    "Node": "trees.tree",
    "Settings": "settings",
    "Tree": "trees.tree",
    "TreePair": "trees.pair",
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
    "load_aligner": "models.folders",
    "save_aligner": "pipeline.saving",
    "word_evidence": "features",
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
    "word_evidence",
    "write_corpus",
]

if TYPE_CHECKING:
    from .aligner import Aligner
    from .corpus import read_corpus, write_corpus
    from .errors import InputError
    from .evaluation import evaluate
    from .experiments import crossval
    from .features import feature, label_feature, word_evidence
    from .formats.treebank import read_trees
    from .models.folders import load_aligner
    from .pipeline.corpus import example_of
    from .pipeline.pairs import pair, to_doc
    from .pipeline.parsing import parse
    from .pipeline.saving import save_aligner
    from .settings import Settings
    from .training import train
    from .trees.alignment import Alignment, Link
    from .trees.pair import TreePair
    from .trees.tree import Node, Tree


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    if "spacy" in sys.modules:  # a program that uses us, and Docs, gets their extensions
        import_module(".pipeline.extensions", __name__).register()
    return found
