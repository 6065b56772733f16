"""Small pairs, and a driver for the page, which the tests of `view` share."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from spacy_treealign import Alignment, Tree, TreePair, read_corpus


def garden(id="s1", scores=None, **more):
    """'The garden of Eden' and 'Edens lustgård', with two word links and a phrase link."""
    source = Tree.build(
        ["The", "garden", "of", "Eden"],
        ["DT", "NN", "IN", "NNP", "PP", "NP"],
        [5, 5, 4, 4, 5, -1],
        id=id,
    )
    target = Tree.build(["Edens", "lustgård"], ["PM", "NN", "NP"], [2, 2, -1], id=id)
    alignment = Alignment.from_links(TreePair(source, target), [(1, 1), (3, 0, "fuzzy"), (5, 2)])
    return replace(alignment, scores=np.array(scores or [np.nan] * 3), **more)


def plain(alignment):
    """What a pair's links say, by node ids."""
    source, target = alignment.pair.source, alignment.pair.target
    attributes = alignment.attributes or [{}] * len(alignment)
    return {
        "words": (source.words, target.words),
        "links": {
            (link.source.id, link.target.id): (link.kind, link.score, own)
            for link, own in zip(alignment, attributes)
        },
        "notes": [(source.ids[s], target.ids[t], own) for s, t, own in alignment.notes],
        "confidence": alignment.confidence,
        "reviewed": alignment.reviewed,
    }


def read(path):
    return [plain(alignment) for alignment in read_corpus(path)]


def launch(playwright):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    return playwright.chromium.launch(executable_path=chromium)


class Tab:
    """A page in the browser, used as an annotator would."""

    def __init__(self, page, downloads):
        self.page, self.downloads = page, downloads

    def ready(self):
        self.page.locator("#facts", has_text="link").wait_for()
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def node(self, side, id):
        return self.page.locator(f'.node[data-side="{side}"][data-id="{id}"]')

    def join(self, source, target):
        self.node(0, source).click()
        self.node(1, target).click()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def count(self, selector):
        return self.page.locator(selector).count()

    @property
    def number(self):
        return int(self.page.input_value("#number"))

    def save(self):
        with self.page.expect_download() as pending:
            self.page.get_by_role("button", name="Save XML").click()
        path = self.downloads / pending.value.suggested_filename
        pending.value.save_as(path)
        return path
