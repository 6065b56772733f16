"""Trees as TIGER's <s> elements."""

from ...trees.tree import Tree
from .. import markup
from .reading import GLUED, OWN_ATTRIBUTES

HEAD = markup.DECLARATION + "<corpus>\n<body>\n"
TAIL = "</body>\n</corpus>\n"


def render(forest: Tree) -> str:
    """One <s> element for each sentence."""
    return "".join(map(_render_sentence, forest.split()))


def _render_sentence(tree: Tree) -> str:
    sentence, quote = tree.sentences[0], markup.attributes
    details = sentence.details
    secondary: dict[str, str] = {}
    for one, other, label in details.secondary:
        edge = f"<secedge{quote({'idref': other, 'label': label})}/>"
        secondary[one] = secondary.get(one, "") + edge
    count, spaces = len(tree.words), tree.space_after
    words, labels, ids, edges = map(
        markup.escape_all, (tree.words, tree.labels, tree.ids, tree.edges)
    )
    children = tree.children if len(tree) > count else [[]] * count
    rows = []
    for node, (id, label) in enumerate(zip(ids, labels)):
        if node < count:
            tag, start = "t", f'<t id="{id}" word="{words[node]}" pos="{label}"'
            start += "" if spaces[node] else f' {GLUED}="no"'
        else:
            tag, start = "nt", f'<nt id="{id}" cat="{label}"'
        if extra := details.nodes.get(tree.ids[node]):
            start += quote({name: extra[name] for name in extra if name not in OWN_ATTRIBUTES[tag]})
        inner = secondary.get(tree.ids[node], "")
        if children[node]:
            below = [f'<edge idref="{ids[own]}" label="{edges[own]}"/>' for own in children[node]]
            inner = "".join(below) + inner
        rows.append(f"{start}>{inner}</{tag}>\n" if inner else f"{start}/>\n")
    root = sentence.root or _root_id(tree)
    body = "".join(
        (
            f"<graph{quote({'root': root})}>\n<terminals>\n",
            *rows[: len(tree.words)],
            "</terminals>\n<nonterminals>\n",
            *rows[len(tree.words) :],
            "</nonterminals>\n</graph>\n",
        )
    )
    own = {"id": sentence.id}
    return f"<s{quote(own | details.sentence | own)}>\n{body}</s>\n"


def _root_id(tree: Tree) -> str:
    """The id of a sentence's widest root, or TreeAligner's virtual root if it has no words."""
    widest = max(tree.roots, key=lambda node: len(tree.leaves[node]), default=None)
    return f"{tree.id}_VROOT" if widest is None else tree.ids[widest]
