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


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora, with `data/` and `bench/` in it."""
    if not os.environ.get("TREEALIGN_CORPORA"):
        pytest.skip("set TREEALIGN_CORPORA to the folder of public corpora")
    return Path(os.environ["TREEALIGN_CORPORA"]).resolve()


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
