"""Phrases for sentences that come without any: from dependencies, or from their translation.

`schemes` holds the rules as tables, and `layers` and `punctuation` apply them to one sentence.
`attachment` and `carrying` use a pair's word links to mend a parse or to stand in for one.
"""
