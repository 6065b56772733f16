"""Align the words and phrases of parsed translations."""

__version__ = "0.1.0"
