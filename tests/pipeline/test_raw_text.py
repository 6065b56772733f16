import json

import pytest
import spacy
from docs_of import blank, links_of, parsed
from spacy.cli import package
from spacy.tokens import Doc

from spacy_treealign import InputError, pair
from spacy_treealign.formats.analysis import Analyser

ENGLISH = "Anna paid 300 euros in Berlin."
GERMAN = "Anna zahlte 300 Euro in Berlin."
PARSERS = {"source_pipeline": "en_core_web_sm", "target_pipeline": "de_core_news_sm"}


@pytest.fixture(scope="module")
def nlp(parsers):
    return blank(**PARSERS)


def test_strings_align_as_their_parsed_docs_do(nlp, parsers):
    doc = nlp(pair(ENGLISH, GERMAN))
    assert links_of(doc) == links_of(nlp(pair(parsers[0](ENGLISH), parsers[1](GERMAN))))
    assert [span.text for span in doc[2:4]._.aligned] == ["300 Euro"]
    assert (doc[1].lemma_, doc._.tree[1].lemma) == ("pay", "pay")
    assert doc._.tree_alignment.pair.languages == ("en", "de")


@pytest.mark.parametrize("processes", [1, 2])
def test_batches_keep_their_order_context_and_user_data(nlp, processes):
    docs = [pair(f"Anna paid {n} euros.", f"Anna zahlte {n} Euro.") for n in range(10, 15)]
    docs[0].user_data["mine"] = 1
    given = zip(docs, range(10, 15))
    found = list(nlp.pipe(given, as_tuples=True, batch_size=2, n_process=processes))
    assert [(doc[2]._.aligned[0].text, doc[1].dep_, n) for doc, n in found] == [
        (str(n), "ROOT", n) for n in range(10, 15)
    ]
    assert found[0][0].user_data["mine"] == 1


def test_word_links_count_a_strings_own_tokens_also_after_parsing(nlp):
    doc = nlp(pair("Don't go.", "Geh nicht.", word_links="0-1 1-0"))
    trees = doc._.tree_alignment.pair
    links = {(trees.source.words[s], trees.target.words[t]) for s, t in trees.word_links[0].words}
    assert {("n't", "nicht"), ("go", "Geh")} <= links and ("go", "nicht") not in links


def test_a_side_without_a_parser_gets_carried_phrases(parsers):
    nlp = blank(source_pipeline="en_core_web_sm")
    swahili = "Anna alilipa euro 300 huko Berlin."
    doc = nlp(pair(ENGLISH, swahili, word_links="0-0 1-1 2-3 3-2 4-4", languages=("en", "sw")))
    doc = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert [span.text for span in doc[2:4]._.aligned] == ["euro 300"]
    assert any(node.carried for node in doc._.translation._.tree)
    assert doc._.tree_alignment.pair.languages == ("en", "sw")
    assert links_of(nlp(doc.copy())) == links_of(doc)


def test_strings_need_no_parser_at_all():
    doc = blank()(pair("Anna met Peter.", "安娜见了Peter。"))
    assert [token.text for token in doc[2]._.aligned] == ["Peter"]
    assert len(blank()(pair("", " "))._.tree_alignment) == 0


def test_a_packaged_pipeline_requires_its_parsers(nlp, tmp_path):
    nlp.to_disk(tmp_path / "model")
    spacy.load(tmp_path / "model").to_disk(tmp_path / "model")
    package(
        tmp_path / "model",
        tmp_path,
        name="ende",
        version="1.0",
        create_sdist=False,
        create_wheel=False,
    )
    meta = json.loads((tmp_path / "xx_ende-1.0" / "meta.json").read_text())
    names = [own.partition(">")[0] for own in meta["requirements"]]
    assert [name for name in names if "_core_" in name] == list(PARSERS.values())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: blank(source_pipeline="no_such_parser"), "no spaCy pipeline 'no_such_parser'"),
        (lambda: blank(target_benepar="benepar_de2"), "needs a target_pipeline"),
        (lambda: pair("a", "b", sentences=[(0, 0)]), "with Docs"),
        (lambda: pair("a", "b", languages="en"), "two codes"),
        (lambda: pair("a", "b", languages=("English", "")), "no language code"),
    ],
)
def test_bad_settings_are_named(make, message):
    with pytest.raises(InputError, match=message):
        make()


def test_the_json_form_has_offsets_into_its_own_texts():
    source = parsed("(S (VP (V 0=pick) (P 2=up)) (N 1=it))")
    doc = pair(source, "Heb's auf!", languages=("en", "de"))
    doc._.tree_alignment = [("doc.1_501", doc._.translation._.tree.ids[0], "fuzzy")]
    data = json.loads(json.dumps(doc._.tree_alignment.to_json()))
    assert data["source"] == {
        "text": "pick it up",
        "language": "en",
        "words": [[0, 4], [5, 7], [8, 10]],
    }
    assert data["target"]["text"] == "Heb's auf!"
    (link,) = data["links"]
    assert (link["source"]["spans"], link["source"]["words"]) == ([[0, 4], [8, 10]], [0, 2])
    assert (link["source"]["label"], link["kind"], link["score"]) == ("VP", "fuzzy", None)


def test_the_style_is_a_setting_of_the_component():
    assert blank(style="sparse").get_pipe("tree_aligner").aligner.settings.style == "sparse"


def test_placeholders_are_parsed_as_the_command_parses_them(nlp):
    text = "Could not open %s: permission denied."
    tree = nlp(pair(text, "Konnte %s nicht öffnen: Zugriff verweigert."))._.tree
    (expected,) = Analyser(pipeline="en_core_web_sm").trees([text])
    assert (tree.texts, tree.labels) == (expected.texts, expected.labels)
