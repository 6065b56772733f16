import gc
import pickle
import subprocess
import sys
import weakref

import pytest
import spacy
from docs_of import blank, garden, links_of, plain
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from spacy_treealign import InputError, evaluate, example_of, pair, to_doc


@pytest.fixture(scope="module")
def nlp(model):
    return spacy.load(model)


@pytest.fixture
def docs(gold):
    return [to_doc(alignment.pair) for alignment in gold[60:]]


@pytest.fixture(scope="module")
def expected(paper, gold):
    links = [plain(paper(alignment.pair)) for alignment in gold[60:]]
    assert all(links)
    return links


def test_the_factory_needs_no_import_and_a_blank_pipeline_loads_nothing_heavy():
    code = (
        "import spacy, sys; nlp = spacy.blank('xx');"
        "assert not {'numba', 'sklearn', 'transformers', 'benepar'} & set(sys.modules);"
        "print(nlp.add_pipe('tree_aligner').aligner.settings.preset)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "accurate\n"


def test_call_and_pipe_give_the_aligners_links(nlp, docs, expected):
    assert [links_of(nlp(doc.copy())) for doc in docs] == expected
    assert list(map(links_of, nlp.pipe(docs, batch_size=5))) == expected


def test_two_processes_keep_links_and_language(nlp, docs, expected):
    *done, last = nlp.pipe([*docs, garden()], n_process=2, batch_size=4)
    assert list(map(links_of, done)) == expected
    assert (last._.translation.lang_, last._.translation.text) == ("sv", "Edens lustgård ")


def test_docs_survive_saving(nlp, docs, expected):
    done = list(nlp.pipe(docs))
    stored = DocBin().from_bytes(DocBin(store_user_data=True, docs=done).to_bytes())
    assert list(map(links_of, stored.get_docs(nlp.vocab))) == expected
    assert links_of(Doc(nlp.vocab).from_bytes(done[0].to_bytes())) == expected[0]
    assert links_of(pickle.loads(pickle.dumps(done[0]))) == expected[0]


@pytest.mark.parametrize("way", ["disk", "bytes", "pickle"])
def test_pipelines_survive_saving(nlp, docs, expected, way, tmp_path):
    if way == "disk":
        nlp.to_disk(tmp_path)
        again = spacy.load(tmp_path)
    elif way == "bytes":
        again = blank(preset=None).from_bytes(nlp.to_bytes())
    else:
        again = pickle.loads(pickle.dumps(nlp))
    assert list(map(links_of, again.pipe(docs))) == expected


def test_predict_leaves_the_doc_alone(nlp, docs, expected):
    assert plain(nlp.get_pipe("tree_aligner").predict(docs[:1])[0]) == expected[0]
    assert docs[0]._.tree_alignment is None


def test_stored_gold_does_not_reach_prediction(nlp, gold, expected):
    assert list(map(links_of, nlp.pipe(map(to_doc, gold[60:])))) == expected


def test_keep_links_aligns_around_a_persons_links():
    doc = garden()
    doc._.tree_alignment = [("doc.1_1", "doc.1_2", "fuzzy")]
    found = links_of(blank(keep_links=True, search="greedy")(doc))
    assert found[0] == ("doc.1_1", "doc.1_2", "fuzzy", None)
    assert len(found) > 1
    assert all(source != "doc.1_1" and target != "doc.1_2" for source, target, *_ in found[1:])


def test_the_search_changes_on_loading_and_survives_saving(model, docs, tmp_path):
    changes = {"search": "phrases-only", "threshold": 0.9}
    nlp = spacy.load(model, config={"components": {"tree_aligner": changes}})
    nlp.to_disk(tmp_path)
    links = [link for doc in spacy.load(tmp_path).pipe(docs) for link in doc._.tree_alignment]
    assert {link.node_type for link in links} == {"phrase"}
    assert min(link.score for link in links) >= 0.9


def test_another_preset_than_the_models_is_refused(model):
    with pytest.raises(InputError, match="the model is 'paper'"):
        spacy.load(model, config={"components": {"tree_aligner": {"preset": "fast"}}})


def test_a_doc_without_translation_is_told_how_to_get_one(nlp):
    with pytest.raises(ValueError, match=r"has no translation.*pair\(source_doc, target_doc\)"):
        nlp("Just text")
    with pytest.raises(ValueError, match="store_user_data=True"):
        list(nlp.pipe(DocBin(docs=[garden()]).get_docs(nlp.vocab)))


def test_an_error_handler_can_drop_bad_docs(model):
    nlp, dropped = spacy.load(model), []
    nlp.set_error_handler(lambda name, pipe, docs, error: dropped.extend(docs))
    done = list(nlp.pipe([garden(), nlp.make_doc("bad"), garden()]))
    assert [doc.text for doc in dropped] == ["bad"]
    assert [doc._.tree_alignment is not None for doc in done] == [True, True]


def test_a_fragment_has_no_links_of_its_own(nlp):
    fragment = nlp(garden())[:2].as_doc(copy_user_data=True)
    assert fragment._.tree_alignment is fragment._.translation is fragment._.tree is None
    with pytest.raises(ValueError, match="fragment"):
        nlp(fragment)


def test_a_newer_doc_is_refused():
    doc = garden()
    doc.user_data["spacy_treealign"]["version"] = 2
    with pytest.raises(InputError, match="Upgrade"):
        blank()(doc)


def test_a_doc_is_freed_after_use(nlp):
    doc = nlp(garden())
    assert doc._.tree_alignment is not None
    watched = weakref.ref(doc)
    del doc
    gc.collect()
    assert watched() is None


def test_paper_untrained_says_so():
    with pytest.raises(ValueError, match="no bundled weights"):
        blank(preset="paper")(garden())


def test_initialize_trains_as_train_does(gold, docs, expected):
    nlp = blank(preset="paper", search="wellformed+same-type", threshold=0.3)
    nlp.initialize(lambda: [example_of(to_doc(alignment)) for alignment in gold[:40]])
    assert list(map(links_of, nlp.pipe(docs))) == expected


def test_initialize_without_data_keeps_the_bundled_weights():
    nlp = blank()
    nlp.initialize()
    assert links_of(nlp(garden())) == links_of(blank()(garden())) != []


def test_examples_from_the_stock_reader_do_not_train(gold):
    nlp, reference = blank(), to_doc(gold[0])
    with pytest.raises(InputError, match=r"spacy_treealign\.Corpus\.v1"):
        nlp.initialize(lambda: [Example(nlp.make_doc(reference.text), reference)])


def test_a_streamed_corpus_is_refused(gold):
    nlp = blank()
    nlp.config["training"]["max_epochs"] = -1
    with pytest.raises(InputError, match="100 pairs"):
        nlp.initialize(lambda: [example_of(to_doc(gold[0]))])


@pytest.mark.parametrize("stock", [False, True])
def test_evaluate_gives_the_true_score_with_either_reader(nlp, paper, gold, stock):
    references = list(map(to_doc, gold[60:]))
    examples = [Example(nlp.make_doc(d.text), d) if stock else example_of(d) for d in references]
    true = evaluate(gold[60:], paper.pipe(alignment.pair for alignment in gold[60:])).f()
    assert 0.5 < true < 1
    assert nlp.evaluate(examples)["tree_f"] == pytest.approx(true)


def test_evaluating_without_gold_is_an_error(nlp):
    with pytest.raises(InputError, match="no gold links"):
        nlp.evaluate([example_of(garden())])
    with pytest.raises(InputError, match="no translation"):
        nlp.evaluate([Example.from_dict(nlp.make_doc("Just text"), {})])


def test_an_empty_side_gives_no_links():
    nlp = blank()
    doc = nlp(pair(garden(), nlp.make_doc(" ")))
    assert (len(doc._.tree_alignment), doc._.tree_alignment.confidence) == (0, 0)
