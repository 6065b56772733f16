"""Small files in every format that we read, random trees, and views of both to compare."""

import math
import random

from spacy_treealign import Alignment, Tree, TreePair, read_corpus, read_trees, write_corpus
from spacy_treealign.trees.alignment import Note
from spacy_treealign.trees.tree import Details

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def tiger(*sentences):
    """A treebank with one flat NP a sentence. Sentence n starts at line 4n."""
    text = f"{DECLARATION}<corpus>\n<body>\n"
    for n, sentence in enumerate(sentences, 1):
        words = [(i + (i >= 500), word) for i, word in enumerate(sentence.split(), 1)]
        terminals = "".join(f'<t id="s{n}_{i}" word="{word}" pos="N"/>' for i, word in words)
        edges = "".join(f'<edge idref="s{n}_{i}" label="NK"/>' for i, _ in words)
        text += (
            f'<s id="s{n}"><graph root="s{n}_500">\n<terminals>{terminals}</terminals>\n'
            f'<nonterminals><nt id="s{n}_500" cat="NP">{edges}</nt></nonterminals>\n</graph></s>\n'
        )
    return text + "</body>\n</corpus>\n"


def item(source, target, attributes='type="good"', tag="align"):
    ends = f'<node treebank_id="en" node_id="{source}"/><node treebank_id="de" node_id="{target}"/>'
    return f"<{tag} {attributes}>{ends}</{tag}>\n"


def sen_align(source, target, attributes=""):
    return item(f"{source}_VROOT", f"{target}_VROOT", attributes, "sen-align")


def treealigner(*items):
    """Links between en.xml and de.xml. The first is at line 6."""
    return (
        f"{DECLARATION}<treealign><head><alignment-metadata><author>Zoë</author>"
        '</alignment-metadata>\n<treebanks><treebank id="en" language="en" filename="en.xml"/>\n'
        '<treebank id="de" language="de" filename="de.xml"/></treebanks></head>\n<alignments>\n'
        f"{''.join(items)}</alignments></treealign>\n"
    )


def conllu(*rows):
    """Lines from `id word tag head` and an optional last column. Others pass as they are."""
    lines = []
    for row in rows:
        if row[:1].isdigit():
            id, word, tag, head, misc = [*row.split(), "_"][:5]
            row = "\t".join([id, word, "_", tag, "_", "_", head, "dep", "_", misc])
        lines.append(row + "\n")
    return "".join(lines)


def xces(*sentences):
    rows = (
        f'<s id="s{n}">' + "".join(f"<w>{word}</w>" for word in sentence.split()) + "</s>\n"
        for n, sentence in enumerate(sentences, 1)
    )
    return f"{DECLARATION}<text>\n{''.join(rows)}</text>\n"


def a3(*records):
    return "".join(
        f"# Sentence pair ({n}) alignment score : 0.1\n{plain}\nNULL ({{ }}) {annotated}\n"
        for n, (plain, annotated) in enumerate(records, 1)
    )


ENGLISH, GERMAN = ("old cheese", "thank you", "good night"), ("alter Käse", "danke", "gute Nacht")
_ALPINO = "".join(
    '<alpino_ds>\n<node id="0" cat="np" rel="top">\n'
    + "".join(
        f'<node id="{i + 1}" begin="{i}" word="{word}" pos="n" rel="hd"/>\n'
        for i, word in enumerate(sentence.split())
    )
    + "</node>\n</alpino_ds>\n"
    for sentence in GERMAN
)
# Each holds the GERMAN sentences.
TREEBANKS = {
    "de.xml": tiger(*GERMAN),
    "de.penn": "( (NP (A alter)\n  (N Käse)) )\n(NP (N danke))\n(NP (A gute) (N Nacht))\n",
    "de.conllu": conllu(
        *("# sent_id = s1", "1 alter ADJ 2", "2 Käse NOUN 0", ""),
        *("1 danke INTJ 0", "", "1 gute ADJ 2", "2 Nacht NOUN 0", ""),
    ),
    "de.export": "#FORMAT 3\n#BOS 1\nalter\tA\t--\tNK\t500\nKäse\tN\t--\tNK\t500\n"
    "#500\tNP\t--\t--\t0\n#EOS 1\n#BOS 2\ndanke\tN\t--\t--\t0\n#EOS 2\n"
    "#BOS 3\ngute\tA\t--\t--\t0\nNacht\tN\t--\t--\t0\n#EOS 3\n",
    "alpino.xml": f"{DECLARATION}<treebank>\n{_ALPINO}</treebank>\n",
    "de.xces": xces(*GERMAN),
}
LINKS = [
    item("s1_2", "s1_2", 'type="good" author="Zoë"'),
    item("s2_500", "s2_1", 'type="fuzzy" prob="0.25"'),
    item("s3_1", "s3_1"),
]
# Each pairs the ENGLISH sentences with the GERMAN ones.
PAIRS = {
    "links.xml": treealigner(*LINKS),
    "streamed.xml": treealigner(
        *(sen_align(f"s{n}", f"s{n}") + link for n, link in enumerate(LINKS, 1))
    ),
    "pairs.dublin": "(NP-1 (A-2 old)(N-3 cheese))\n(NP-1 (A-2 alter)(N-3 Käse))\n1 1 3 3\n\n"
    "(VP-1 (V-2 thank)(N-3 you))\n(N-1 danke)\n\n\n"
    "(NP-1 (A-2 good)(N-3 night))\n(NP-1 (A-2 gute)(N-3 Nacht))\n2 2\n\n",
    "pairs.ces": f'{DECLARATION}<!DOCTYPE cesAlign PUBLIC "-//CES//DTD XML cesAlign//EN" '
    '"xcesAlign.dtd">\n<cesAlign>\n<linkGrp fromDoc="en.xces" toDoc="de.xces">\n'
    + "".join(f'<link xtargets="s{n};s{n}"/>\n' for n in (1, 2, 3))
    + "</linkGrp>\n</cesAlign>\n",
    "pairs.ids": "1\t1\n2\t2\n3\t3\n",
}
WORD_LINKS = {
    "words.align": "0-0 1-1\n0-0 1-0\n0-0 1-1\n",
    "words.A3": a3(
        ("old cheese", "alter ({ 1 }) käse ({ 2 })"),
        ("thank you", "danke ({ 1 2 })"),
        ("good night", "gute ({ 1 }) nacht ({ 2 })"),
    ),
}
FILES = {"en.xml": tiger(*ENGLISH), "en.xces": xces(*ENGLISH)} | TREEBANKS | PAIRS | WORD_LINKS
READERS = [*TREEBANKS, *PAIRS, "pairs.jsonl", *WORD_LINKS]


def write_all(folder):
    """Every file of FILES, and the same pairs as JSON Lines."""
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode())
    corpus = read_corpus(folder / "links.xml", word_links=folder / "words.align")
    write_corpus(folder / "pairs.jsonl", corpus)
    return folder


def put(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def read_as(name, path):
    """The trees or pairs of `path`, which stands in for the file `name` of its folder."""
    sides = {"source": path.with_name("en.xml"), "target": path.with_name("de.xml")}
    if name in TREEBANKS:
        return read_trees(path)
    if name in WORD_LINKS:
        return list(read_corpus(**sides, word_links=path))
    return list(read_corpus(path, **(sides if name == "pairs.ids" else {})))


def shape(tree):
    """Words, and each node's label, yield and parent's label: a tree without its ids."""
    parents = [tree.labels[parent] if parent >= 0 else None for parent in tree.parents]
    return tree.words, list(zip(tree.labels, tree.leaves, parents))


def everything(found):
    """All that a tree or an aligned pair holds, as plain data."""
    if isinstance(found, Alignment):
        links = found.links_to_dict()
        links["attributes"] = found.attributes or [{}] * len(found)
        return (
            everything(found.pair.source),
            everything(found.pair.target),
            links,
            word_links(found),
        )
    data = found.to_dict()
    for sentence in data["sentences"]:
        sentence.pop("root", None)  # writers supply one
        sentence["secondary"] = sorted(sentence.get("secondary", ()))
    return data


def word_links(alignment):
    return [sorted(map(tuple, links.words.tolist())) for links in alignment.pair.word_links]


def linked(alignment):
    return [(link.source.text, link.target.text, link.kind) for link in alignment]


ANY_TEXT = "aZ9 <>&\"'()=-\t\nß語😀\xa0\u2028"
BRACKETABLE = {"letters": "aZ<>&\"'().,ß語😀", "labels": "SNVX"}


def _text(chance, letters):
    return "".join(chance.choices(letters, k=chance.randint(1, 4)))


def _attributes(chance, least=0):
    names = chance.sample(["lemma", "author", "morph"], chance.randint(least, 2))
    return {name: _text(chance, ANY_TEXT) for name in names}


def random_tree(chance, id="s1", letters=ANY_TEXT, labels=ANY_TEXT):
    """A sentence with gaps, unary chains and loose nodes, and attributes and secondary edges."""
    words = [_text(chance, letters) for _ in range(chance.randint(1, 6))]
    parents = [-1] * len(words)
    for _ in range(chance.randint(0, 5)):
        roots = [node for node, parent in enumerate(parents) if parent < 0]
        for child in chance.choices(roots, k=chance.randint(1, 3)):
            parents[child] = len(parents)
        parents.append(-1)
    numbers = [*range(1, len(words) + 1), *chance.sample(range(9, 99), len(parents) - len(words))]
    ids = [f"{id}_{n}" for n in numbers]
    details = Details(
        _attributes(chance),
        {node: _attributes(chance, 1) for node in chance.choices(ids, k=chance.randint(0, 2))},
        [(*chance.choices(ids, k=2), _text(chance, labels)) for _ in range(chance.randint(0, 2))],
    )
    edges = [_text(chance, labels) if parent >= 0 else "--" for parent in parents]
    own = [_text(chance, labels) for _ in parents]
    return Tree.build(words, own, parents, edges=edges, ids=ids, id=id, details=details)


def random_pairs(seed, count=60, **options):
    """Pairs of one or two sentences a side, with typed, scored and signed links."""
    chance, pairs = random.Random(seed), []
    for number in range(count):
        source, target = (
            Tree.join([random_tree(chance, f"s{number}.{n}", **options) for n in range(size)])
            for size in chance.choices([1, 2], k=2)
        )
        ends = {(chance.randrange(len(source)), chance.randrange(len(target))) for _ in range(6)}
        links = [(*nodes, chance.choice(["good", "fuzzy", 'w<"k'])) for nodes in ends]
        alignment = Alignment.from_links(TreePair(source, target), links[: chance.randint(0, 6)])
        alignment.scores[:] = [chance.choice([chance.random(), math.nan]) for _ in alignment.kinds]
        alignment.attributes = [_attributes(chance) for _ in alignment.kinds]
        alignment.notes = [Note(0, 0, _attributes(chance))] * chance.randint(0, 1)
        alignment.reviewed = chance.choice([None, True, False])
        alignment.confidence = chance.choice([None, 0.0, 0.875])
        pairs.append(alignment)
    return pairs
