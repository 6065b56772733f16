"""Measuring the aligner: cross-validation, the paper's tables and the benchmarks."""

from .folds import crossval

__all__ = ["crossval"]
