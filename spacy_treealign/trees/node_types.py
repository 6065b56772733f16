"""The type of a link or node pair, which is the number of its ends that are phrases."""

WORD, MIXED, PHRASE = range(3)
NODE_TYPES = ("word", "mixed", "phrase")
REPORT_ORDER = (PHRASE, WORD, MIXED)  # in which tables list them
