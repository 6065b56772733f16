import random

import pytest
from parses import bare, brackets, parse

from spacy_treealign import Aligner, Alignment, Settings, Tree, TreePair, read_corpus, write_corpus
from spacy_treealign.formats import penn
from spacy_treealign.trees.pair import WordLinks, index_pairs
from spacy_treealign.trees.phrases.regrouping import regrouped

MET = (
    "Anna/PROPN/2/nsubj met/VERB/0/ROOT the/DET/4/det minister/NOUN/2/dobj in/ADP/2/prep "
    "Nairobi/PROPN/5/pobj ./PUNCT/2/punct"
)
SWAHILI = "Anna alikutana na waziri huko Nairobi ."
MET_LINKS = [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]
# The English parser hangs "from Rome" on the verb. In German it stands within the subject.
CAME = (
    "Yesterday/NOUN/2/npadvmod came/VERB/0/ROOT the/DET/4/det guest/NOUN/2/nsubj from/ADP/2/prep "
    "Rome/PROPN/5/pobj"
)
KAM = (
    "Der/DET/5/nk aus/ADP/4/mo Rom/PROPN/2/nk stammende/ADJ/5/nk Gast/NOUN/6/sb kam/VERB/0/ROOT "
    "gestern/ADV/6/mo"
)
CAME_LINKS = [(0, 6), (1, 5), (3, 4), (5, 2)]


def linked(source, target, links):
    return Alignment.from_links(TreePair(source, target), links)


def test_an_unparsed_side_gets_the_phrases_of_its_translation():
    given = linked(parse(MET), bare(SWAHILI), MET_LINKS)
    pair = regrouped(given)
    expected = "[S [NP Anna] [VP alikutana [NP na waziri] [PP huko [NP Nairobi]]] .]"
    assert brackets(pair.target) == expected
    assert pair.source is given.pair.source
    assert [node.carried for node in pair.target] == [not node.is_word for node in pair.target]
    assert not any(node.carried for node in pair.source)


def test_phrases_are_carried_into_another_word_order_and_to_the_source():
    turkish = bare("Anna Nairobi'de bakanla görüştü .")
    pair = regrouped(linked(turkish, parse(MET), [(0, 0), (1, 4), (1, 5), (2, 2), (2, 3), (3, 1)]))
    assert brackets(pair.source) == "[S [NP Anna] [VP [PP Nairobi'de] [NP bakanla] görüştü] .]"


def test_no_phrase_is_carried_across_sentences():
    target = Tree.join([bare("Anna alikutana na waziri", "t1"), bare("huko Nairobi .", "t2")])
    first, second = regrouped(linked(parse(MET), target, MET_LINKS)).target.split()
    assert "[NP na waziri]" in brackets(first) and "[NP Nairobi]" in brackets(second)


def test_carrying_again_gives_the_same_tree_and_new_links_replace_the_phrases():
    once = regrouped(linked(parse(MET), bare(SWAHILI), MET_LINKS))
    twice = regrouped(Alignment.from_links(once, MET_LINKS))
    assert twice.target.to_dict() == once.target.to_dict()
    assert brackets(regrouped(linked(bare("a b"), once.target, [(0, 0)])).target) == SWAHILI


def test_any_links_give_a_tree_of_unbroken_phrases():
    chance, source = random.Random(0), parse(MET)
    for size in [*range(1, 12)] * 10:
        target = bare(" ".join(chance.choices(["a", "word", ",", "longer"], k=size)))
        links = {(chance.randrange(7), chance.randrange(size)) for _ in range(size)}
        tree = regrouped(linked(source, target, links)).target
        assert all(len(own) == own[-1] - own[0] + 1 for own in tree.leaves)
        assert tree.ids[:size] == target.ids


def test_a_phrase_moves_where_the_other_side_leaves_no_choice():
    before = parse(CAME)
    after = regrouped(linked(before, parse(KAM), CAME_LINKS)).source
    assert "[NP [NP the guest] [PP from [NP Rome]]]" in brackets(after)
    assert "[NP [NP the guest]" not in brackets(before)
    assert (after.heads, after.relations[:6]) == (before.heads, before.relations[:6])
    new = [node for node in after if node.id not in before.index]
    assert [(n.text, after.attributes[n.id]) for n in new] == [
        ("the guest from Rome", {"reattached": "yes"})
    ]
    assert all(before.texts[before.find(n.id)] == n.text for n in after if n not in new)


def test_nothing_moves_where_either_parser_could_be_wrong():
    german = parse(
        "Gestern/ADV/2/mo kam/VERB/0/ROOT der/DET/4/nk Gast/NOUN/2/sb aus/ADP/4/mnr Rom/PROPN/5/nk"
    )
    given = linked(parse(CAME), german, [(n, n) for n in range(6)])
    assert regrouped(given) is given.pair


@pytest.mark.parametrize(
    "treebank",
    [
        parse(CAME.replace("ROOT", "root")),
        penn.loads("(S (N Yesterday) (V came) (D the) (N guest) (P from) (N Rome))", "s1"),
        Tree.build(parse(CAME).words, ["X"] * 6, [-1] * 6),
    ],
    ids=["dependencies", "constituents", "words"],
)
def test_a_treebank_is_never_changed(treebank):
    assert regrouped(linked(treebank, parse(KAM), CAME_LINKS)).source is treebank


def one_parser():
    return TreePair(parse(MET), bare(SWAHILI), (WordLinks(index_pairs(MET_LINKS)),))


def phrase_links(alignment):
    return {(x.source.text, x.target.text) for x in alignment if x.target.carried}


@pytest.mark.parametrize("name", ["out.xml", "out.jsonl", "out.spacy"])
def test_the_aligner_links_carried_phrases_and_files_keep_them(name, tmp_path):
    found = Aligner("fast")(one_parser())
    assert ("in Nairobi", "huko Nairobi") in phrase_links(found)
    write_corpus(tmp_path / name, [found])
    assert [phrase_links(own) for own in read_corpus(tmp_path / name)] == [phrase_links(found)]


def test_a_paragraph_gets_carried_phrases_in_its_paired_sentences():
    source = Tree.join([parse("Hello/INTJ/0/ROOT", "s0"), parse(MET)])
    links = WordLinks(index_pairs(MET_LINKS) + 1)
    pair = TreePair(source, Tree.join([bare("x", "t0"), bare(SWAHILI)]), (links,))
    found = Aligner("fast")(pair.grouped([(1, 1)]))
    assert phrase_links(found) == phrase_links(Aligner("fast")(one_parser()))
    assert found.pair.unpaired == (1, 1)


def test_trees_stay_if_asked_or_if_people_have_linked_their_phrases():
    pair = one_parser()
    assert Aligner(Settings.of("fast", phrases="parsed"))(pair).pair is pair
    kept = Aligner("fast")(Alignment.from_links(pair, [(len(pair.source) - 1, 1)]))
    assert kept.pair is pair
    assert phrase_links(Aligner("fast")(Alignment.from_links(pair, [(0, 0)])))
