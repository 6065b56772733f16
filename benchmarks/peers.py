"""Running installed peers on the benchmark's pairs. Each function gives pairs a second."""

import shutil
from pathlib import Path

from lxml import etree

from spacy_treealign import read_corpus
from spacy_treealign.formats import penn
from spacy_treealign.settings.presets import REFERENCE

from .timing import timed

# The same-type recipe.
_RECIPE = (
    "-c megam -m model -g src-trg.A3.gz -G trg-src.A3.gz -y intersect.align -I sentence.ids "
    "-C -U -N -L -l wellformed -x 0.1"
)


def train_lingua_align(treealign: Path, bench: Path, scratch: Path, training: int) -> float:
    """Its seconds to train. `megam` must be on the PATH."""
    shutil.rmtree(folder := scratch / "lingua", ignore_errors=True)
    shutil.copytree(bench, folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    # It goes on to align whatever training leaves over, so it gets the training pairs alone.
    rest = read_corpus(bench / "gold.xml", first=training + 1)
    gold, later = etree.parse(bench / "gold.xml"), {id for a in rest for id in a.pair.source.ids}
    for link in list(gold.iter("align")):
        if link[0].get("node_id") in later:
            link.getparent().remove(link)
    gold.write(folder / "train.xml", encoding="utf-8", xml_declaration=True)
    weights = ["-1", 3, "-2", 1, "-3", 1, "-n", training - training // 10, "-V", training // 10]
    learn = ["-a", "train.xml", "-f", REFERENCE, "-o", "-maxi 100 -tune", *weights]
    return timed(["perl", treealign.resolve(), *_RECIPE.split(), *learn], cwd=folder).seconds


def lingua_align(treealign: Path, bench: Path, scratch: Path) -> float:
    """Whole process, once it is trained."""
    pairs = read_corpus(bench / "gold.xml").count()
    command = ["perl", treealign.resolve(), *_RECIPE.split(), "-a", "gold.xml", "-e", pairs]
    run = timed(command, cwd=scratch / "lingua")
    if "<align " not in run.output:
        raise RuntimeError("Lingua-Align wrote no links")
    return pairs / run.seconds


def zhechev(program: Path, lexicon: tuple[Path, Path], corpus: Path, scratch: Path) -> float:
    """Whole process, from brackets. It needs the locale en_US.UTF-8."""
    pairs = [
        a.pair for a in read_corpus(source=corpus / "source.xml", target=corpus / "target.xml")
    ]
    with (scratch / "zhechev.in").open("w", encoding="utf-8") as file:
        for pair in pairs:
            for tree in (pair.source, pair.target):
                file.write(penn.bracketed(tree, tree.labels, tree.words, "ROOT") + "\n")
            file.write("\n\n")
    (scratch / "zhechev.cfg").write_text(
        f"input zhechev.in\nsource_alignments {lexicon[1].resolve()}\noutput zhechev.out\n"
        f"target_alignments {lexicon[0].resolve()}\nexpensive_statistics none\n"
    )
    seconds = timed([program.resolve(), "zhechev.cfg"], cwd=scratch).seconds
    written = (scratch / "zhechev.out").read_bytes().count(b"\n(") + 1
    if written != 2 * len(pairs):
        raise RuntimeError(f"Zhechev's aligner wrote {written} trees for {len(pairs)} pairs")
    return len(pairs) / seconds
