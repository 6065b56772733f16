"""Every public corpus, against counts made with other means than our readers."""

import gzip
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from format_cases import everything, word_links

from spacy_treealign import InputError, read_corpus, read_trees, write_corpus
from spacy_treealign.formats.wordlinks import WordLinkFile, parse_a3, parse_pharaoh
from spacy_treealign.trees.dependencies import subtrees


@pytest.fixture
def data(corpora):
    return corpora / "data"


def sizes(path):
    trees = read_trees(path)
    words = sum(len(tree.words) for tree in trees)
    return len(trees), words, sum(map(len, trees)) - words


def count(path, *patterns):
    text = path.read_bytes().decode("latin-1")
    return tuple(len(re.findall(pattern, text, re.MULTILINE | re.ASCII)) for pattern in patterns)


def with_tag(data, tag):
    files = [file for file in data.rglob("*") if file.suffix in (".xml", ".tiger")]
    return sorted(file for file in files if tag in file.read_bytes()[:2000])


def test_tiger_files(data):
    files = with_tag(data, b"<corpus")
    assert len(files) == 25
    for file in files:
        assert sizes(file) == count(file, r"<s\s", r"<t\s", r"<nt\s"), file


def test_treealigner_files(data):
    files = with_tag(data, b"<treealign")
    assert len(files) == 20
    for file in files:
        root, expected = ElementTree.parse(file), {}
        source = root.find(".//treebank").get("id")
        for link in root.iter("align"):
            ends = sorted(link.iter("node"), key=lambda node: node.get("treebank_id") != source)
            ids = tuple(node.get("node_id") for node in ends)
            if link.get("type") != "comment" and expected.get(ids) != "good":
                expected[ids] = link.get("type")
        found = [
            ((a.pair.source.ids[s], a.pair.target.ids[t]), kind)
            for a in read_corpus(file)
            for (s, t), kind in zip(a.nodes.tolist(), a.kinds)
        ]
        assert Counter(found) == Counter(expected.items()), file


def test_penn_files(data):
    for file in (data / "europarl").glob("*.penn"):
        lines, leaves, opened = count(file, r"^\(", r"\([^ ()]+ (?:[^ ()]+|[()])\)", r"\([^ ()]+ ")
        assert sizes(file) == (125, leaves, opened - leaves) and lines == 125
    (file,) = (data / "formats" / "penn").iterdir()
    trees, leaves, ids = count(file, r"^\(", r"\([^\s()]+ [^\s()]+\)", r"\(ID ")
    assert sizes(file)[:2] == (trees, leaves - ids - file.read_text("utf-8").count("(CODE "))


def test_conllu_files(data):
    for language in ("en", "de", "sv"):
        file = data / "pud" / f"{language}_pud-ud-test.conllu"
        rows = [
            [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
            for block in file.read_text("utf-8").strip().split("\n\n")
        ]
        heads = sum(len({row[6] for row in sentence} - {"0"}) for sentence in rows)
        assert sizes(file)[:2] == (1000, sum(map(len, rows)))
        assert sum(len(subtrees(tree)) - len(tree.words) for tree in read_trees(file)) == heads


def test_negra_alpino_and_xces(data):
    negra = data / "formats" / "negra" / "alpinosample.export"
    assert sizes(negra) == count(negra, "^#BOS", r"^[^#%\s]", r"^#\d+")
    alpino = data / "formats" / "alpino"
    counts = [count(file, "<alpino_ds", r"\sword=", r"\scat=") for file in alpino.iterdir()]
    assert sizes(alpino) == tuple(map(sum, zip(*counts)))
    xces = data / "formats" / "xces"
    for file in xces.glob("*.basic.xml"):
        assert sizes(file) == (*count(file, r"<s\s", r"<w\s"), 0)
    links = [link.get("xtargets") for link in ElementTree.parse(xces / "1988.hun.xml").iter("link")]
    found = [f"{a.pair.source.id};{a.pair.target.id}" for a in read_corpus(xces / "1988.hun.xml")]
    assert found == [link.replace(" ", "+") for link in links if all(link.split(";"))]


def test_dublin_has_the_links_of_the_xml_that_it_was_made_from(data):
    def word_pairs(name):
        links = (link for pair in read_corpus(data / "europarl" / name) for link in pair)
        return Counter((k.source.text, k.target.text) for k in links if k.node_type == "word")

    file = data / "europarl" / "nl-en_125.dublin"
    fields = [line.split(" ") for line in file.read_text("latin-1").split("\n")[2::4]]
    links = [sum(map(all, zip(own[::2], own[1::2]))) for own in fields]
    assert [len(pair) for pair in read_corpus(file)] == links
    assert not word_pairs("nl-en_125.dublin") - word_pairs("nl-en_125.xml")


def test_word_link_files(data):
    a3 = list(data.rglob("*.A3.final.gz"))
    pharaoh = [*data.rglob("aligned.intersect"), *data.rglob("aligned.grow-diag")]
    assert (len(a3), len(pharaoh)) == (4, 3)
    for file in a3:
        lines = gzip.decompress(file.read_bytes()).decode().split("\n")[2::3]
        groups = [re.findall(r"\(\{(.*?)\}\)", line)[1:] for line in lines]
        entries = WordLinkFile(file, lines.__len__)
        found = [len(parse_a3(entry.record.text, ([], []))[0].words) for entry in entries]
        assert found == [len(" ".join(own).split()) for own in groups]
    for file in pharaoh:
        lines = file.read_text().splitlines()
        entries = WordLinkFile(file, lines.__len__)
        found = [len(parse_pharaoh(entry.record.text, 999, 999).words) for entry in entries]
        assert found == [line.count("-") for line in lines]


def test_europarl_with_its_moses_folder(data, tmp_path):
    moses = data / "europarl" / "moses"
    files = [*moses.rglob("*.A3.final.gz"), moses / "model" / "aligned.intersect"]
    ids, links = moses / "model" / "aligned.ids", data / "europarl" / "nl-en_125.xml"
    pairs = {a.pair.source.id: a for a in read_corpus(links, word_links=files, word_link_ids=ids)}
    assert Counter(len(a.pair.word_links) for a in pairs.values()) == {3: 123, 0: 2}
    # GIZA++ saw these two after another sentence, and cut the English off at 100 words.
    for id, seen, words in (
        ("s44", 10, ("complex", "gecompliceerde")),
        ("s158", 18, ("hope", "hoop")),
    ):
        pair, found = pairs[id].pair, {link for own in word_links(pairs[id]) for link in own}
        assert max(s for s, _ in found) < seen
        assert words in {(pair.source.words[s], pair.target.words[t]) for s, t in found}
    lines = ids.read_text().splitlines()
    (tmp_path / "ids").write_text("\n".join(lines[1:] + lines[:1]))
    shifted, skipped = read_corpus(links, word_links=files, word_link_ids=tmp_path / "ids"), []
    assert not any(alignment.pair.word_links for alignment in shifted.sound(skipped))
    assert len(skipped) == 123 and isinstance(skipped[0], InputError)


@pytest.mark.parametrize(
    "name", ["smultron/alignments_banana_en_sv.xml", "squoia/LAI_alignments_squoia_de_es.xml"]
)
def test_real_pairs_survive_a_round_trip(data, tmp_path, name):
    original = list(read_corpus(data / name))
    write_corpus(tmp_path / "links.xml", original)
    read = read_corpus(tmp_path / "links.xml")
    assert list(map(everything, read)) == list(map(everything, original))
