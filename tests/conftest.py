import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skips((yield))


def _without_skips(report):
    """Where everything is installed, as by .ci/run, only the corpora may be missing."""
    if (
        report.skipped
        and os.environ.get("TREEALIGN_COMPLETE")
        and "CORPORA" not in report.longreprtext
    ):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora, with `data/` and `bench/` in it."""
    if not os.environ.get("TREEALIGN_CORPORA"):
        pytest.skip("set TREEALIGN_CORPORA to the folder of public corpora")
    return (ROOT / os.environ["TREEALIGN_CORPORA"]).resolve()


@pytest.fixture(scope="session")
def sample():
    """The link file of the project's model-labelled sample."""
    return ROOT / "assets" / "sample" / "links.xml"


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process. It must succeed unless `fails` is set."""
    from spacy_treealign.cli import main

    def run(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["spacy-treealign", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        code = ending.value.code
        if isinstance(code, str):
            code, err = 1, f"{err}{code}\n"
        assert bool(code) == fails, err
        return subprocess.CompletedProcess(arguments, code or 0, out, err)

    return run


@pytest.fixture(scope="session")
def gold(sample):
    from spacy_treealign import read_corpus

    return list(read_corpus(sample))


@pytest.fixture(scope="session")
def paper(gold):
    """An aligner that is quick to train. Tests must not change it."""
    from spacy_treealign import Settings, train

    return train(gold[:40], Settings.of("paper", search="wellformed+same-type", threshold=0.3))


@pytest.fixture(scope="session")
def model(paper, tmp_path_factory):
    from spacy_treealign import save_aligner

    save_aligner(paper, folder := tmp_path_factory.mktemp("model"))
    return folder


@pytest.fixture(scope="session")
def parsers():
    """The real English and German pipelines."""
    return [pytest.importorskip(name).load() for name in ("en_core_web_sm", "de_core_news_sm")]


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of a BERT with random weights, whose pieces are single letters."""
    import torch
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    letters = "abcdefghijklmnopqrstuvwxyz"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{letter}" for letter in letters)]
    tokenizer = Tokenizer(models.WordPiece({p: n for n, p in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    folder = tmp_path_factory.mktemp("encoder")
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]").save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64}
    config = BertConfig(
        vocab_size=len(pieces), num_hidden_layers=5, max_position_embeddings=68, **sizes
    )
    BertModel(config).save_pretrained(folder)
    return str(folder)
