"""Translators' files, which hold pairs of raw text. Importing a module registers its format."""

from . import delimited, excel, huggingface, po, subtitles, tmx, xliff

__all__ = ["delimited", "excel", "huggingface", "po", "subtitles", "tmx", "xliff"]
