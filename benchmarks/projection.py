"""Entities projected from English with no parser, and the NER model that they train."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
import typer
from spacy.training import Corpus

from spacy_treealign.uses import project_file
from spacy_treealign.uses.projection.annotations import conll, docbin
from spacy_treealign.uses.projection.annotations.base import Annotated, Conventions

TUNED_ON = 300  # sentences
STEPS = 600


def f_score(gold: list[Annotated], proposed: list[Annotated]) -> float:
    """Of exact spans. Labels are ignored, since each language's gold was made on its own."""
    truth, found = (
        {(number, text.places(own)) for number, text in enumerate(side) for own in text.mentions}
        for side in (gold, proposed)
    )
    return 200 * len(truth & found) / (len(truth) + len(found))


def ner_score(training: list[Annotated], gold: list[Annotated], folder: Path, seed: int) -> float:
    """Train on four sentences in five, and score the fifth against the gold, with labels."""
    parts = {
        "train": [text for number, text in enumerate(training) if number % 5],
        "test": gold[::5],
    }
    for name, texts in parts.items():
        (folder / f"{name}.spacy").write_bytes(b"".join(docbin.write(texts, Conventions())))
    for command in (
        "init config ner.cfg --lang de --pipeline ner --force",
        "train ner.cfg -o model --paths.train train.spacy --paths.dev train.spacy "
        f"--training.max_steps {STEPS} --training.eval_frequency {STEPS} --system.seed {seed}",
    ):
        arguments = [sys.executable, "-m", "spacy", *command.split()]
        subprocess.run(arguments, cwd=folder, check=True, capture_output=True)
    nlp = spacy.load(folder / "model" / "model-last")
    return 100 * nlp.evaluate(Corpus(folder / "test.spacy")(nlp))["ents_f"]


def main(entities: Path, seeds: int = 2) -> None:
    """ENTITIES is a folder with en.iob2 and its translations, such as de.iob2."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path in sorted(set(entities.glob("*.iob2")) - {entities / "en.iob2"}):
            gold, output = list(conll.read(path, Conventions())), folder / path.name
            (tokens := folder / "tokens.txt").write_text(
                "".join(" ".join(text.words) + "\n" for text in gold), "utf-8"
            )
            project_file(entities / "en.iob2", output, target=tokens, tokenized=True)
            found = list(conll.read(output, Conventions()))
            rest = f_score(gold[TUNED_ON:], found[TUNED_ON:])
            print(
                f"{path.stem}: F {f_score(gold, found):.1f}, after {TUNED_ON} sentences {rest:.1f}"
            )
            for seed in range(seeds if path.stem == "de" else 0):
                scores = [ner_score(texts, gold, folder, seed) for texts in (found, gold)]
                print(f"  NER, seed {seed}: F {scores[0]:.1f} projected, {scores[1]:.1f} gold")


if __name__ == "__main__":
    typer.run(main)
