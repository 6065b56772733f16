import os

import pytest

from spacy_treealign.evidence.encoder import prepared as module


@pytest.fixture
def cache(tmp_path, monkeypatch):
    (folder := tmp_path / "cache").mkdir()
    monkeypatch.setattr(module, "cache_folder", lambda name: folder)
    return folder


@pytest.fixture
def source(tmp_path):
    (file := tmp_path / "weights").write_text("old")
    return file


def test_it_is_built_again_only_when_a_source_changes(cache, source):
    assert module.prepared("graph", [source], lambda: b"first") == b"first"
    assert module.prepared("graph", [source], lambda: b"second") == b"first"
    source.write_text("new")
    os.utime(source, (1, 1))
    assert module.prepared("graph", [source], lambda: b"third") == b"third"


@pytest.mark.parametrize("kept", [0, 4, -1])
def test_a_damaged_copy_is_replaced(cache, source, kept):
    module.prepared("graph", [source], lambda: b"first")
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert module.prepared("graph", [source], lambda: b"second") == b"second"
    assert module.prepared("graph", [source], lambda: b"third") == b"second"


def test_a_cache_that_cannot_be_written_costs_only_time(cache, source):
    cache.rmdir()
    assert module.prepared("graph", [source], lambda: b"first") == b"first"
