"""Aligning a corpus from file to file, in one process or on a Dask cluster."""
