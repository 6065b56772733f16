"""Fitting adapters so that a softmax over dot products finds each word's partners."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np
import torch

from ...evidence.encoder import TEMPERATURE
from ...evidence.encoder.splitting import WordPieces
from ...progress import track
from .network import AdaptedBert

_PEAK_RATE = 1e-3
_WARM_UP = 0.08  # of the steps
_LANGUAGES = 4  # of one sentence in a step; four encodings make six pairs
_FLOOR = 0.01  # added to a probability, so that a wrong link in the data has a bounded cost
_WORDS = 20  # in a usual sentence; it scales the loss
_MULTILINGUAL_WEIGHT = 2


class EncodedSentence(NamedTuple):
    """A sentence as the network reads it."""

    ids: list[int]  # with [CLS] and [SEP]
    members: torch.Tensor  # (words, pieces) 1 where the piece is part of the word

    @classmethod
    def of(cls, words: list[str], splitter: WordPieces) -> EncodedSentence:
        ids, owners = splitter.split(words)
        return cls(splitter.before + ids + splitter.after, torch.eye(len(words))[:, owners])


class AdapterLesson(NamedTuple):
    """A sentence in two languages or more, and how strongly their words are linked."""

    sentences: list[EncodedSentence]
    links: dict[tuple[int, int], np.ndarray]  # (words of a, words of b) in [0, 1], for a < b


def choices(dots: torch.Tensor, source: EncodedSentence, target: EncodedSentence) -> torch.Tensor:
    """P(target word | source word), as the mean of the softmaxes of the source word's pieces."""
    sizes = source.members.sum(dim=1, keepdim=True).clamp_min(1)
    return source.members @ dots.softmax(dim=1) @ target.members.T / sizes


def link_loss(probabilities: torch.Tensor, links: torch.Tensor) -> torch.Tensor:
    """The cross-entropy of each source word's partners, weighted by its strongest link."""
    shares = links / links.sum(dim=1, keepdim=True).clamp_min(1e-9)
    return -(links.amax(dim=1, keepdim=True) * shares * (probabilities + _FLOOR).log()).sum()


def fit_adapters(
    network: AdaptedBert, diet: Sequence[tuple[Sequence[AdapterLesson], int]], steps: int, seed: int
) -> None:
    """Train with AdamW, at a rate that rises and then falls linearly.

    Args:
        network: It is changed in place, and left with dropout off.
        diet: Sets of lessons, each with how many of them a step takes.
        steps: The number of updates.
        seed: For the order of the lessons and the choice of their languages.
    """
    chance = random.Random(seed)
    streams = [(_shuffled_forever(lessons, chance), count) for lessons, count in diet]
    optimiser = torch.optim.AdamW(network.parameters(), _PEAK_RATE, (0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min((step + 1) / _WARM_UP, (steps - step) / (1 - _WARM_UP), steps) / steps,
    )
    network.train()
    for _ in track(range(steps), "Training adapters", "steps"):
        batch = [lesson for stream, count in streams for lesson in islice(stream, count)]
        optimiser.zero_grad()
        _batch_loss(network, batch, chance).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    network.eval()


def _shuffled_forever(
    lessons: Sequence[AdapterLesson], chance: random.Random
) -> Iterator[AdapterLesson]:
    while lessons:
        yield from chance.sample(lessons, len(lessons))


def _batch_loss(
    network: AdaptedBert, batch: list[AdapterLesson], chance: random.Random
) -> torch.Tensor:
    counts = [len(lesson.sentences) for lesson in batch]
    chosen = [sorted(chance.sample(range(n), min(n, _LANGUAGES))) for n in counts]
    ids = [lesson.sentences[n].ids for lesson, own in zip(batch, chosen) for n in own]
    states, losses = iter(network(ids)), []
    for (sentences, links), own in zip(batch, chosen):
        vectors = {n: next(states) for n in own}
        weight = _MULTILINGUAL_WEIGHT / (len(own) - 1) if len(own) > 2 else 1
        for a, b in combinations(own, 2):
            dots, wanted = vectors[a] @ vectors[b].T / TEMPERATURE, torch.from_numpy(links[a, b])
            forward = link_loss(choices(dots, sentences[a], sentences[b]), wanted)
            backward = link_loss(choices(dots.T, sentences[b], sentences[a]), wanted.T)
            losses.append(weight * (forward + backward))
    return torch.stack(losses).sum() / (len(ids) * _WORDS)
