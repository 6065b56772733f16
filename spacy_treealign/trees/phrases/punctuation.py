"""Where punctuation goes. Parsers hang it on either neighbour, which says nothing about phrases."""

_CLOSERS = dict(zip('([{（「《“„‘«»"”', ')]}）」》”“’»«"”'))


def place_marks(words: list[str], marks: list[int], parents: list[int]) -> None:
    """Put each mark in the lowest phrase that goes on to both sides of it.

    A bracket or quotation mark follows its partner into a phrase, so that both or neither are in.

    Args:
        words: The sentence's words.
        marks: The positions of the punctuation, in order.
        parents: Each node's parent. Those of the marks are filled in.
    """
    loose = set(marks)
    opened: list[tuple[int, list[int]]] = []  # each with the phrases of the word after it
    left: list[int] = []
    right: list[int] = []
    for mark in marks:
        if mark - 1 not in loose:
            after = mark + 1
            while after in loose:
                after += 1
            left = _above(mark - 1, parents) if mark else []
            right = _above(after, parents) if after < len(words) else []
        parents[mark] = next((node for node in left if node in right), (left or right)[-1])
        if opened and _CLOSERS[words[opened[-1][0]]] == words[mark]:
            opener, inside = opened.pop()
            if _is_lower(parents[opener], parents[mark], left) and mark - 1 not in loose:
                parents[mark] = parents[opener]
            elif _is_lower(parents[mark], parents[opener], inside) and opener + 1 not in loose:
                parents[opener] = parents[mark]
        elif words[mark] in _CLOSERS:
            opened.append((mark, right))


def _above(node: int, parents: list[int]) -> list[int]:
    phrases = []
    while (node := parents[node]) >= 0:
        phrases.append(node)
    return phrases


def _is_lower(one: int, other: int, upwards: list[int]) -> bool:
    return one in upwards and other in upwards and upwards.index(one) < upwards.index(other)
