"""Word-by-word matrices: what is known about which words translate each other."""
