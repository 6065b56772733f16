"""What spaCy's own tools, and its users, expect of a component."""

import pytest
import spacy
from docs_of import GARDEN, LUSTGARD, blank, garden, links_of, parsed
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

from spacy_treealign import InputError, example_of, to_doc


def test_it_says_what_it_requires():
    summary = blank().analyze_pipes()["summary"]["tree_aligner"]
    assert summary["requires"] == ["doc._.tree", "doc._.translation"]


def test_setting_a_translation_pairs_the_doc():
    doc = parsed(GARDEN)
    doc._.translation = parsed(LUSTGARD, "sv")
    assert (doc._.translation.text.split(), doc._.translation.lang_) == (
        ["Edens", "lustgård"],
        "sv",
    )
    assert links_of(blank()(doc)) == links_of(blank()(garden()))
    doc._.translation = parsed(GARDEN)
    assert (doc._.translation[0].text, doc._.tree_alignment) == ("The", None)


def test_evaluate_aligns_bare_text_in_the_pipeline_that_it_times(gold):
    nlp = blank()
    component, aligned = nlp.get_pipe("tree_aligner"), []
    component.scorer = lambda examples, **_: (
        aligned.extend(links_of(e.predicted) for e in examples) or {}
    )
    docs = [to_doc(alignment) for alignment in gold[:3]]
    nlp.evaluate([Example(Doc(nlp.vocab, [t.text for t in doc]), doc) for doc in docs])
    assert aligned == [links_of(nlp(to_doc(alignment.pair))) for alignment in gold[:3]]


def test_initialize_keeps_what_learn_words_learned(gold):
    nlp = blank(preset="paper")
    component = nlp.get_pipe("tree_aligner")
    component.learn_words(map(to_doc, gold[10:30]))
    nlp.initialize(lambda: [example_of(to_doc(alignment)) for alignment in gold[:10]])
    assert len(component.aligner.lexicon.links) == 30


def test_overrides_on_loading_are_taken_or_refused(model):
    def load(**config):
        return spacy.load(model, config={"components": {"tree_aligner": config}})

    aligner = load(settings={"fuzzy_discount": 0.25}).get_pipe("tree_aligner").aligner
    assert aligner.settings.fuzzy_discount == 0.25
    for phrases in ("joint", "parsed"):
        aligner = load(settings={"phrases": phrases}).get_pipe("tree_aligner").aligner
        assert aligner.settings.phrases == phrases
    with pytest.raises(InputError, match="`features` is not what the model was trained with"):
        load(features="giza")
    with pytest.raises(InputError, match="`good_weight` is not"):
        load(settings={"good_weight": 9.0})


def test_aligning_a_docbin_keeps_its_annotations_and_languages(cli, tmp_path):
    source, target = parsed(GARDEN), parsed(LUSTGARD, "sv")
    source.ents, target.ents = [Span(source, 3, 4, "LOC")], [Span(target, 0, 1, "LOC")]
    source.spans["np"], source.user_data["mine"] = [source[:2]], 7
    source._.translation = target
    DocBin(store_user_data=True, docs=[source]).to_disk(tmp_path / "in.spacy")
    cli(
        "align",
        tmp_path / "in.spacy",
        "--preset=fast",
        "--no-learn-words",
        "-o",
        tmp_path / "out.spacy",
    )
    (doc,) = DocBin().from_disk(tmp_path / "out.spacy").get_docs(source.vocab)
    assert [(span.text, span.label_) for span in doc.ents] == [("Eden", "LOC")]
    assert (doc.spans["np"][0].text, doc.user_data["mine"]) == ("The garden", 7)
    assert (doc._.translation.lang_, doc._.translation.ents[0].text) == ("sv", "Edens")
    assert links_of(doc) == links_of(blank()(garden()))
