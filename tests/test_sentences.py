import random
import zlib
from itertools import cycle, product

import numpy as np
import pytest
from docs_of import blank
from hypothesis import given
from hypothesis import strategies as st
from parses import bare

from spacy_treealign import Tree, pair
from spacy_treealign.corpus import read_corpus
from spacy_treealign.sentences import pair_sentences
from spacy_treealign.sentences.corridor import corridor

ENGLISH = [
    "The museum opened in 1998 .",
    "It was designed by Maria Lindberg , and it has since become the most visited building in the "
    "whole of the northern region .",
    "Why do so many people come ?",
    "Most of them want to see the ship .",
    "It sank in 1628 and lay in the sand for three centuries .",
]
# Each translation splits the second sentence and joins the last two.
TRANSLATIONS = {
    "German": [
        "Das Museum wurde 1998 eröffnet .",
        "Es wurde von Maria Lindberg entworfen .",
        "Seitdem ist es zum meistbesuchten Gebäude der ganzen nördlichen Region geworden .",
        "Warum kommen so viele Menschen ?",
        "Die meisten wollen das Schiff sehen , das 1628 sank und drei Jahrhunderte im Sand lag .",
    ],
    "Russian": [
        "Музей открылся в 1998 году .",
        "Его спроектировала Мария Линдберг .",
        "С тех пор он стал самым посещаемым зданием во всём северном регионе .",
        "Почему приходит так много людей ?",
        "Большинство хочет увидеть корабль , который затонул в 1628 году и три века был в песке .",
    ],
    "Chinese": [
        "博物馆 于 1998 年 开放 。",
        "它 由 玛丽亚 · 林德伯格 设计 。",
        "此后 它 成为 整个 北部 地区 参观 人数 最多 的 建筑 。",
        "为什么 这么 多 人 来 ？",
        "大多数 人 想 看 那 艘 1628 年 沉没 、 在 沙子 里 躺 了 三 个 世纪 的 船 。",
    ],
}


def words(sentences):
    return [sentence.split() for sentence in sentences]


def swapped(groups):
    return [(other, one) for one, other in groups]


def f_scores(texts):
    """Sentence-link F and whole-group F in percent, from counts summed over the texts."""

    def links(groups):
        return {link for group in groups for link in product(*group)}

    def wholes(groups):
        return {(tuple(one), tuple(other)) for one, other in groups}

    right, total = np.zeros(2), np.zeros(2)
    for source, target, gold in texts:
        found = pair_sentences(source, target)
        right += [len(unit(found) & unit(gold)) for unit in (links, wholes)]
        total += [len(unit(found)) + len(unit(gold)) for unit in (links, wholes)]
    return 200 * right / total


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_split_and_joined_sentences(language):
    source, target = words(ENGLISH), words(TRANSLATIONS[language])
    expected = [([0], [0]), ([1], [1, 2]), ([2], [3]), ([3, 4], [4])]
    assert pair_sentences(source, target) == expected
    assert pair_sentences(target, source) == swapped(expected)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_an_untranslated_sentence_is_in_no_group(language):
    target = words(TRANSLATIONS[language])
    del target[1:3]
    assert pair_sentences(words(ENGLISH), target) == [([0], [0]), ([2], [1]), ([3, 4], [2])]


def test_one_sentence_can_become_three():
    source = words(["Anna sang , Boris played the piano , and Clara danced until 11 .", "Really ?"])
    target = words(["Anna sang .", "Boris spielte Klavier .", "Clara tanzte bis 11 .", "Echt ?"])
    assert pair_sentences(source, target) == [([0], [0, 1, 2]), ([1], [3])]


@pytest.mark.parametrize(
    "choices, clue",
    [
        (["1984", "2011"], "2011"),
        (["1984", "2011"], "٢٠١١"),
        (["1984", "2011"], "２０１１年"),
        (["Toronto", "Hamburg"], "Hamburgs"),
        (["Toronto", "Tbilisi"], "Тбилиси"),
        (["grammar", "physics"], "física"),
        (["!", "?"], "？"),
    ],
)
def test_a_clue_decides_between_sentences_of_one_length(choices, clue):
    for order in (choices, choices[::-1]):
        source = [["a" * 90, choice] for choice in order]
        assert pair_sentences(source, [["b" * 90, clue]]) == [([order.index(choices[1])], [0])]


def test_sentences_without_text_keep_their_places_and_are_in_no_group():
    source = [[], ["", "Good", "morning", "", "."], ["", ""], ["Is", "it", "9", "?"]]
    target = [["Guten", "Morgen", "."], ["Ist", "es", "9", "?"], ["\n"]]
    assert pair_sentences(source, target) == [([1], [0]), ([3], [1])]
    assert pair_sentences(source, []) == pair_sentences([[""]], target) == []


def test_a_single_sentence_on_each_side_is_always_a_pair():
    assert pair_sentences([["No"]], [["word"] * 300]) == [([0], [0])]


SIDES = st.lists(st.lists(st.text(max_size=6) | st.sampled_from(["7", "?", "Oslo"]), max_size=6))


@given(SIDES, SIDES, st.sampled_from([1, 15]))
def test_any_text_gives_ordered_groups_that_do_not_overlap(source, target, copies):
    sides = source * copies, target * copies
    groups = pair_sentences(*sides)
    for column, side in enumerate(sides):
        used = [sentence for group in groups for sentence in group[column]]
        assert used == sorted(set(used))
        assert all(group[column] for group in groups)
        assert all(sentence >= 0 and "".join(side[sentence]).strip() for sentence in used)


def invented(groups, *, numbers=0.0, stretch=1.0, words=(4, 25), seed=0):
    """A text in Latin letters, its word-for-word translation in Georgian ones, and the gold."""
    rng = random.Random(seed)
    lexicon = [
        (
            "".join(rng.choices("abdeilmnorstu", k=rng.randint(3, 8))),
            "".join(rng.choices("აბგდევზთიკლმ", k=round(stretch * rng.randint(3, 8)))),
        )
        for _ in range(600)
    ]
    weights = np.cumsum(1 / np.arange(5, 605)).tolist()
    source, target, gold = [], [], []
    for _ in range(groups):
        pairs = rng.choices(lexicon, cum_weights=weights, k=rng.randint(*words))
        if rng.random() < numbers:
            pairs.append((str(rng.randrange(10_000)),) * 2)
        split, group = rng.randrange(20), []
        for column, (side, text) in enumerate(zip((source, target), zip(*pairs))):
            parts = [text[: len(text) // 2], text[len(text) // 2 :]] if split == column else [text]
            group.append(list(range(len(side), len(side) + len(parts))))
            side += parts
        gold.append(tuple(group))
    return source, target, gold


def without(source, target, gold, sources=(), targets=()):
    """The text less some sentences, whose partners become unmatched."""
    kept = [
        {old: new for new, old in enumerate(sorted(set(range(len(side))) - set(gone)))}
        for side, gone in ((source, sources), (target, targets))
    ]
    groups = [
        tuple([places[old] for old in own if old in places] for own, places in zip(group, kept))
        for group in gold
    ]
    return [source[i] for i in kept[0]], [target[j] for j in kept[1]], list(filter(all, groups))


@pytest.mark.parametrize("stretch", [0.4, 1, 2.5])
def test_a_document_with_another_script_and_length_ratio(stretch):
    assert f_scores([invented(200, stretch=stretch)]).min() > 97


def test_learned_word_pairs_find_what_lengths_cannot():
    source, target, gold = invented(300, words=(10, 16))
    lost = [j for _, other in gold[10::20] for j in other]
    assert f_scores([without(source, target, gold, targets=lost)]).min() > 97


@pytest.mark.parametrize("start", [0, 150, 300])
@pytest.mark.parametrize("numbers, length", [(0.5, 2500), (0, 400)])
def test_a_long_untranslated_stretch(start, numbers, length):
    source, target, gold = invented(300 + length, numbers=numbers)
    lost = [j for _, other in gold[start : start + length] for j in other]
    source, target, gold = without(source, target, gold, targets=lost)
    assert f_scores([(source, target, gold)]).min() > 97
    assert f_scores([(target, source, swapped(gold))]).min() > 97


def test_anchors_lead_far_from_the_diagonal():
    source, target, gold = invented(4600, numbers=0.5)
    # The sides overlap only in the end of the source and the start of the target.
    sources = [i for one, _ in gold[3000:] for i in one]
    targets = [j for _, other in gold[:1600] for j in other]
    assert f_scores([without(source, target, gold, sources, targets)]).min() > 97


@pytest.mark.parametrize("anchors", [[], [(5, 90_000)], [(i, i) for i in range(0, 100_000, 7)]])
def test_the_searched_area_is_linear(anchors):
    low, high = corridor(anchors, 100_000, 100_000)
    assert (high - low + 1).sum() < 1002 * 200_000
    assert (low[0], high[-1]) == (0, 100_000)
    assert (low[1:] <= high[:-1]).all()


def gold_text(links):
    corpus = read_corpus(links)
    sides = [list(treebank) for treebank in corpus.treebanks]
    places = [{tree.id: place for place, tree in enumerate(side)} for side in sides]
    gold = [
        tuple(sorted(own[id] for id in ids) for own, ids in zip(places, entry.sentences))
        for entry in corpus.entries()
    ]
    return *([tree.spoken for tree in side] for side in sides), sorted(gold)


def paragraphs(source, target, gold):
    """Runs of 2, 3, 4 and 5 gold groups in turn, with any unmatched sentences inside them."""
    start, sizes = 0, cycle([2, 3, 4, 5])
    while len(run := gold[start : start + next(sizes)]) > 1:
        start += len(run)
        outside = []
        for column, side in enumerate((source, target)):
            own = [sentence for group in run for sentence in group[column]]
            outside.append([*range(min(own)), *range(max(own) + 1, len(side))])
        yield without(source, target, run, *outside)


def with_omissions(texts):
    """Each text less one side of one group."""
    rng = random.Random(0)
    for source, target, gold in texts:
        one, other = rng.choice(gold)
        yield without(source, target, gold, *rng.choice([(one, ()), ((), other)]))


@pytest.mark.parametrize(
    "pattern, files, floors",
    [
        ("squoia/[!L]*_alignments_*.xml", 5, [98, 98, 90]),
        ("squoia/LAI_alignments_*.xml", 1, [98, 98, 92]),
        # The German reorders a list, which spoils paragraphs that are cut from it.
        ("smultron/alignments_banana_de_en.xml", 1, [95, 89, 77]),
        ("smultron/alignments_banana_en_sv.xml", 1, [98, 98, 95]),
    ],
)
def test_gold_sentence_pairs(corpora, pattern, files, floors):
    documents = [gold_text(links) for links in sorted(corpora.glob(f"data/{pattern}"))]
    assert len(documents) == files
    short = [paragraph for document in documents for paragraph in paragraphs(*document)]
    scores = np.array([f_scores(texts) for texts in (documents, short, with_omissions(short))])
    groups = sum(len(gold) for _, _, gold in documents)
    print(f"\n{pattern}: {groups} groups, {len(short)} paragraphs", *scores.round(1))
    assert (scores.min(axis=1) >= floors).all()


def toy_vectors(sentences):
    """An encoder to which a word and its reverse mean the same, and no others are alike."""

    def vector(word):
        own = np.random.default_rng(zlib.crc32(min(word, word[::-1]).encode())).normal(size=32)
        return own / np.linalg.norm(own)

    return [np.array([*map(vector, words)], np.float32) for words in sentences]


def test_an_encoder_finds_what_form_cannot():
    source = words(["abcde fghij", "klmno pqrst", "uvwxy zabcd efghi jklmn"])
    target = words(["edcba jihgf onmlk tsrqp", "yxwvu dcbaz", "ihgfe nmlkj"])
    expected = [([0, 1], [0]), ([2], [1, 2])]
    assert pair_sentences(source, target) != expected
    assert pair_sentences(source, target, vectors=toy_vectors) == expected


@given(SIDES, SIDES, st.sampled_from([1, 15]))
def test_any_text_gives_ordered_groups_with_an_encoder(source, target, copies):
    groups = pair_sentences(source * copies, target * copies, vectors=toy_vectors)
    for column in (0, 1):
        used = [place for group in groups for place in group[column]]
        assert used == sorted(set(used))


def test_an_encoder_reads_each_sentence_once_and_skips_an_untranslated_stretch():
    source, _, _ = invented(400, numbers=0.3, words=(4, 8))
    kept = [*range(100), *range(250, len(source))]
    target = [[word if word.isdigit() else word[::-1] for word in source[i]] for i in kept]
    seen = []

    def vectors(sentences):
        seen.extend(sentences)
        return toy_vectors(sentences)

    gold = [([i], [j]) for j, i in enumerate(kept)]
    assert pair_sentences(source, target, vectors=vectors) == gold
    assert len(seen) == len(source) + len(target)


def test_the_component_pairs_sentences_with_its_encoder(corpora):
    nlp = blank(preset="accurate")
    sides = (
        [" ".join(own.split()) + " ." for own in text.split(".")]
        for text in (
            "The shop was shut. So we went home. The cat was asleep and the stove was cold",
            "Der Laden war zu und wir gingen heim. Die Katze schlief. Der Ofen war eiskalt",
        )
    )
    trees = [Tree.join([bare(own, f"s{n}") for n, own in enumerate(side)]) for side in sides]
    assert nlp(pair(*trees))._.tree_alignment.pair.groups == [([0, 1], [0]), ([2], [1, 2])]
    assert blank()(pair(*trees))._.tree_alignment.pair.groups != [([0, 1], [0]), ([2], [1, 2])]
    given = [([0], [0]), ([2], [1])]
    assert nlp(pair(*trees, sentences=given))._.tree_alignment.pair.groups == given


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_paragraph_in_one_piece_loses_no_sentence_of_the_other_side(language):
    sentences, piece = words(ENGLISH), words([" ".join(TRANSLATIONS[language])])
    assert pair_sentences(sentences, piece) == [([0, 1, 2, 3, 4], [0])]
    assert pair_sentences(piece, sentences) == [([0], [0, 1, 2, 3, 4])]
    assert pair_sentences(sentences, words(TRANSLATIONS[language][:1])) == [([0], [0])]
