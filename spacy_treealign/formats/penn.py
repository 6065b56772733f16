"""Penn Treebank brackets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import InputError
from ..trees.tree import MAX_DEPTH, NO_LABEL, TOO_DEEP, TRACE, Details, Tree, default_ids
from .files import AnyPath, Record, beginning, lines, suffix
from .registry import TreeFormat, TreeWriter, register

# A whole leaf first, so that a parenthesis can be a word: (-LRB- () and (-RRB- )).
# (ROOT ()) is a failed parse, though.
_TOKEN = re.compile(
    r"\(\s*(?!(?:ROOT|TOP)\s+\()(?P<tag>[^\s()]+)\s+(?P<word>[^\s()]+|[()])\s*\)"
    r"|\((?P<twin>[()]) (?P=twin)\)"
    r"|(?P<open>\(\s*(?P<label>[^\s()]*))|(?P<close>\))|(?P<bare>[^\s()]+)",
    re.ASCII,
)
_FUNCTION = re.compile(r"([^-=]+)((?:-[^\W\d][^-=]*)*)(?:[-=]\d+)*")
_EMPTY_ELEMENT = re.compile(r"0|\*[^*]*\*(-\d+)?|\*(-\d+)?")
_INDEXED = re.compile(r"(\d{1,9})=(.+)")
_AROUND = re.compile(r"(?i)^\s*(?:[-+]?(?:\d[\d.e+-]*|inf\w*)\s+(?=\()|<s\b[^>]*>)|</s>$")
_PART_OF_TREE = re.compile(r"\)\s*\)|\([^\s()a-z]+ +[^\s()]+\)|\([^\s()]+ +\(")
_ANNOUNCEMENT = "Parsing [sent."  # of the Stanford parser
_FAILURE = re.compile(r"(?i)\s*(null|none|no parse.*|(parse )?fail(ed|ure)\W*|SENTENCE_SKIPPED\w*)")
_LOG_LINES = 3  # the most for each word of the trees
_SUFFIXES = (".penn", ".mrg")
_BRACKETS = {"(": "-LRB-", ")": "-RRB-"}


@dataclass
class Brackets:
    """A tree as written: a label for each node, in the order of the opening brackets."""

    labels: list[str] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    words: dict[int, str] = field(default_factory=dict)  # by node, in sentence order

    def add(self, label: str, parent: int, word: str | None = None) -> int:
        if word is not None:
            self.words[len(self.labels)] = word.replace("-LRB-", "(").replace("-RRB-", ")")
        self.labels.append(label)
        self.parents.append(parent)
        return len(self.labels) - 1


def records(path: AnyPath) -> Iterator[Record]:
    """Cut a file at the brackets that close a tree. A parser's log and scores are left out."""
    parts: list[str] = []
    depth = number = first = 0
    is_due = False  # whether the log has announced a sentence that has had no tree yet
    for line, text in lines(path, undecoded=True):
        if not depth and (not text or text.lstrip()[0] in "#%*;"):
            continue
        if not depth and _is_log(text := _AROUND.sub("", text)):
            is_next = text.startswith(_ANNOUNCEMENT)
            if _FAILURE.fullmatch(text) or (is_due and is_next):
                number, is_due = number + 1, False
                yield Record("(())", str(path), line, f"s{number}")
            is_due = is_due or is_next
            continue
        start, is_due = 0, False
        for token in _TOKEN.finditer(text):
            if not depth:
                if token["close"] or token["bare"]:
                    cause = f"{token[0]!r:.30} stands outside any tree"
                    raise InputError(f"unbalanced brackets: {cause}", path, line)
                first, start = line, token.start()
            depth += bool(token["open"]) - bool(token["close"])
            if not depth:
                number += 1
                parts.append(text[start : token.end()])
                yield Record("\n".join(parts), str(path), first, f"s{number}")
                parts = []
        if depth:
            parts.append(text[start:])
            if depth > 2 * MAX_DEPTH:
                cause = f"the tree is never closed, or nested past the limit of {MAX_DEPTH} levels"
                raise InputError(cause, path, first)
    if depth:
        cause = f"unbalanced brackets: the tree that starts here lacks {depth} closing ')'"
        raise InputError(cause, path, first)


def _is_log(line: str) -> bool:
    """A line with the brackets of a tree is none, since that tree may only have lost its start."""
    if line.startswith(_ANNOUNCEMENT):
        return True
    return not line.lstrip().startswith(("(", ")")) and not _PART_OF_TREE.search(line)


def _sign(start: str) -> bool:
    """Whether there are trees, and not just prose with parentheses, such as (Applause)."""
    rows = [_AROUND.sub("", row) for row in start.split("\n") if row[0] not in "#%*;"]
    text = "\n".join(row for row in rows if not _is_log(row))
    tokens = list(_TOKEN.finditer(text))
    leaves = sum(bool(token["word"]) for token in tokens)
    labels = "".join(token["label"] or "" for token in tokens)
    bare, others = sum(bool(token["bare"]) for token in tokens), sum(map(_is_log, rows))
    is_nested = re.search(r"(?m)^\([^\s()]*\s*\(", text)
    if not is_nested and not bare + others:  # trees of one word, unlike (LOUD APPLAUSE)
        tags = labels + "".join(token["tag"] or "" for token in tokens)
        return tags.isupper() and not text.isupper()
    if labels == labels.upper():
        return bool(is_nested) and others <= _LOG_LINES * (leaves + bare + 1)
    return bool(is_nested) and bare + others < leaves


def _claims(path: Path) -> bool:
    """By its name too, since a tree of one word looks like prose."""
    return suffix(path) in (*_SUFFIXES, ".psd") and beginning(path).startswith("(")


def scan(text: str) -> Brackets:
    """The nodes of one bracketed tree."""
    brackets, stack = Brackets(), [-1]
    for token in _TOKEN.finditer(text):
        if token["open"]:
            stack.append(brackets.add(token["label"], stack[-1]))
            if len(stack) > 2 * MAX_DEPTH:
                raise InputError(TOO_DEEP)
        elif token["word"] or token["twin"]:
            brackets.add(token["tag"] or token["twin"], stack[-1], token["word"] or token["twin"])
        elif len(stack) == 1:
            raise InputError(f"unbalanced brackets: {token[0]!r:.30} stands outside the tree")
        elif token["close"]:
            stack.pop()
        else:
            brackets.add(NO_LABEL, stack[-1], token["bare"])
    if len(stack) > 1:
        raise InputError(f"unbalanced brackets: the tree lacks {len(stack) - 1} closing ')'")
    indexed = {node: _INDEXED.fullmatch(word) for node, word in brackets.words.items()}
    places = {int(match[1]): (node, match[2]) for node, match in indexed.items() if match}
    if sorted(places) == list(range(len(indexed))) != list(places):
        brackets.words = dict(places[place] for place in sorted(places))
    return brackets


def build(brackets: Brackets, id: str, numbers: Sequence[int] = ()) -> Tree:
    """The tree. Its node ids are made from `numbers`, if the written nodes have any."""
    labels, parents, words = brackets.labels, brackets.parents, dict(brackets.words)
    details = Details()
    for node in list(words):
        if labels[node] == "ID" and parents[node] >= 0 and not labels[parents[node]]:
            details.sentence["name"] = words.pop(node)
        elif labels[node] == "CODE":  # the historical treebanks' page numbers and comments
            del words[node]
    filled = set(words)
    for node in reversed(range(len(labels))):
        if node in filled:
            filled.add(parents[node])
    # An empty root is only a wrapper, and a failed parse has no words at all.
    phrases = [
        node for node in sorted(filled - set(words) - {-1}) if labels[node] or parents[node] >= 0
    ]
    nodes = [*words, *phrases]
    place = {node: position for position, node in enumerate(nodes)}
    ids = default_ids(id, len(words), len(phrases))
    if numbers:
        ids = [f"{id}_{numbers[node]}" for node in nodes]
    plain, edges = [], []
    for node, node_id in zip(nodes, ids):
        label, edge = labels[node] or NO_LABEL, NO_LABEL
        if node not in words and (parts := _FUNCTION.fullmatch(label)):
            label, edge = parts[1], parts[2][1:] or NO_LABEL
        elif node in words and _is_trace(label, words[node]):
            label = TRACE
        if labels[node] not in ("", _written(label, edge)):
            details.nodes[node_id] = {"label": labels[node]}
        plain.append(label)
        edges.append(edge)
    above = [place.get(parents[node], -1) for node in nodes]
    return Tree.build([*words.values()], plain, above, edges=edges, ids=ids, id=id, details=details)


def _is_trace(label: str, word: str) -> bool:
    """The historical treebanks hang a trace straight under its phrase: (NP-SBJ *T*-1)."""
    if word == "0":
        return label == "C" or (label.startswith("W") and "P" in label)
    return bool(_EMPTY_ELEMENT.fullmatch(word)) and (word != "*" or "-" in label)


def _written(label: str, edge: str) -> str:
    return label if edge == NO_LABEL else f"{label}-{edge}"


def parse(record: Record) -> Tree:
    """The tree of one record. It is named by its place in the file."""
    record.check_text()
    try:
        return build(scan(record.text), record.id)
    except InputError as error:
        raise record.error(error.cause) from error


def loads(text: str, id: str = "s1") -> Tree:
    """The tree of a bracketed string."""
    return build(scan(text), id)


def render(forest: Tree) -> str:
    """One line for each sentence."""
    lines = []
    for tree in forest.split():
        extra = tree.sentences[0].details.nodes
        labels = [
            extra.get(id, {}).get("label")
            or (label if node < len(tree.words) else _written(label, tree.edges[node]))
            for node, (id, label) in enumerate(zip(tree.ids, tree.labels))
        ]
        words = tree.words
        if any(leaves[-1] - leaves[0] >= len(leaves) for leaves in tree.leaves):
            # Brackets cannot cross, so the words carry their positions, as in disco-dop.
            words = [f"{position}={word}" for position, word in enumerate(words)]
        lines.append(bracketed(tree, labels, words) + "\n")
    return "".join(lines)


def bracketed(tree: Tree, labels: Sequence[str], words: Sequence[str], wrapper: str = "") -> str:
    """Brackets with these labels and words. A forest goes under a node labelled `wrapper`."""
    texts: list[str] = []
    for node, label in enumerate(labels):
        inner = " ".join(texts[child] for child in tree.children[node]) or _atom(words[node])
        texts.append(f"({_atom(label)} {inner})")
    roots = [texts[node] for node in tree.roots]
    return roots[0] if len(roots) == 1 else f"({wrapper} {' '.join(roots)})" if roots else "(())"


def _atom(text: str) -> str:
    """A no-break space keeps a word with spaces in one piece."""
    return re.sub(r"[\s()]", lambda m: _BRACKETS.get(m[0], "\xa0"), text, flags=re.ASCII) or "\xa0"


register(
    TreeFormat(
        name="penn",
        title="Penn brackets",
        suffixes=_SUFFIXES,
        claims=_claims,
        has_ids=False,
        sign=_sign,
        looseness=1,
        records=records,
        parse=parse,
        writer=TreeWriter(render),
    )
)
