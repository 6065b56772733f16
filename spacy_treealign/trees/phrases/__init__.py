"""Phrases for sentences that come without any: from dependencies, or from their translation.

`schemes` holds the rules as tables, which `heads`, `layers` and `punctuation` apply.
`attachment` and `carrying` use a pair's word links to mend a parse or to stand in for one.
"""
