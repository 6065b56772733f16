"""The `tree_aligner` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import get_current_ops

from ..aligner import Aligner
from ..errors import InputError
from ..evidence.lexicon import Lexicon
from ..formats.files import reading, replacing
from ..models import stored
from ..models.folders import MODEL_FILE
from ..models.overrides import overridden
from ..sentences import by_sentence, pairer
from ..settings import Settings
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from . import doc_state, extensions
from .raw import SideParsers

_WRONG_READER = (
    "the training examples do not carry their pairs. In the config, read the corpora with "
    '@readers = "spacy_treealign.Corpus.v1". In Python, make them with spacy_treealign.example_of.'
)


class TreeAligner(Pipe):
    """Links the nodes of a paired Doc's two trees. `aligner` does the work.

    Args:
        name: The component's name in its pipeline.
        preset: `paper`, `fast` or `accurate`, which is the default.
        keep_links: Whether to keep the links that people made, and align around them.
        scorer: Scores examples, as `spacy_treealign.scorer.v1` does.
        pipelines: For the source and the target, the spaCy pipeline that parses strings, or None.
        benepar: For each, a benepar model to add to that pipeline, or None.
        changes: Other settings by name.
    """

    def __init__(
        self,
        name: str = "tree_aligner",
        *,
        preset: str | None = None,
        keep_links: bool = False,
        scorer: Callable[..., dict[str, Any]] | None = None,
        pipelines: Sequence[str | None] = (None, None),
        benepar: Sequence[str | None] = (None, None),
        **changes: Any,
    ) -> None:
        extensions.register()
        self.name, self.keep_links, self.scorer = name, keep_links, scorer
        self.cfg = {"preset": preset} | changes
        ops = get_current_ops()
        device = f"cuda:{ops.device_id}" if ops.name == "cupy" else "cpu"
        self.aligner: Aligner = Aligner(Settings.of(preset, **changes), device=device)
        self.parsers = SideParsers(pipelines, benepar)

    def __call__(self, doc: Doc) -> Doc:
        (doc,) = self.parsers.parsed([doc])
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in batched(stream, batch_size):
            sound, jobs = [], []
            for doc in self.parsers.parsed(docs):
                try:
                    jobs.append(self._job(doc))
                    sound.append(doc)
                except InputError as error:
                    self.get_error_handler()(self.name, self, [doc], error)
            self.set_annotations(sound, self.aligner.pipe(jobs))
            yield from sound

    def predict(self, docs: Iterable[Doc]) -> list[Alignment]:
        """The links of each Doc. The Docs stay as they are."""
        return list(self.aligner.pipe(map(self._job, docs)))

    def set_annotations(self, docs: Iterable[Doc], alignments: Iterable[Alignment]) -> None:
        for doc, alignment in zip(docs, alignments):
            doc_state.write_alignment(doc, doc.user_data[doc_state.KEY], alignment)

    def _job(self, doc: Doc) -> TreePair | Alignment:
        state = doc_state.paired(doc)
        pair = doc_state.pair(state)
        kept = doc_state.links(state, pair) if self.keep_links else None
        if "guessed" in state and kept is None and self.aligner.settings.encoder:
            pair = by_sentence(pair, pairer(self.aligner.settings, self.aligner.device))
        pair.check_size()
        return pair if kept is None else kept

    def learn_words(self, docs: Iterable[Doc]) -> None:
        """Learn word statistics from the text of paired Docs, which helps `fast` and `paper`."""
        parsed = self.parsers.parsed(list(docs))
        self.aligner.learn_words([doc_state.pair(doc_state.paired(doc)) for doc in parsed])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        lexicon: list[str] | None = None,
    ) -> None:
        """Train. `lexicon` names Moses's lex.e2f and lex.f2e."""
        from ..training import train

        if nlp is not None and nlp.config["training"]["max_epochs"] == -1:
            raise InputError("max_epochs = -1 would train on 100 pairs only. Set max_epochs = 1.")
        examples = list(get_examples())
        if [example.reference.text for example in examples[:2]] == ["x y z "]:
            return  # spaCy's stand-in for no data, as in `spacy assemble`
        if not all("pair" in doc_state.read(example.predicted) for example in examples):
            raise InputError(_WRONG_READER)
        gold = [doc_state.alignment(example.reference) for example in examples]
        words = self.aligner.lexicon
        if lexicon:
            table = Lexicon.from_moses(lexicon, [alignment.pair for alignment in gold]).moses
            words = replace(words, moses=table)
        self.aligner = train(gold, self.aligner.settings, lexicon=words, device=self.aligner.device)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Precision, recall and F of the examples' predicted links."""
        return self.scorer(examples, **kwargs) if self.scorer else {}

    def to_bytes(self, *, exclude: Sequence[str] = ()) -> bytes:
        return stored.to_bytes(self.aligner)

    def from_bytes(
        self, data: bytes, *, exclude: Sequence[str] = (), path: Path | None = None
    ) -> TreeAligner:
        saved = stored.from_bytes(data, path, device=self.aligner.device)
        self.aligner = overridden(saved, self.cfg)
        return self

    def to_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> None:
        with replacing(Path(path) / MODEL_FILE) as file:
            file.write(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> TreeAligner:
        with reading(Path(path) / MODEL_FILE, None) as file:
            return self.from_bytes(file.read(), path=Path(path) / MODEL_FILE)
