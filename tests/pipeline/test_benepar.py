"""The real benepar, with a tiny T5 parser that learns two trees by heart."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from docs_of import blank, links_of
from spacy.tokens import DocBin

from spacy_treealign import InputError, pair
from spacy_treealign.formats import penn

BLANK = "nlp = spacy.blank('en')"
TREES = (
    "(S (NP (DT the) (NN cat)) (VP (VBZ sees) (NP (NNP anna))))",
    "(S (VP (VB go) (ADVP (RB home))))",
)


def tiny_t5(folder):
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import T5Config, T5Model, T5TokenizerFast

    pieces = [
        (piece, -1.0) for piece in ("<pad>", "</s>", "<unk>", "▁", *"abcdefghijklmnopqrstuvwxyz")
    ]
    tokenizer = Tokenizer(models.Unigram(pieces, unk_id=2))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(
        "$A </s>", special_tokens=[("</s>", 1)]
    )
    T5TokenizerFast(tokenizer_object=tokenizer, extra_ids=0, model_max_length=64).save_pretrained(
        folder
    )
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 1, "num_heads": 2}
    T5Model(T5Config(vocab_size=len(pieces), dropout_rate=0.0, **sizes)).save_pretrained(folder)


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    pytest.importorskip("benepar")
    import nltk
    import torch
    from benepar import decode_chart, nkutil
    from benepar.integrations.nltk_plugin import InputSentence

    from spacy_treealign.pipeline.parsers.benepar.loading import new_parser

    torch.manual_seed(0)
    tiny_t5(folder := tmp_path_factory.mktemp("benepar"))
    trees = [nltk.Tree.fromstring(f"(TOP {text})") for text in TREES]
    tags = dict.fromkeys(["UNK", *(tag for tree in trees for _, tag in tree.pos())])
    hparams = nkutil.HParams(
        use_chars_lstm=False,
        use_pretrained=True,
        pretrained_model=str(folder),
        use_encoder=False,
        d_model=32,
        d_label_hidden=32,
        d_tag_hidden=32,
        predict_tags=True,
        tag_loss_scale=5.0,
        force_root_constituent=True,
    )
    labels = decode_chart.ChartDecoder.build_vocab(trees)
    vocabularies = {"tag_vocab": {tag: n for n, tag in enumerate(tags)}, "label_vocab": labels}
    parser = new_parser(vocabularies | {"char_vocab": None, "hparams": hparams.to_dict()})
    examples = []
    for tree in trees:
        words = tree.leaves()
        spaces = [True] * (len(words) - 1) + [False]
        example = type(
            "Example", (InputSentence,), {"tree": tree, "pos": lambda self: self.tree.pos()}
        )
        examples.append(example(words=words, space_after=spaces))
    optimiser = torch.optim.Adam(parser.parameters(), lr=0.01)
    for _ in range(150):
        optimiser.zero_grad()
        parser.compute_loss(parser.encode_and_collate_subbatches(examples, 500)[0][1]).backward()
        optimiser.step()
    # Some published checkpoints hold this buffer, which transformers now refuses.
    weights = parser.state_dict() | {"pretrained_model.embeddings.position_ids": torch.arange(4)}
    torch.save({"config": parser.config, "state_dict": weights}, folder / "parser.pt")
    return str(folder / "parser.pt")


@pytest.fixture(scope="module")
def nlp(checkpoint):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer", config={"punct_chars": ["home"]})
    nlp.add_pipe("benepar", config={"model": checkpoint})
    return nlp


def test_its_trees_come_through_with_their_unary_chains(nlp):
    doc = nlp("go home the cat sees anna")
    assert penn.render(doc._.tree).splitlines() == [TREES[1], TREES[0]]
    assert [sentence._.parse_string for sentence in doc.sents] == [TREES[1], TREES[0]]
    assert penn.render(pair(list(doc.sents)[1], doc)._.tree).strip() == TREES[0]


def test_white_space_is_no_leaf(nlp):
    doc = nlp("the  cat\nsees anna\n")
    assert penn.render(doc._.tree).strip() == TREES[0]
    assert doc[:]._.parse_string == TREES[0]
    assert len(nlp("\n")._.tree) == len(nlp("")._.tree) == 0


def test_a_sentence_past_the_models_limit_keeps_all_its_words(nlp):
    text = "the cat sees anna " * 30 + "x" * 100
    tree = nlp(text)._.tree
    assert tree.words == text.split()
    assert (tree.parents[:120] >= 0).all()


def test_its_docs_can_be_saved_and_made_in_other_processes(nlp):
    texts = ["the cat sees anna", "go home"]
    parsed = list(nlp.pipe(texts, n_process=2, batch_size=1))
    saved = DocBin().from_bytes(DocBin(store_user_data=True, docs=parsed).to_bytes())
    for docs in (parsed, list(saved.get_docs(nlp.vocab))):
        assert tuple(penn.render(doc._.tree).strip() for doc in docs) == TREES
        assert tuple(doc[:]._.parse_string for doc in docs) == TREES
        assert docs[0][:2]._.labels == ("NP",)
        assert docs[0][1]._.parent.text == "the cat"


def test_a_model_folder_as_benepar_publishes_them_loads(checkpoint, tmp_path):
    import torch
    from transformers import AutoConfig

    shutil.copytree(Path(checkpoint).parent, folder := tmp_path / "benepar_xx")
    stored = torch.load(checkpoint)
    stored["config"]["hparams"]["pretrained_model"] = "nowhere"
    config = AutoConfig.from_pretrained(folder)
    config.benepar = stored["config"]
    config.save_pretrained(folder)
    torch.save(stored["state_dict"], folder / "benepar_model.bin")
    nlp = spacy.blank("de")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("benepar", config={"model": str(folder)})
    assert nlp("go home")[:]._.parse_string == TREES[1]


def test_the_pair_can_be_saved(nlp):
    source, target = nlp("the cat sees anna"), nlp("the cat sees anna")
    doc = blank()(pair(source, target))
    (again,) = DocBin(store_user_data=True, docs=[doc]).get_docs(doc.vocab)
    assert links_of(again) == links_of(doc)
    assert [span.text for span in again[2:]._.aligned] == ["sees anna"]


def test_retokenising_after_benepar_is_noticed(nlp):
    doc = nlp("the cat sees anna")
    with doc.retokenize() as tokens:
        tokens.merge(doc[:2])
    with pytest.raises(InputError, match="Parse it again"):
        pair(doc, doc)


@pytest.mark.parametrize("imports", [f"import benepar; {BLANK}", f"{BLANK}; import benepar"])
def test_benepar_can_be_imported_before_or_after(checkpoint, imports):
    code = (
        f"import spacy; {imports};"
        f"nlp.add_pipe('sentencizer'); nlp.add_pipe('benepar', config={{'model': {checkpoint!r}}});"
        "print(nlp('go home')[:]._.parse_string)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == TREES[1]


def test_the_command_parses_text_with_it(checkpoint, cli, tmp_path):
    (tmp_path / "a.txt").write_text("the  cat sees anna\n")
    sides = [
        f"--{side}{name}={value}"
        for side in ("source", "target")
        for name, value in (
            ("", tmp_path / "a.txt"),
            ("-pipeline", "blank:en"),
            ("-benepar", checkpoint),
        )
    ]
    cli("align", *sides, "--preset", "fast", "-o", tmp_path / "out.xml")
    cli("convert", tmp_path / "out.source.xml", "-o", tmp_path / "out.penn")
    assert (tmp_path / "out.penn").read_text().strip() == TREES[0]


def test_the_component_parses_strings_with_it(checkpoint):
    nlp = spacy.blank("xx")
    config = {"preset": "fast", "source_pipeline": "blank:en", "source_benepar": checkpoint}
    nlp.add_pipe("tree_aligner", config=config)
    doc = nlp(pair("the cat sees anna", "die Katze sieht Anna"))
    assert penn.render(doc._.tree).strip() == TREES[0]
    assert nlp.meta["requirements"] == ["spacy_treealign[benepar]"]
