"""What links are for: phrase tables, grammars, projection and contrastive study."""

from .concordance import concordance
from .contrast import statistics
from .export import write_table
from .extraction import extract_phrases, extract_rules
from .projection import project
from .query import Query, search

__all__ = [
    "Query",
    "concordance",
    "extract_phrases",
    "extract_rules",
    "project",
    "search",
    "statistics",
    "write_table",
]
