"""Small pairs, and a driver for the page, which the tests of `view` share."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from spacy_treealign import Alignment, Tree, TreePair, read_corpus

SIDES_OF_A_BOX = (("left", "right"), ("top", "bottom"))
SCORES = [0.9, 0.45, 0.7]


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


def words(source, target, links, id="s1"):
    """A pair without trees, from two texts."""
    trees = (
        Tree.build(own, ["--"] * len(own), [-1] * len(own), id=id)
        for own in (source.split(), target.split())
    )
    return Alignment.from_links(TreePair(*trees), links)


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

    def choose(self, source, target):
        self.node(0, source).click()
        self.node(1, target).click()

    def join(self, source, target):
        self.choose(source, target)
        self.press("g")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def boxes(self, selector):
        script = "all => all.map(element => element.getBoundingClientRect().toJSON())"
        return self.page.locator(selector).evaluate_all(script)

    def in_sight(self, selector):
        """For each of these elements, whether it lies within the canvas."""
        (canvas,) = self.boxes("#canvas")
        return [
            all(canvas[a] <= box[a] and box[b] <= canvas[b] for a, b in SIDES_OF_A_BOX)
            for box in self.boxes(selector)
        ]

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
            self.button("Save XML").click()
        path = self.downloads / pending.value.suggested_filename
        pending.value.save_as(path)
        return path
