"""Each page's `python` and `bash` blocks run in order, in a copy of the spaCy project."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import catalogue
import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|bash)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_bash(script, cli):
    """Plain commands of ours run in this process, which spares their start-up."""
    lines = script.replace("\\\n", "").splitlines()
    if all(re.fullmatch(r"spacy-treealign [^|<>$']*", line) for line in lines):
        for line in lines:
            cli(*shlex.split(line, comments=True)[1:])
        return
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    result = subprocess.run(
        ["bash", "-ec", script], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert not result.returncode, result.stderr


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples_run(page, cli, request, tmp_path, monkeypatch):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    if any("en_core_web_sm" in code for _, code in blocks):
        request.getfixturevalue("parsers")
    if page.name in ("README.md", "terms.md", "projection.md"):
        request.getfixturevalue("corpora")  # they download the default encoder
    for name in ("assets/sample", "configs", "scripts"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "project.yml", tmp_path)
    monkeypatch.chdir(tmp_path)
    registered, names = set(catalogue.REGISTRY), {}
    try:
        for language, code in blocks:
            exec(code, names) if language == "python" else run_bash(code, cli)
    finally:
        for key in set(catalogue.REGISTRY) - registered:
            if key[-1] in {"depthgap", "width", "glossary"}:
                del catalogue.REGISTRY[key]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
