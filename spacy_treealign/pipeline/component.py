"""The `tree_aligner` component."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import get_current_ops

from ..alignment import Alignment, TreePair
from ..batches import batched
from ..errors import InputError
from ..models import MODEL_FILE
from . import extensions, scoring, store  # noqa: F401 (importing registers them with spaCy)

if TYPE_CHECKING:
    pass

_WRONG_READER = (
    "the training examples do not carry their pairs. In the config, read the corpora with "
    '@readers = "spacy_treealign.Corpus.v1". In Python, make them with spacy_treealign.example_of.'
)


@Language.factory(
    "tree_aligner",
    assigns=["doc._.tree_alignment"],
    default_config={
        "preset": None,
        "features": None,
        "search": None,
        "threshold": None,
        "encoder": None,
        "settings": {},
        "keep_links": False,
        "scorer": {"@scorers": "spacy_treealign.scorer.v1"},
    },
    default_score_weights={"tree_f": 1.0, "tree_p": 0.0, "tree_r": 0.0, "tree_per_type": None},
)
def make_tree_aligner(
    nlp: Language,
    name: str,
    preset: str | None,
    features: str | None,
    search: str | None,
    threshold: float | dict[str, float] | None,
    encoder: str | None,
    settings: dict[str, Any],
    keep_links: bool,
    scorer: Callable[..., dict[str, Any]] | None,
) -> "TreeAligner":
    named = {"features": features, "search": search, "threshold": threshold, "encoder": encoder}
    changes = settings | {key: value for key, value in named.items() if value is not None}
    return TreeAligner(name, preset=preset, keep_links=keep_links, scorer=scorer, **changes)


class TreeAligner(Pipe):
    """Links the nodes of a paired Doc's two trees. `aligner` does the work."""

    def __init__(
        self,
        name: str = "tree_aligner",
        *,
        preset: str | None = None,
        keep_links: bool = False,
        scorer: Callable[..., dict[str, Any]] | None = None,
        **changes: Any,
    ) -> None:
        from ..aligner import Aligner
        from ..settings import Settings

        self.name, self.keep_links, self.scorer = name, keep_links, scorer
        self.cfg = {"preset": preset} | changes
        ops = get_current_ops()
        device = f"cuda:{ops.device_id}" if ops.name == "cupy" else "cpu"
        self.aligner: Aligner = Aligner(Settings.of(preset, **changes), device=device)

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in batched(stream, batch_size):
            sound, jobs = [], []
            for doc in docs:
                try:
                    jobs.append(self._job(doc))
                    sound.append(doc)
                except InputError as error:
                    if not _evaluating():
                        self.get_error_handler()(self.name, self, [doc], error)
                        docs = [other for other in docs if other is not doc]
            self.set_annotations(sound, self.aligner.pipe(jobs))
            yield from docs

    def predict(self, docs: Iterable[Doc]) -> list[Alignment]:
        """The links of each Doc. The Docs stay as they are."""
        return list(self.aligner.pipe(map(self._job, docs)))

    def set_annotations(self, docs: Iterable[Doc], alignments: Iterable[Alignment]) -> None:
        for doc, alignment in zip(docs, alignments):
            store.write_links(doc, doc.user_data[store.KEY], alignment)

    def _job(self, doc: Doc) -> TreePair | Alignment:
        state = store.paired(doc)
        pair = store.pair(state)
        pair.check_size()
        kept = store.links(state, pair) if self.keep_links else None
        return pair if kept is None else kept

    def learn_words(self, docs: Iterable[Doc]) -> None:
        """Learn word statistics from the text of paired Docs, which helps `fast` and `paper`."""
        self.aligner.learn_words([store.pair(store.paired(doc)) for doc in docs])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        lexicon: list[str] | None = None,
    ) -> None:
        """Train. `lexicon` names Moses's lex.e2f and lex.f2e."""
        from ..evidence.lexicon import Lexicon
        from ..training import train

        if nlp is not None and nlp.config["training"]["max_epochs"] == -1:
            raise InputError("max_epochs = -1 would train on 100 pairs only. Set max_epochs = 1.")
        examples = list(get_examples())
        if [example.reference.text for example in examples[:2]] == ["x y z "]:
            return  # spaCy's stand-in for no data, as in `spacy assemble`
        if not all("pair" in store.read(example.predicted) for example in examples):
            raise InputError(_WRONG_READER)
        gold = [store.alignment(example.reference) for example in examples]
        words = Lexicon.from_moses(lexicon, [alignment.pair for alignment in gold])
        self.aligner = train(gold, self.aligner.settings, lexicon=words, device=self.aligner.device)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """`spacy evaluate` gives us bare text to predict on, so such pairs are aligned here."""
        examples = list(examples)
        bare = [example for example in examples if "pair" not in store.read(example.predicted)]
        jobs = [store.pair(store.paired(example.reference)) for example in bare]
        for example, alignment in zip(bare, self.aligner.pipe(jobs)):
            state = store.paired(example.reference) | {"text": None}
            store.write_links(example.predicted, state, alignment)
        return self.scorer(examples, **kwargs) if self.scorer else {}

    def to_bytes(self, *, exclude: Sequence[str] = ()) -> bytes:
        return self.aligner.to_bytes()

    def from_bytes(
        self, data: bytes, *, exclude: Sequence[str] = (), path: Path | None = None
    ) -> "TreeAligner":
        device = self.aligner.device
        self.aligner = self.aligner.from_bytes(data, path).configured(self.cfg)
        self.aligner.device = device
        return self

    def to_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> None:
        from ..formats.files import replacing

        with replacing(Path(path) / MODEL_FILE) as file:
            file.write(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> "TreeAligner":
        from ..formats.files import reading

        with reading(Path(path) / MODEL_FILE, None) as file:
            return self.from_bytes(file.read(), path=Path(path) / MODEL_FILE)


def _evaluating() -> bool:
    """Whether `Language.evaluate` is the caller, which nothing else tells a component."""
    frame: Any = sys._getframe()
    while frame and frame.f_code is not Language.evaluate.__code__:
        frame = frame.f_back
    return frame is not None
