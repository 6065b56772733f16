"""OPUS in the layouts that people download, unpack and get from OpusTools."""

import gzip
import zipfile
from pathlib import Path

import pytest
from format_cases import DECLARATION, put, xces

from spacy_treealign import InputError, read_corpus, read_trees, write_corpus

TEXTS = {
    "de/1/a.xml": ["Hunde bellen .", "Nur hier ."],
    "en/1/a.xml": ["Dogs bark ."],
    "de/b.xml": ["Es regnet .", "Sehr ."],
    "en/b.xml": ["It pours ."],
}
PAIRS = [("Hunde bellen .", "Dogs bark ."), ("Es regnet . Sehr .", "It pours .")]
LINKS = (
    f'{DECLARATION}<!DOCTYPE cesAlign PUBLIC "-//CES//DTD XML cesAlign//EN" "">\n<cesAlign>\n'
    '<linkGrp fromDoc="de/1/a.xml.gz" toDoc="en/1/a.xml.gz">\n'
    '<link xtargets="s1;s1"/>\n<link xtargets="s2;"/>\n</linkGrp>\n'
    '<linkGrp fromDoc="de/b.xml.gz" toDoc="en/b.xml.gz">\n<link xtargets="s1 s2;s1"/>\n</linkGrp>\n'
    "</cesAlign>\n"
)
IDS = "de/1/a.xml.gz\ten/1/a.xml.gz\ts1\ts1{0}\nde/1/a.xml.gz\ten/1/a.xml.gz\ts2\t{0}\n"
IDS += "de/b.xml.gz\ten/b.xml.gz\ts1 s2\ts1{0}\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    return put(Path(), name, gzip.compress(text.encode()) if name.endswith(".gz") else text)


def raw(*sentences):
    rows = (
        f'<s id="s{n}"><time id="T{n}"/>\n {text.replace(" .", ".")}\n</s>'
        for n, text in enumerate(sentences, 1)
    )
    return f"{DECLARATION}<document><meta>Not text</meta>{''.join(rows)}</document>"


def unpack(pattern, make=xces):
    for name, sentences in TEXTS.items():
        write(pattern.format(name), make(*sentences))


def pack(pattern, kind="xml"):
    for name, sentences in TEXTS.items():
        Path(pattern).parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(pattern.format(name[:2]), "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"Books/{kind}/{name}", (raw if kind == "raw" else xces)(*sentences))


def texts(pairs):
    return [(" ".join(a.pair.source.words), " ".join(a.pair.target.words)) for a in pairs]


LAYOUTS = {
    "unpacked": (lambda: unpack("{}"), "de-en.xml", {}),
    "gzipped": (lambda: unpack("{}.gz"), "de-en.xml.gz", {}),
    "links in a folder": (lambda: unpack("{}"), "de-en/all.xml", {}),
    "unzipped": (lambda: unpack("Books/xml/{}"), "de-en.xml.gz", {}),
    "unzipped raw": (lambda: unpack("Books/raw/{}", raw), "de-en.xml.gz", {}),
    "from the site": (lambda: pack("{}.zip"), "de-en.xml.gz", {}),
    "opus_get": (lambda: pack("Books_v1_raw_{}.zip", "raw"), "Books_v1_xml_de-en.xml.gz", {}),
    "the server's tree": (lambda: pack("v1/raw/{}.zip", "raw"), "v1/xml/de-en.xml.gz", {}),
    "named archives": (
        lambda: pack("x{}.zip"),
        "l.xml",
        {"source": "xde.zip", "target": "xen.zip"},
    ),
    "named folders": (lambda: unpack("x/y/{}"), "l.xml", {"source": "x/y/de", "target": "x/y/en"}),
    "named documents": (
        lambda: unpack("x/y/{}"),
        "l.xml",
        {"source": "x/y/de/b.xml", "target": "x/y/en/1/a.xml"},
    ),
}


@pytest.mark.parametrize("links", [LINKS, IDS.format(""), IDS.format("\tNone")], ids=range(3))
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_link_gets_its_own_documents(layout, links):
    make, name, sides = LAYOUTS[layout]
    make()
    corpus = read_corpus(write(name, links), **sides)
    assert (texts(corpus), corpus.languages, corpus.count()) == (PAIRS, ("de", "en"), 2)


def test_one_document_keeps_its_ids_and_many_can_share_a_treebank():
    pack("{}.zip")
    (one,) = read_corpus(write("one.ids", "de/b.xml.gz\ten/b.xml.gz\ts2\ts1\n"))
    assert one.pair.source.id == "s2"
    write_corpus("out.xml", read_corpus(write("de-en.xml", LINKS)))
    first, second = read_corpus("out.xml")
    assert (first.pair.target.id, second.pair.target.id) == ("d1.s1", "d2.s1")
    assert second.pair.target.sentences[0].details.sentence == {"document": "en/b.xml.gz"}


def test_languages_can_turn_the_sides_round():
    unpack("{}")
    corpus = read_corpus(write("de-en.xml", LINKS), source_lang="en")
    assert (texts(corpus), corpus.languages) == ([pair[::-1] for pair in PAIRS], ("en", "de"))


def test_a_pipeline_gets_the_raw_text(parsers):
    pack("Books_v1_raw_{}.zip", "raw")
    pack("Books_v1_xml_{}.zip")
    links = write("Books_v1_xml_de-en.xml.gz", LINKS)
    first, _ = read_corpus(links, target_pipeline="en_core_web_sm")
    assert first.pair.source.unparsed and "NOUN" in first.pair.target.labels


@pytest.mark.parametrize("content", [None, "<text><s id='s1'><no description></s></text>"])
def test_a_missing_or_broken_document_spoils_only_its_pairs(content):
    unpack("{}")
    write("de/1/a.xml", content) if content else Path("de/1/a.xml").unlink()
    corpus, skipped = read_corpus(write("de-en.xml", LINKS)), []
    with pytest.raises(InputError, match=r"de/1/a\.xml"):
        list(corpus)
    assert (texts(corpus.sound(skipped)), len(skipped)) == (PAIRS[1:], 1)


@pytest.mark.parametrize(
    "links",
    [
        '<cesAlign><linkGrp fromDoc="de/a.xml" toDoc="en/a.xml"><link xtargets="s1;s1"/>'
        "</linkGrp></cesAlign>",
        '<treealign><head><treebanks><treebank id="de" filename="/home/de/a.xml"/>'
        '<treebank id="en" filename="C:\\en\\a.xml"/></treebanks></head></treealign>',
    ],
    ids=["xces", "treealigner"],
)
def test_two_names_never_fall_back_to_one_file(links):
    write("a.xml", xces("Hunde"))
    with pytest.raises(InputError, match=r"de/a\.xml', which is neither there"):
        read_corpus(write("links.xml", links))
    write("de/a.xml", xces("Hunde"))
    write("en/a.xml", xces("Dogs"))
    assert [side.path.parent.name for side in read_corpus("links.xml").treebanks] == ["de", "en"]


@pytest.mark.parametrize("heads", [("1.2", "0"), ("2", "0")])
def test_parsed_text(heads):
    words = (
        '<w id="1.1" head="{}" deprel="nsubj" upos="NOUN" lemma="dog">Dogs</w>'
        '<w id="1.2" head="{}" deprel="root" upos="VERB">bark</w>'
    )
    (tree,) = read_trees(write("a.xml", f'<text><s id="1">{words.format(*heads)}</s></text>'))
    assert (tree.heads, tree.relations[:2]) == ([1, -1], ["nsubj", "root"])
    assert (tree.ids[:2], tree.lemmas) == (["1.1", "1.2"], ["dog", "bark"])


def test_the_moses_download():
    with zipfile.ZipFile("de-en.txt.zip", "w") as archive:
        archive.writestr("README", "Corpus Name: Books")
        archive.writestr("Books.de-en.en", "Dogs bark.\nIt pours.\n")
        archive.writestr("Books.de-en.de", "Hunde bellen.\nEs regnet. Sehr.\n")
    corpus = read_corpus("de-en.txt.zip")
    assert (texts(corpus), corpus.languages) == (PAIRS, ("de", "en"))
    assert texts(read_corpus("de-en.txt.zip", target_lang="de"))[0] == PAIRS[0][::-1]
    Path("cut.zip").write_bytes(Path("de-en.txt.zip").read_bytes()[:-30])
    with pytest.raises(InputError, match="cut off or damaged"):
        read_corpus("cut.zip")
