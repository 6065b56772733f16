"""The whole training: a deep teacher learns from gold, and the bundled layers from both."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ...errors import InputError
from ...evidence.encoder import ADAPTED_LAYER, ADAPTERS, LABSE
from ...evidence.encoder.adapters import FOLDER, SUFFIX, metadata
from ...evidence.encoder.checkpoint import Checkpoint
from ...formats.files import replacing
from ...progress import track
from .corpora import parallel_trees, training_gold

_LONGEST = 60  # words; longer pairs cost the most time and are the most loosely linked


@dataclass(frozen=True)
class AdapterCourse:
    """The size of a network and of its training."""

    layers: int
    rank: int
    steps: int
    gold: int  # pairs in a step
    labelled: int = 0  # model-labelled sentences in a step, each in several languages
    attention_only: tuple[int, ...] = ()  # layers, from 0, without their feed-forward part


TEACHER = AdapterCourse(layers=8, rank=16, steps=250, gold=12)
# Attention is a third of a layer's cost, and most of what the upper layers add.
STUDENT = AdapterCourse(
    ADAPTED_LAYER, rank=32, steps=900, gold=9, labelled=4, attention_only=(4, 5)
)


def train_adapters(
    corpora_folder: Path,
    out_folder: Path = FOLDER,
    *,
    encoder: str = LABSE,
    teacher: AdapterCourse = TEACHER,
    student: AdapterCourse = STUDENT,
    seed: int = 0,
) -> Path:
    """Train adapters for word links, and return the file that holds them.

    The defaults build the bundled weights, which repeat exactly on the same processor and PyTorch.

    Args:
        corpora_folder: The public corpora, with `bench/words` and `data/pud`.
        out_folder: Where to write the file.
        encoder: The hub name or folder of a cased BERT.
        teacher: The network that labels PUD's links, and is then thrown away.
        student: The network whose adapters are written.
        seed: For the first weights, dropout and the order of the data.
    """
    if not find_spec("torch"):
        raise InputError(
            "training adapters needs PyTorch: pip install 'spacy_treealign[transformers]'"
        )
    import torch
    from safetensors.numpy import save

    from ...evidence.encoder.pytorch import torch_threads
    from ...evidence.encoder.splitting import WordPieces
    from .fitting import fit_adapters
    from .lessons import gold_lesson, model_labelled_lesson
    from .network import AdaptedBert

    pairs, sentences = training_gold(corpora_folder), parallel_trees(corpora_folder)
    checkpoint = Checkpoint(encoder)
    splitter = WordPieces(checkpoint.tokenizer_file)
    gold = [gold_lesson(p, splitter) for p in pairs if max(map(len, p[:2])) < _LONGEST]
    with torch.random.fork_rng(devices=[]), torch_threads(1):  # sums in one order repeat exactly
        torch.manual_seed(seed)
        network = AdaptedBert(checkpoint, teacher.layers, teacher.rank, teacher.attention_only)
        fit_adapters(network, [(gold, teacher.gold)], teacher.steps, seed)
        labelled = [
            model_labelled_lesson(trees, network, splitter)
            for trees in track(sentences, "Labelling links", "sentences")
        ]
        network = AdaptedBert(checkpoint, student.layers, student.rank, student.attention_only)
        diet = [(gold, student.gold), (labelled, student.labelled)]
        fit_adapters(network, diet, student.steps, seed)
    path = out_folder / f"{ADAPTERS}{SUFFIX}"
    with replacing(path) as file:
        file.write(
            save(network.changes(), metadata(checkpoint, student.layers, student.attention_only))
        )
    return path
