"""The names that a feature string can use."""

from ..registry import Registry
from .terms import Labels, Value

Term = Value | Labels

features = Registry[Term]("tree_features", "feature")
BUILT_IN: set[str] = set()


def add(*terms: Term) -> None:
    """Register features that come with the package."""
    for term in terms:
        features.add(term.name, term)
        BUILT_IN.add(term.name)
