"""What links are for: term lists, phrase tables, grammars, projection and contrastive study."""

from .concordance import concordance
from .contrast import statistics
from .export import write_table
from .extraction import extract_phrases, extract_rules
from .projection import project, project_file
from .query import Query, search
from .terms import extract_terms
from .terms.files import write_terms

__all__ = [
    "Query",
    "concordance",
    "extract_phrases",
    "extract_rules",
    "extract_terms",
    "project",
    "project_file",
    "search",
    "statistics",
    "write_table",
    "write_terms",
]
