"""The spaCy side. spaCy imports parts of it for every pipeline, so those import little."""
