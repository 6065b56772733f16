from itertools import combinations

import pytest
import spacy
from docs_of import GARDEN, LUSTGARD, blank, garden, links_of, parsed
from spacy.tokens import Doc, DocBin, Span

from spacy_treealign import InputError, Tree, example_of, pair, parse, read_corpus, to_doc
from spacy_treealign.formats import penn

LINKS = [("doc.1_2", "doc.1_2"), ("doc.1_4", "doc.1_1"), ("doc.1_501", "doc.1_501", "fuzzy")]


def linked():
    doc = garden()
    doc._.tree_alignment = LINKS
    return doc


def texts(items):
    return [item.text for item in items]


def word_links(doc):
    return doc._.tree_alignment.pair.word_links[0].words.tolist()


def test_the_inputs_stay_as_they_are_and_their_annotations_carry_over():
    source, target = parsed(GARDEN), parsed(LUSTGARD, "sv")
    target.ents, target.user_data["note"] = [Span(target, 0, 1, "LOC")], "mine"
    doc = pair(source, target)
    assert source._.translation is None
    assert texts(doc._.translation.ents) == ["Edens"]
    assert doc._.translation.user_data["note"] == "mine"


def test_links_give_tokens_and_spans_on_both_sides():
    doc = linked()
    link = doc._.tree_alignment[2]
    assert (link.source.label, link.source.span.text, link.target.span.text) == (
        "PP",
        "of Eden",
        "Edens",
    )
    assert link.source.tokens == [doc[2], doc[3]]
    assert link.target.span.doc is doc._.translation


def test_aligned_works_in_both_directions():
    doc = linked()
    assert [texts(token._.aligned) for token in doc] == [[], ["lustgård"], [], ["Edens"]]
    assert texts(doc[2:4]._.aligned) == ["Edens"]
    assert doc[1:3]._.aligned == []
    assert texts(doc._.translation[:1]._.aligned) == ["Eden", "of Eden"]
    assert doc._.translation[1]._.aligned == [doc[1]]


def test_retokenising_either_side_is_followed():
    doc = linked()
    assert doc._.tree_alignment[1].source.tokens[0].i == 3
    with doc.retokenize() as tokens:
        tokens.merge(doc[:2])
    with doc._.translation.retokenize() as tokens:
        tokens.split(doc._.translation[0], ["Eden", "s"], heads=[doc._.translation[1]] * 2)
    link = doc._.tree_alignment[1]
    assert ([token.i for token in link.source.tokens], texts(link.target.tokens)) == (
        [2],
        ["Eden", "s"],
    )


def test_a_tree_with_other_tokens_and_a_trace():
    brackets = "(S (NP (-NONE- *)) (VP (VB Do) (RB n't) (VB go) (-LRB- -LRB-)))"
    tree = parsed(brackets, words=["Don't", "\n", "go", "("])._.tree
    assert [texts(tree[word].tokens) for word in range(5)] == [
        [],
        ["Don't"],
        ["Don't"],
        ["go"],
        ["("],
    ]
    assert tree[0].span is None


def test_a_discontinuous_phrase_has_several_spans():
    doc = spacy.blank("de")("hat er gesagt")
    doc._.tree = Tree.build(["hat", "er", "gesagt"], ["V", "N", "V", "VP", "S"], [3, 4, 3, 4, -1])
    assert (texts(doc._.tree[3].spans), doc._.tree[3].span.text) == (["hat", "gesagt"], doc.text)


def test_a_tree_of_another_text_is_refused():
    with pytest.raises(InputError, match="not this Doc's"):
        parsed(GARDEN, words=["Something", "else"])


def test_docs_without_a_parse_have_their_words_linked():
    doc = blank()(pair(spacy.blank("en")("Anna met Peter"), spacy.blank("de")("Peter traf Anna")))
    assert [token.i for token in doc[0]._.aligned] == [2]
    assert {link.node_type for link in doc._.tree_alignment} == {"word"}


def test_what_is_no_text_is_refused():
    with pytest.raises(InputError, match="bytes is no text or tree"):
        pair("The garden", b"Lustgarden")


def test_word_links_count_the_docs_tokens_or_those_given():
    nlp, source = blank(), parsed(GARDEN, words=["The garden", "of", "Eden"])
    doc = nlp(pair(source, parsed(LUSTGARD), word_links="0-1 2-0"))
    assert word_links(doc) == [[0, 1], [1, 1], [3, 0]]
    tokens = ["the", "garden", "of", "eden"], ["eden", "s", "lustgård"]
    assert word_links(nlp(garden(word_links=[(2, 1)], word_link_tokens=tokens))) == [[2, 0]]
    with pytest.raises(InputError, match="4-0 is out of range"):
        garden(word_links=[(4, 0)])


def test_dependencies_become_phrases_with_gaps_and_without_white_space():
    doc = Doc(
        spacy.blank("en").vocab,
        words=["A", "man", "\n", "came", "who", "sang"],
        pos=["DET", "NOUN", "SPACE", "VERB", "PRON", "VERB"],
        heads=[1, 2, 3, 3, 5, 1],
        deps=["det", "nsubj", "dep", "ROOT", "nsubj", "relcl"],
    )
    phrases = [(node.label, node.text) for node in doc._.tree if not node.is_word]
    assert phrases == [
        ("NP", "A man"),
        ("VP", "came"),
        ("NP", "who"),
        ("SBAR", "who sang"),
        ("NP", "A man who sang"),
        ("S", "A man came who sang"),
    ]


def sentences(*texts):
    return Tree.join(
        [
            penn.loads(f"(S {' '.join(f'(X {w})' for w in text.split())})", f"s{n}")
            for n, text in enumerate(texts)
        ]
    )


ENGLISH = sentences(
    "Maria visited Berlin in 1990 .", "Peter paid 300 euros .", "Anna paid 450 dollars ."
)
GERMAN = sentences("Maria besuchte 1990 Berlin .", "Peter zahlte 300 Euro und Anna 450 Dollar .")


def sentence_pairs(doc):
    return {(source[:2], target[:2]) for source, target, *_ in links_of(doc)}


def test_paragraphs_are_paired_by_sentence():
    doc = blank()(pair(ENGLISH, GERMAN))
    assert sentence_pairs(doc) == {("s0", "s0"), ("s1", "s1"), ("s2", "s1")}
    assert texts(doc[13]._.aligned) == ["450"]


def test_users_can_give_the_sentence_pairs():
    doc = blank()(pair(ENGLISH, GERMAN, sentences=[(2, 1), ([0], [])], word_links="11-10 0-0"))
    assert sentence_pairs(doc) == {("s2", "s1")}
    for groups, cause in (([(3, 0)], "no source sentence 3"), ([(0, 0), (1, 0)], "in two")):
        with pytest.raises(InputError, match=cause):
            pair(ENGLISH, GERMAN, sentences=groups)


def test_real_parsers_with_untidy_text(parsers):
    english, german = parsers
    source = english("\n\nAngela  Merkel visited\tParis in 2015.\n\nShe met 12 ministers.\n")
    target = german("Angela Merkel besuchte 2015 Paris. Sie traf 12 Minister.")
    doc = blank()(pair(source, target))
    found = {token.text: texts(token._.aligned) for token in doc}
    assert (found["Paris"], found["12"], found["\n"]) == (["Paris"], ["12"], [])
    second = blank()(pair(list(source.sents)[-1], list(target.sents)[-1]))
    assert texts(second[3]._.aligned) == ["Minister"]


def test_parse_tidies_and_a_300_word_sentence_aligns(parsers):
    words = " and ".join(f"item{number}" for number in range(150))
    (source,), (target,) = (parse([f" {words} \r\n"], nlp) for nlp in parsers)
    assert source.text == words
    whole = [[range(len(list(doc.sents))) for doc in (source, target)]]
    assert texts(blank()(pair(source, target, sentences=whole))[298]._.aligned) == ["item149"]


def test_too_many_nodes_are_refused():
    long = Tree.build(["a"] * 1501, ["X"] * 1501, [-1] * 1501)
    with pytest.raises(ValueError, match="limit is 1,500"):
        blank()(pair(long, long))


def test_given_sentence_pairs_last_through_keep_links_and_files(cli, tmp_path):
    doc = blank()(pair(ENGLISH, GERMAN, sentences=[(0, 1), (1, 0)]))
    crossed = {("s0", "s1"), ("s1", "s0")}
    assert sentence_pairs(doc) == crossed
    DocBin(store_user_data=True, docs=[doc]).to_disk(tmp_path / "in.spacy")
    cli("align", tmp_path / "in.spacy", "--preset", "fast", "-o", tmp_path / "out.jsonl")
    assert sentence_pairs(to_doc(*read_corpus(tmp_path / "out.jsonl"))) == crossed
    doc._.tree_alignment = [("s1_5", "s0_1"), ("s2_1", "s0_2")]
    found = links_of(blank(keep_links=True, search="greedy")(doc))
    assert sentence_pairs(doc) == crossed | {("s2", "s0")}
    assert [link[1] for link in found if link[0] == "s1_5"] == ["s0_1"]


def test_a_paragraph_past_the_node_limit_aligns_and_trains():
    long = sentences(*(f"Room {n} has {7 * n} seats ." for n in range(250)))
    doc = blank()(pair(long, long))
    assert texts(doc[1497]._.aligned) == ["1743"]
    blank(search="greedy", threshold=0.5).initialize(lambda: [example_of(doc)])
    assert links_of(blank(keep_links=True)(doc.copy()))[0][:2] == links_of(doc)[0][:2]


def test_a_span_takes_its_sentences_from_the_tree_that_was_set():
    doc = spacy.blank("en")(" ".join(ENGLISH.words))
    doc._.tree = ENGLISH
    assert pair(doc[6:11], GERMAN)._.tree.id == "s1"
    with pytest.raises(InputError, match="no whole sentence"):
        pair(doc[6:13], GERMAN)


def test_a_span_is_copied_as_spacy_copies_it():
    whole = Doc(
        blank().vocab,
        words=["New", "York", "sleeps", ".", "Mr", "Li", "left", "!"],
        spaces=[True, True, False, True, True, True, False, False],
        heads=[1, 2, 2, 2, 5, 6, 6, 6],
        deps=["compound", "nsubj", "ROOT", "punct"] * 2,
        tags=["NNP", "NNP", "VBZ", "."] * 2,
        pos=["PROPN", "PROPN", "VERB", "PUNCT"] * 2,
        lemmas=["new", "york", "sleep", ".", "mr", "li", "leave", "!"],
        morphs=["Number=Sing", "Number=Sing", "Tense=Pres", ""] * 2,
    )
    whole[6].norm_ = "went"
    for entities in ([(0, 2), (4, 6)], [(3, 5)]):
        whole.ents = [Span(whole, *ends, "NAME", kb_id="Q1", span_id="x") for ends in entities]
        for start, end in combinations(range(len(whole) + 1), 2):
            doc, expected = pair(whole[start:end], whole[start:end]), whole[start:end].as_doc()
            for copy in (doc, doc._.translation):
                assert copy.to_dict()["array_body"].tolist() == (
                    expected.to_dict()["array_body"].tolist()
                )
