"""What each tree format can say, and the message for each way of getting it wrong."""

import re

import pytest
from format_cases import GERMAN, TREEBANKS, conllu, put, shape, tiger

from spacy_treealign import InputError, read_trees
from spacy_treealign.formats import penn
from spacy_treealign.formats import tiger as tiger_format


@pytest.fixture
def read(tmp_path):
    return lambda text: read_trees(put(tmp_path, "trees", text))


@pytest.mark.parametrize("name", TREEBANKS)
def test_a_format_is_told_by_its_content(read, name):
    assert tuple(" ".join(tree.words) for tree in read(TREEBANKS[name])) == GERMAN


def test_tiger_with_a_gap_loose_nodes_and_a_secondary_edge(read):
    (tree,) = read("""<corpus><head><meta/></head><body><!-- <s id="old"> -->
        <s note='a > b' id="x"><graph root="v"><terminals>
        <t id="a" word="ruft" pos="V" lemma="rufen"/><t id="b" word="&lt;h2&gt;" pos="N" cat="np">
        <secedge idref="v" label="SB"/></t><t id="c" word="an" pos="P"/><t id="d" word="."/>
        </terminals><nonterminals>
        <nt id="v" cat="VP"><edge idref="c" label="SVP"/><edge idref="a" label="HD"/></nt>
        </nonterminals></graph></s></body></corpus>""")
    assert (tree.id, tree.ids, tree.words) == ("x", [*"abcdv"], ["ruft", "<h2>", "an", "."])
    assert (tree.leaves[4], tree.roots) == ([0, 2], [4, 1, 3])
    assert tree.edges == ["HD", "--", "SVP", "--", "--"]
    assert vars(tree.sentences[0].details) == {
        "sentence": {"note": "a > b"},
        "nodes": {"a": {"lemma": "rufen"}, "b": {"cat": "np"}},
        "secondary": [("b", "v", "SB")],
    }


@pytest.mark.parametrize("size", [1, 2, 7, 61])
def test_tiger_is_cut_alike_wherever_a_chunk_ends(tmp_path, monkeypatch, size):
    monkeypatch.setattr(tiger_format.cutting, "_CHUNK", size)
    text = tiger(*GERMAN).replace("<body>", '<body><!-- <s id="no"></s> -->')
    records = tiger_format.records(put(tmp_path, "de.xml", text))
    assert [(record.id, record.line) for record in records] == [("s1", 4), ("s2", 8), ("s3", 12)]


def test_penn_as_treebanks_write_it(read):
    (tree,) = read(
        "*x* header\n( (S (NP-SBJ-1 (-NONE- *T*-2))\n (VP=3 (VB\n go) (NP-OB1 *pro*)))\n (ID a,1))"
    )
    assert (tree.words, tree.spoken) == (["*T*-2", "go", "*pro*"], ["", "go", ""])
    assert (tree.labels[3:], tree.edges[3]) == (["NP", "VP", "S"], "SBJ")
    assert tree.sentences[0].details.sentence == {"name": "a,1"}
    assert penn.render(tree) == "(S (NP-SBJ-1 (-NONE- *T*-2)) (VP=3 (VB go) (NP-OB1 *pro*)))\n"


@pytest.mark.parametrize(
    "pair", ["(-LRB- () (-RRB- ))", "(-LRB- -LRB-) (-RRB- -RRB-)", "(( () () ))"]
)
def test_penn_parentheses_as_words(read, pair):
    assert [tree.words for tree in read(f"(X {pair})\n(N a)")] == [["(", ")"], ["a"]]


@pytest.mark.parametrize("failed", ["(())", "()", "( )", "(ROOT ())", "(TOP)"])
def test_a_failed_parse_keeps_its_place(read, failed):
    trees = read(f"(N a)\n{failed}\n(N b) (N c)\n")
    assert [tree.words for tree in trees] == [["a"], [], ["b"], ["c"]]


def test_conllu_has_syntactic_words_only(read):
    rows = ["# newdoc", "", "# sent_id = n7", "1 geh VERB 0", "1.1 du PRON _", "2-3 zum _ _"]
    rows += ["2 zu ADP 4", "3 dem DET 4", "4 Zug NOUN 1 SpaceAfter=No", "5 ! PUNCT 1"]
    (tree,) = read(conllu(*rows))
    assert (tree.id, tree.texts[5:]) == ("n7", ["zu dem Zug", "geh zu dem Zug !"])
    assert tree.spaces == [True, True, True, False, True]
    assert tree.sentences[0].details.nodes["n7_2"] == {"token": "zum"}


def test_negra_4_with_tables_comments_and_secondary_edges(read):
    (tree,) = read(
        "%% made up\n#FORMAT 4\n#BOT ORIGIN\n0 here\n#EOT ORIGIN\n#BOS 12 0 0\n"
        "sie sie PPER Nom SB 501 SB 500 %% shared\nlacht lachen V -- HD 500\n"
        "#500 -- VP -- OC 501\n#501 -- S -- -- 0\n#EOS 12\n"
    )
    assert tree.ids == ["s12_1", "s12_2", "s12_500", "s12_501"]
    assert (tree.labels, tree.parents.tolist()) == (["PPER", "V", "VP", "S"], [3, 2, 3, -1])
    assert tree.sentences[0].details.secondary == [("s12_1", "s12_500", "SB")]
    assert tree.sentences[0].details.nodes["s12_1"] == {"lemma": "sie", "morph": "Nom"}


def test_an_alpino_folder_is_read_in_natural_order(tmp_path):
    for number in (10, 2):
        put(
            tmp_path,
            f"{number}.xml",
            '<alpino_ds><node id="0" cat="smain"><node id="1" cat="inf">'
            '<node id="2" rel="su" index="1"/><node id="3" begin="10" word="gaan" pos="v"/></node>'
            '<node id="4" begin="9" word="ik" pos="n" index="1"/></node></alpino_ds>',
        )
    first, second = read_trees(tmp_path)
    assert (first.id, second.id, first.words) == ("s2", "s10", ["ik", "gaan"])
    assert shape(first)[1][2:] == [("inf", [1], "smain"), ("smain", [0, 1], None)]
    assert first.sentences[0].details.secondary == [("s2_4", "s2_1", "su")]


TIGER, NEGRA, ALPINO = (TREEBANKS[name] for name in ("de.xml", "de.export", "alpino.xml"))
LOOP = '<edge idref="s2_1" label="NK"/><edge idref="s2_500"/>'
BAD = [
    ("", None, "the file is empty"),
    ("\ufeff \r\n\n", None, "the file is empty"),
    ("你好。\n", 1, "looks like plain text"),
    (tiger(), None, "has no sentences"),
    (TIGER[: TIGER.index("danke")], 8, "cut off"),
    (TIGER[: TIGER.index('<s id="s3"')], 12, "cut off"),
    (TIGER.replace('"danke"', '"a & b"'), 9, "XML is broken"),
    (TIGER.replace('word="danke"', ""), 9, "<t> lacks its 'word'"),
    (TIGER.replace('idref="s2_1"', 'idref="s9_9"'), 10, "'s9_9', which is not in this sentence"),
    (TIGER.replace('idref="s1_2"', 'idref="s1_1"'), 6, "'s1_1', which already has a parent"),
    (TIGER.replace('id="s1_2"', 'id="s1_1"'), 4, "'s1_1' occurs twice"),
    (TIGER.replace('id="s3"', 'id="s1"'), 12, "duplicate sentence id 's1': the sentence at line 4"),
    (TIGER.replace('"s3_', '"s1_'), 12, "duplicate node id 's1_1'"),
    (TIGER.replace('<edge idref="s2_1" label="NK"/>', LOOP), 8, "cycle through node 's2_500'"),
    (TIGER.replace('<edge idref="s2_1" label="NK"/>', ""), 8, "'s2_500' has no words"),
    (TIGER.encode("latin-1"), 5, "not UTF-8 text"),
    (TIGER.replace("UTF-8", "klingon"), 1, "'klingon' is unknown"),
    (TIGER.replace("UTF-8", "UTF-16"), None, "not UTF-16 text"),
    ("(N a)\n(S (N b)\n(N c)\n", 2, "lacks 1 closing"),
    ("(N a)\n(S (N b)))\n", 2, "')' stands outside any tree"),
    ("(N a)\n(N ä)".encode("latin-1"), 2, "not UTF-8 text"),
    (conllu("1 a X 0", "2 b X 7"), 2, "the head '7' is not a word"),
    (conllu("1 a X 0", "", "1 a X 2", "2 b X 1"), 3, "cycle"),
    (conllu("1 a X 0", "1 b X 0"), 2, "expected word 2, found '1'"),
    (conllu("1 a X 0") + "2\tb\t_", 2, "expected 10 tab-separated columns, found 3"),
    (NEGRA.replace("#EOS 2\n", ""), 7, "has no #EOS"),
    (NEGRA.replace("#EOS 3\n", ""), 10, "has no #EOS"),
    (NEGRA.replace("#500", "#501"), 3, "the parent '500' is not in this sentence"),
    (NEGRA.replace("--\t--\t0\n#EOS 1", "--\t--\t500\n#EOS 1"), 2, "cycle"),
    (NEGRA.replace("#BOS 3", "#BOS 2"), 10, "duplicate sentence id 's2'"),
    (ALPINO[: ALPINO.index("danke")], 11, "broken or cut off"),
    (ALPINO.replace('begin="1"', 'begin="x"'), 6, "'begin' is not a number"),
    ("\n\n" + ALPINO.replace('begin="1"', 'begin="x"'), 8, "'begin' is not a number"),
    (ALPINO.replace('id="2"', 'id="1"'), 3, "occurs twice"),
    (TREEBANKS["de.xces"].replace("<w>danke", '<w head="9">danke'), 4, "the head '9' is not"),
    ("(X (N a))\nS (N b) (N c))\n", 2, "'S' stands outside any tree"),
    ("(Applause)\n(Loud applause)\n", 1, "looks like plain text"),
    ("(LOUD APPLAUSE)\n(MUSIC)\n", 1, "looks like plain text"),
    ("(a) Fees apply.\n(See (Annex 2))\nThat is all.\n", 1, "looks like plain text"),
]


@pytest.mark.parametrize(("text", "line", "cause"), BAD, ids=[case[2] for case in BAD])
def test_bad_trees_are_refused_with_file_place_and_cause(tmp_path, read, text, line, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        read(text)
    assert str(caught.value).startswith(f"{tmp_path / 'trees'}{f', line {line}' if line else ''}: ")


def test_nesting_has_a_limit(read):
    def nested(levels):
        return "(X " * levels + "(N a)" + ")" * levels

    assert max(read(nested(600))[0].depths) == 600
    for levels in (601, 100_000):
        with pytest.raises(InputError, match=r"line 1: .* limit of 600 levels"):
            read(nested(levels))


@pytest.mark.parametrize(("start", "cause"), [("<s>", "too large"), ("", "expected an <s>")])
def test_tiger_does_not_read_on_for_ever(read, monkeypatch, start, cause):
    monkeypatch.setattr(tiger_format.cutting, "_CHUNK", 100)
    monkeypatch.setattr(tiger_format.cutting, "_MAX_SENTENCE", 1000)
    with pytest.raises(InputError, match=cause):
        read(f"<corpus>{start}" + "<t/>" * 1000)


BARK = "(ROOT (S (NP (N Dogs)) (VP (V bark))))"


@pytest.mark.parametrize(
    "text",
    [
        f"Loading parser ... done [0.5 sec].\nParsing [sent. 1 len. 4]: ( A (b c)) d\n{BARK}\n\n"
        "nsubj(bark-2, Dogs-1)\n\nParsed 2 words in 1 sentences (9.1 wds/sec; 4.5 sents/sec).\n",
        f"-2.15e+01\t{BARK}\n",
        f"<DOC>\n<S ID=1>\n{BARK}\n</S>\n</DOC>\n",
        f"<s> {BARK} </s>\n",
        "( (IP (CODE <P_7>) (NP (N Dogs)) (V bark)) (ID A,1))",
        "0.1\tbe\t_\t_\t_\t_\t_\t_\t0:root\t_\n" + conllu("1 Dogs N 2", "2 bark V 0"),
        "# global.columns = ID LEMMA HEAD FORM X:Y\n1\tdog\t2\tDogs\t*\n2\tb\t0\tbark\t*\n",
        '<s id="1"><graph><t id="1_1" word="Dogs"/><t id="1_2" word="bark"/></graph></s>\n',
        tiger("Dogs bark").replace("UTF-8", "UTF-16").encode("utf-16-be"),
    ],
    ids=range(9),
)
def test_one_sentence_as_programs_write_it(read, text):
    assert [tree.words for tree in read(text)] == [["Dogs", "bark"]]


@pytest.mark.parametrize("failure", ["", "null\n", "SENTENCE_SKIPPED_OR_UNPARSABLE\n"])
def test_a_failure_in_a_parsers_log_keeps_its_place(read, failure):
    said = "Parsing [sent. 1 len. 2]: a b\n"
    trees = read(f"{said}{BARK}\n{said}{failure}{said}{BARK}\n")
    assert [len(tree.words) for tree in trees] == [2, 0, 2]


def test_an_external_subcorpus_is_read_in_its_place(read, tmp_path):
    put(tmp_path, "b c.xml", tiger("b").replace("corpus>", "subcorpus>").replace('"s1', '"s9'))
    text = tiger("a", "c").replace('<s id="s2"', '<subcorpus external="{}"/><s id="s2"')
    assert [tree.words[0] for tree in read(text.format("file:b%20c.xml"))] == ["a", "b", "c"]
    for name, cause in (
        ("file:gone", "neither there"),
        ("trees", "includes it"),
        ("x:a", "no file"),
    ):
        with pytest.raises(InputError, match=cause):
            read(text.format(name))
