import json

import pytest
from linked_pairs import garden, linked
from spacy.tokens import DocBin, Span
from spacy.vocab import Vocab

from spacy_treealign import Alignment, InputError, Tree, TreePair
from spacy_treealign.pipeline.docbin import to_doc
from spacy_treealign.uses import project


def flat(text):
    """Brackets for words written as word/TAG, or as a bare noun."""
    words = (word.partition("/") for word in text.split())
    return f"(S {' '.join(f'({tag or 0} {word})' for word, _, tag in words)})"


def with_ents(alignment, *extents):
    doc = to_doc(alignment)
    doc.ents = [Span(doc, start, end, "X", kb_id="Q1") for start, end in extents]
    return doc


def outcome(alignment, *extents, **options):
    records = project(with_ents(alignment, *extents), **options).records()
    return [row["reason"] or (row["target"], round(row["score"], 2)) for row in records]


def test_entities_are_set_on_a_copy():
    doc = with_ents(garden(), (3, 4))
    result = project(doc)
    assert [(ent.text, ent.label_, ent.kb_id_) for ent in result.doc.ents] == [("Edens", "X", "Q1")]
    assert result.doc.spans["projected"].attrs["scores"] == [1.0]
    assert not doc._.translation.ents


@pytest.mark.parametrize(
    ("source", "extent", "expected"),
    [
        ("(PP (IN in) (NNP Switzerland))", (1, 2), "Schweiz"),
        ("(PP (IN in) (DT the) (NNP Confederation))", (1, 3), "der Schweiz"),
        ("(PP (IN in) (DT the) (NNP Confederation))", (0, 3), "in der Schweiz"),
    ],
)
def test_a_phrase_link_adds_no_article_or_preposition(source, extent, expected):
    pair = linked(source, "(PP (APPR in) (ART der) (NE Schweiz))")
    pair = pair.from_links(pair.pair, [(len(pair.pair.source) - 1, 3)])
    assert outcome(pair, extent) == [(expected, 1.0)]


@pytest.mark.parametrize(
    ("source", "target", "links", "extent", "expected"),
    [
        ("Iran", "im/APPRART Persien", "Iran-im Iran-Persien", (0, 1), ("Persien", 1)),
        ("Havana", "en/ADP La/DET Habana", "Havana-La Havana-Habana", (0, 1), ("La Habana", 1)),
        ("Turkey", "Die/ART Türkei", "Turkey-Die Turkey-Türkei", (0, 1), ("Türkei", 1)),
        ("a b", "B von/APPR A", "a-A b-B", (0, 2), ("B von A", 1)),
        ("Obama", "Präsident Obama", "Obama-Präsident Obama-Obama", (0, 1), ("Obama", 1)),
        ("Nile delta", "Nildelta", "Nile-Nildelta delta-Nildelta", (0, 1), ("Nildelta", 0.5)),
        ("Eden 's/POS", "Edens", "Eden-Edens 's-Edens", (0, 1), ("Edens", 1)),
        ("a b c d", "A B D C", "a-A b-B c-C d-D", (0, 3), ("A B", 0.67)),
        ("a b c", "A C B", "a-A b-B c-C", (0, 2), "scattered"),
        ("a b", "A der/ART", "a-der b-A", (0, 1), "function words"),
        ("a b", "A B", "b-B", (0, 1), "unlinked"),
    ],
)  # fmt: skip
def test_word_links(source, target, links, extent, expected):
    pair = linked(flat(source), flat(target), *(link.split("-") for link in links.split()))
    assert outcome(pair, extent) == [expected]


def test_a_phrase_link_finds_the_words_that_word_links_miss():
    pair = linked(
        "(NP (NN Umweltschutz))",
        "(NP (DT the) (JJ environmental) (NN protection))",
        ("NP:Umweltschutz", "NP:the environmental protection", "good", 0.8),
        ("Umweltschutz", "protection", "good", 0.5),
    )
    assert outcome(pair, (0, 1)) == [("environmental protection", 0.9)]
    assert outcome(pair, (0, 1), min_score=0.95) == ["low score"]


def rivals():
    return linked(flat("a b"), flat("AB"), ("a", "AB", "good", 0.2), ("b", "AB", "good", 0.6))


def test_the_better_entity_keeps_a_token_but_a_group_may_overlap():
    assert outcome(rivals(), (0, 1), (1, 2)) == ["overlap", ("AB", 0.45)]
    doc = to_doc(rivals())
    doc.spans["sc"] = [doc[0:1], doc[1:2]]
    result = project(doc, spans="sc")
    assert result.doc.spans["sc"].attrs["scores"] == pytest.approx([0.05, 0.45])
    assert not result.unplaced and not result.doc.ents


def test_errors_name_the_remedy():
    doc = to_doc(garden())
    doc.spans["terms"] = []
    with pytest.raises(InputError, match="Did you mean 'terms'"):
        project(doc, spans="term")
    with pytest.raises(InputError, match="not aligned"):
        project(to_doc(garden().pair))
    with pytest.raises(InputError, match="no translation"):
        project(doc._.translation.copy())


def test_the_command(cli, tmp_path):
    path, output = tmp_path / "in.spacy", tmp_path / "out.spacy"
    docs = [with_ents(garden(), (3, 4)), with_ents(rivals(), (0, 1), (1, 2))]
    DocBin(store_user_data=True, docs=docs).to_disk(path)

    def saved():
        docs = DocBin().from_disk(output).get_docs(Vocab())
        return [(doc.ents[0].text, doc.spans["projected"].attrs["scores"]) for doc in docs]

    records = json.loads(cli("project", path, "-o", output, "--json").stdout)
    assert [(row["doc"], row["reason"]) for row in records] == [
        (1, None),
        (2, "overlap"),
        (2, None),
    ]
    assert [text for text, _ in saved()] == ["Edens", "AB"]
    assert "overlap" in cli("project", path, "-o", output, "--complete").stdout
    assert "no spans" in cli("project", path, "-o", output, "--spans", "sc", fails=True).stderr
    assert saved() == [("Edens", [1.0])]
    assert "also an input" in cli("project", path, "-o", path, fails=True).stderr


def untagged(source, target, links, language):
    trees = (
        Tree.build(w := side.split(), ["--"] * len(w), [-1] * len(w)) for side in (source, target)
    )
    ends = [map(int, link.split("-")) for link in links.split()]
    return Alignment.from_links(TreePair(*trees, languages=("en", language)), ends)


@pytest.mark.parametrize(
    ("source", "target", "links", "language", "extent", "expected"),
    [
        ("to Vladivostok", "飛 到 符拉迪沃斯托克 了", "0-1", "zh", (1, 2), "符拉迪沃斯托克"),
        ("met Johnson", "вчера встретил Джонсона", "0-1", "ru", (1, 2), "Джонсона"),
        ("in Berlin", "Berlin'de kaldı", "", "tr", (1, 2), "Berlin'de"),
        ("France 's king", "於 法國 的 國王", "0-0 0-1 0-2 2-3", "zh", (0, 1), "法國"),
        ("Huawei phones", "華 為 的 手機", "0-0 0-1 0-2 1-3", "zh", (0, 1), "華 為"),
        ("Kamchatka burns", "堪察加 半島 燃燒", "0-0 1-2", "zh", (0, 1), "堪察加 半島"),
        ("in Switzerland", "in der Schweiz", "1-0 1-1 1-2", "de", (1, 2), "Schweiz"),
        ("Donald Trump won", "唐納 · 川普 贏", "0-0 2-3", "zh", (0, 2), "唐納 · 川普"),
        ("the RSC plays", "die Rote Sand Combo spielt", "2-4", "de", (1, 2), "Rote Sand Combo"),
    ],
)  # fmt: skip
def test_without_tags(source, target, links, language, extent, expected):
    (result,) = outcome(untagged(source, target, links, language), extent)
    assert result[0] == expected


def test_two_mentions_of_a_name_follow_their_neighbours():
    source = "Anna sings and later that night dances Anna"
    target = "es tanzt Anna und viel früher am Tag singt Anna"
    doc = with_ents(untagged(source, target, "1-8 6-1", "de"), (0, 1), (7, 8))
    assert [placed.target.start for placed in project(doc).placed] == [9, 2]


@pytest.mark.parametrize(("label", "reason"), [("LOC", "no name"), ("NORP", None)])
def test_an_adjective_is_no_place(label, reason):
    doc = to_doc(untagged("the US elections", "Die amerikanischen Wahlen", "0-0 1-1 2-2", "de"))
    doc.ents = [Span(doc, 1, 2, label)]
    assert project(doc).records()[0]["reason"] == reason


def test_the_translation_of_a_function_word_does_not_join_a_name():
    assert outcome(untagged("the NHS now", "現在 保健署", "1-1 2-0", "zh"), (1, 2)) == [
        ("保健署", 1)
    ]
