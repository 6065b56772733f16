"""Aligning a corpus from file to file, in one process or on a Dask cluster."""

from .job import Job, Summary, align_corpus, prepare

__all__ = ["Job", "Summary", "align_corpus", "prepare"]
