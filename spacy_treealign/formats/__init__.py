"""One module for each file format, which registers what it can read and write."""
