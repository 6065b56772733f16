"""Aligning a corpus from file to file, in one process, in several or on a Dask cluster."""
