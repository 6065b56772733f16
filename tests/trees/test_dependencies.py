import random

import pytest
from parses import bare, brackets, parse

from spacy_treealign import Alignment, InputError, Tree, TreePair, read_corpus, read_trees
from spacy_treealign.formats import penn
from spacy_treealign.trees.dependencies import is_shallow, subtrees, tree_from_heads, unparsed_tree
from spacy_treealign.trees.phrases import schemes
from spacy_treealign.trees.phrases.gold import transferred

LIVES = (
    "She/PRON/3/nsubj has/AUX/3/aux lived/VERB/0/root in/ADP/6/case the/DET/6/det "
    "city/NOUN/3/obl ./PUNCT/3/punct"
)
CASES = {
    "UD": (LIVES, "[S [NP She] has [VP lived [PP in [NP the city]]] .]"),
    "ClearNLP": (
        "She/PRON/3/nsubj has/AUX/3/aux lived/VERB/0/ROOT in/ADP/3/prep the/DET/6/det "
        "city/NOUN/4/pobj ./PUNCT/3/punct",
        "[S [NP She] has [VP lived [PP in [NP the city]]] .]",
    ),
    "TIGER": (
        "Sie/PRON/2/sb hat/AUX/0/ROOT in/ADP/5/mo Rom/PROPN/3/nk gelebt/VERB/2/oc ./PUNCT/2/punct",
        "[S [NP Sie] hat [VP [PP in [NP Rom]] gelebt] .]",
    ),
    "a clause in its marker": (
        "I/PRON/2/nsubj know/VERB/0/root that/SCONJ/5/mark cats/NOUN/5/nsubj purr/VERB/2/ccomp",
        "[S [NP I] [VP know [SBAR that [S [NP cats] [VP purr]]]]]",
    ),
    "a contracted negation": (
        "We/PRON/4/nsubj did/AUX/4/aux n't/PART/4/neg see/VERB/0/ROOT it/PRON/4/dobj",
        "[S [NP We] did n't [VP see [NP it]]]",
    ),
    "a contracted negation that ends its clause": (
        "I/PRON/2/nsubj said/VERB/0/ROOT I/PRON/4/nsubj could/AUX/2/ccomp n't/PART/4/neg",
        "[S [NP I] [VP said [S [NP I] [VP could n't]]]]",
    ),
    "a copula": (
        "It/PRON/5/nsubj is/AUX/5/cop in/ADP/5/case my/PRON/5/nmod:poss bag/NOUN/0/root",
        "[S [NP It] [VP is [PP in [NP my bag]]]]",
    ),
    "a relative clause": (
        "the/DET/2/det book/NOUN/0/root which/PRON/5/obj I/PRON/5/nsubj read/VERB/2/acl:relcl",
        "[NP [NP the book] [SBAR [NP which] [S [NP I] [VP read]]]]",
    ),
    "an infinitive": (
        "We/PRON/2/nsubj want/VERB/0/root to/PART/4/mark see/VERB/2/xcomp it/PRON/4/obj",
        "[S [NP We] [VP want [VP to [VP see [NP it]]]]]",
    ),
    "a shared preposition": (
        "in/ADP/2/case Rome/PROPN/0/root and/CCONJ/4/cc Oslo/PROPN/2/conj",
        "[PP in [NP [NP Rome] and [NP Oslo]]]",
    ),
    "a preposition each": (
        "in/ADP/2/case Rome/PROPN/0/root and/CCONJ/5/cc near/ADP/5/case Oslo/PROPN/2/conj",
        "[PP [PP in [NP Rome]] and [PP near [NP Oslo]]]",
    ),
    "a chain of conjuncts": (
        "Tee/NOUN/0/ROOT ,/PUNCT/1/punct Saft/NOUN/1/cj und/CCONJ/3/cd Milch/NOUN/4/cj",
        "[NP [NP Tee] , [NP Saft] und [NP Milch]]",
    ),
    "a shared subject": (
        "He/PRON/2/nsubj ate/VERB/0/ROOT figs/NOUN/2/dobj and/CCONJ/2/cc slept/VERB/2/conj",
        "[S [NP He] [VP [VP ate [NP figs]] and [VP slept]]]",
    ),
    "a subject each": (
        "He/PRON/2/nsubj ate/VERB/0/root and/CCONJ/5/cc she/PRON/5/nsubj slept/VERB/2/conj",
        "[S [S [NP He] [VP ate]] and [S [NP she] [VP slept]]]",
    ),
    "a fronted phrase": (
        "In/ADP/2/case May/PROPN/5/obl ,/PUNCT/2/punct we/PRON/5/nsubj left/VERB/0/root",
        "[S [PP In [NP May]] , [NP we] [VP left]]",
    ),
    "the verb before its subject": (
        "Heute/ADV/2/mo liest/VERB/0/ROOT sie/PRON/2/sb Bücher/NOUN/2/oa",
        "[S Heute liest [NP sie] [NP Bücher]]",
    ),
    "a verb cluster": (
        "dat/SCONJ/5/mark ze/PRON/5/nsubj boeken/NOUN/5/obj heeft/AUX/5/aux gelezen/VERB/0/root",
        "[SBAR dat [S [NP ze] [VP [NP boeken] gelezen] heeft]]",
    ),
    "an infinitive's marker in the cluster": (
        "boeken/NOUN/3/obj te/ADP/3/mark lezen/VERB/4/csubj helpt/VERB/0/root",
        "[S [VP [VP [NP boeken] lezen] te] [VP helpt]]",
    ),
    "head-final": (
        "猫/NOUN/5/nsubj が/ADP/1/case 魚/NOUN/5/obj を/ADP/3/case 食べ/VERB/0/root た/AUX/5/aux",
        "[S [PP [NP 猫] が] [VP [PP [NP 魚] を] 食べ] た]",
    ),
    "a light verb": (
        "Ben/PRON/3/nsubj bunu/PRON/3/obj merak/NOUN/0/root ediyorum/VERB/3/compound:lvc",
        "[S [NP Ben] [VP [NP bunu] merak ediyorum]]",
    ),
    "brackets": (
        "Oslo/PROPN/5/nsubj (/PUNCT/3/punct Norway/PROPN/1/appos )/PUNCT/3/punct won/VERB/0/root",
        "[S [NP [NP Oslo] ( [NP Norway] )] [VP won]]",
    ),
    "a relative pronoun as subject": (
        "one/NOUN/0/root that/PRON/4/nsubj has/AUX/4/aux left/VERB/1/acl:relcl",
        "[NP [NP one] [SBAR [NP that] [VP has left]]]",
    ),
    "a relative clause before its noun": (
        "他/PRON/2/nsubj 寫/VERB/4/acl:relcl 的/SCONJ/2/mark:rel 書/NOUN/0/root",
        "[NP [SBAR [S [NP 他] [VP 寫]] 的] [NP 書]]",
    ),
    "a participle with an object": (
        "kitabı/NOUN/2/obj okuyan/ADJ/3/acl adam/NOUN/0/root",
        "[NP [VP [NP kitabı] okuyan] [NP adam]]",
    ),
    "a verbal noun": (
        "Tıp/NOUN/2/nmod:poss çalışmaları/VERB/3/nsubj sürdü/VERB/0/root",
        "[S [NP Tıp çalışmaları] [VP sürdü]]",
    ),
    "clauses side by side": (
        "他/PRON/2/nsubj 來/VERB/5/dep ，/PUNCT/2/punct 我/PRON/5/nsubj 走/VERB/0/root",
        "[S [S [NP 他] [VP 來]] ， [S [NP 我] [VP 走]]]",
    ),
    "a relative pronoun of a lower verb": (
        "Haus/NOUN/0/ROOT das/PRON/4/oa wir/PRON/5/sb gekauft/VERB/5/oc haben/AUX/1/rc",
        "[NP [NP Haus] [SBAR [NP das] [S [NP wir] [VP gekauft] haben]]]",
    ),
    "a German predicative": (
        "Es/PRON/2/sb war/AUX/0/ROOT kalt/ADV/2/pd",
        "[S [NP Es] [VP war [ADJP kalt]]]",
    ),
    "an unknown scheme": ("a/x/2/Atr b/y/3/Sb c/z/0/Pred", "[XP [XP a b] c]"),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_dependencies_become_the_expected_constituents(text, expected):
    assert brackets(parse(text)) == expected


def test_a_non_projective_subtree_is_a_phrase_with_a_gap():
    tree = parse("news/NOUN/2/nsubj came/VERB/0/root of/ADP/4/case it/PRON/1/nmod")
    assert ("NP", "news of it") in zip(tree.labels, tree.texts)


def test_nodes_know_their_head_word_and_its_relation():
    phrases = [(n.text, n.head.text, n.relation, n.edge) for n in parse(LIVES) if not n.is_word]
    assert phrases[1:4] == [
        ("the city", "city", "obl", "hd"),
        ("in the city", "city", "obl", "obl"),
        ("lived in the city", "lived", "root", "hd"),
    ]
    assert [node.relation for node in parse(LIVES)][:3] == ["nsubj", "aux", "root"]


def test_a_phrase_has_no_head_where_its_treebank_marks_none():
    tree = penn.loads("(S (NP (NNS Cats)) (VP (VBP eat) (NP (NN fish))))", "s1")
    assert [node.lemma for node in tree if not node.is_word] == ["Cats", "fish", None, None]


def random_parses():
    chance = random.Random(0)
    for size in [*range(1, 25)] * 25:
        order, heads = chance.sample(range(size), size), [-1] * size
        below = [{word} for word in range(size)]
        for place in reversed(range(chance.choice([1, 1, 2]), size)):
            heads[order[place]] = head = chance.choice(order[:place])
            below[head] |= below[order[place]]
        names = [*chance.choice([schemes.UD, schemes.CLEARNLP, schemes.TIGER])]
        relations = chance.choices([*names, *["punct", "conj", "cj", "cc", "cd"] * 3], k=size)
        tags = chance.choices([*schemes.CATEGORIES, "X"], k=size)
        words = chance.choices(["w", "(", ")", '"', ","], k=size)
        yield tree_from_heads(words, tags, heads, relations), below, relations


def test_any_parse_gives_a_tree_that_keeps_its_relations():
    for tree, _, relations in random_parses():
        assert len(tree.roots) == tree.heads.count(-1)
        assert tree.relations[: len(relations)] == relations
        assert min(tree.head_words) >= 0
        assert Tree.from_dict(tree.to_dict()).heads == tree.heads


def test_an_id_means_the_words_that_it_meant_with_one_phrase_a_head():
    kept = 0
    for tree, below, _ in random_parses():
        old = subtrees(tree)
        named = {
            f"s1_{500 + n}": sorted(own) for n, own in enumerate(x for x in below if x - {min(x)})
        }
        assert dict(zip(old.ids, old.leaves)) == named | {
            f"s1_{n + 1}": [n] for n in range(len(below))
        }
        for id in named.keys() & set(tree.ids):
            assert tree.leaves[tree.find(id)] == named[id]
            kept += 1
    assert kept > 1000


def test_heads_survive_joining_and_splitting():
    trees = [parse(LIVES), bare("a b", "s2"), parse(LIVES, "s3")]
    assert [own.heads for own in Tree.join(trees).split()] == [own.heads for own in trees]


@pytest.mark.parametrize("heads", [[0], [2, 2, -1, 9, 5, 2, 2], [2.0, 2, -1, 5, 5, 2, 2]])
def test_damaged_heads_are_refused(heads):
    with pytest.raises(InputError, match="damaged"):
        Tree.from_dict(parse(LIVES).to_dict() | {"heads": heads})


def test_words_without_heads_get_no_phrases():
    tree = bare("just words")
    assert tree.unparsed and len(tree) == 2
    assert not parse("Hello/INTJ/0/root").unparsed


def test_a_saved_copy_is_still_known_to_come_from_dependencies():
    assert is_shallow(Tree.from_dict(parse(LIVES).to_dict() | {"heads": None}))
    assert not is_shallow(penn.loads("(S (NP (N Cats)) (VP (V purr)))", "s1"))


@pytest.mark.parametrize("heads", [[1, 0], [0, -1]])
def test_a_cycle_is_refused(heads):
    with pytest.raises(InputError, match="cycle"):
        tree_from_heads(["a", "b"], ["X", "X"], heads, ["dep", "dep"])


def test_gold_links_move_to_the_phrases_with_the_same_words():
    treebank = penn.loads(
        "(S (NP (P She)) (X (V has) (V lived)) (PP (P in) (NP (D the) (N city) (P .))))", "s1"
    )
    gold = Alignment.from_links(TreePair(treebank, treebank), [(n, n) for n in (2, 8, 9, 11)])
    moved = transferred(gold, TreePair(parse(LIVES), parse(LIVES)))
    assert [link.source.text for link in gold][1:3] == ["has lived", "the city ."]
    assert [link.target.text for link in moved] == [
        "lived",
        "the city",
        moved.pair.target.texts[-1],
    ]


def test_a_link_file_of_release_0_2_0_names_the_same_words_in_conllu(tmp_path):
    """Its phrase 501 is the conjunct with its conjunction, which is no constituent now."""
    rows = [("tea", "NOUN", 0, "root"), ("and", "CCONJ", 3, "cc"), ("milk", "NOUN", 1, "conj")]
    lines = (f"{n}\t{w}\t_\t{t}\t_\t_\t{h}\t{r}\t_\t_\n" for n, (w, t, h, r) in enumerate(rows, 1))
    text = "".join(lines)
    sides = ("a", "b")
    for side in sides:
        (tmp_path / f"{side}.conllu").write_text(text)
    banks = "".join(f'<treebank id="{side}" filename="{side}.conllu"/>' for side in sides)
    ends = (
        "".join(f'<node treebank_id="{side}" node_id="s1_{n}"/>' for side in sides)
        for n in (500, 501)
    )
    links = "".join(f'<align type="good">{own}</align>' for own in ends)
    (tmp_path / "old.xml").write_text(
        f"<treealign><head><treebanks>{banks}</treebanks></head>"
        f"<alignments>{links}</alignments></treealign>"
    )
    (alignment,) = read_corpus(tmp_path / "old.xml")
    assert [link.target.text for link in alignment] == ["tea and milk", "and milk"]
    assert "s1_501" not in read_trees(tmp_path / "a.conllu")[0].index


@pytest.mark.parametrize("spaces", [None, [True, False, False]])
def test_the_quick_tree_of_bare_words_is_that_of_no_heads(spaces):
    words, none = ["It", "rains", "."], ["--"] * 3
    usual = tree_from_heads(words, none, [-1] * 3, none, id="s7", spaces=spaces)
    assert unparsed_tree(words, "s7", spaces).to_dict() == usual.to_dict()
