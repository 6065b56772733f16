"""What comes before aligning two texts that are not parallel: parsing, and pairing sentences."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from operator import attrgetter
from typing import cast

from ..corpus.matching import MatchedPairs
from ..errors import InputError
from ..formats.analysis import Passage, analyse
from ..formats.pairing import PARSED_TOGETHER
from ..progress import task
from ..trees.tree import Tree
from .checkpoints import Checkpoints
from .job import Job
from .plan import RunPlan, spread

_GROUPS = "groups"

Parses = list[Tree | InputError]


def find_pairs(pairing: MatchedPairs, job: Job, plan: RunPlan, done: Checkpoints | None) -> None:
    """Parse on the plan's workers, then pair the sentences. Both results are kept in `done`."""
    if passages := pairing.passages:
        shards = batched(passages, PARSED_TOGETHER)
        stored = _StoredParses(done) if done else None
        needs_parser = attrgetter("needs_parser")
        with (
            spread(_parsed, shards, job, plan, needs_parser=needs_parser, done=stored) as results,
            task("Parsing", passages.__len__, "lines") as advance,
        ):
            for passage, parse in zip(passages, (own for shard in results for own in shard)):
                passage.result = parse
                advance(1)
    if done and (parts := done.load_parts(_GROUPS)):
        pairing.groups = [(sources, targets) for sources, targets in json.loads(parts[0])]
    elif done:
        done.save_parts(_GROUPS, [json.dumps(pairing.groups).encode()])


def _parsed(_: Job, passages: Sequence[Passage]) -> Parses:
    analyse(passages)
    return cast(Parses, [passage.result for passage in passages])


@dataclass
class _StoredParses:
    """Each shard's trees as JSON, with the cause of an error in the place of a tree."""

    done: Checkpoints

    def load(self, number: int) -> Parses | None:
        if (parts := self.done.load_parts(f"trees-{number:08}")) is None:
            return None
        plain = json.loads(parts[0])
        return [InputError(own) if isinstance(own, str) else Tree.from_dict(own) for own in plain]

    def save(self, number: int, result: Parses) -> None:
        plain = [own.to_dict() if isinstance(own, Tree) else own.cause for own in result]
        self.done.save_parts(f"trees-{number:08}", [json.dumps(plain).encode()])
