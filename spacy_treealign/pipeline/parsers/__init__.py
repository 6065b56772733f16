"""One module for each kind of parse that a Doc can carry, which registers how to read it."""
