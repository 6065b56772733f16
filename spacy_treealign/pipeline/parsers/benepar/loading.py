"""Loading benepar's models under transformers 5, which its own loader cannot."""

from pathlib import Path
from typing import Any

import torch
from benepar.integrations.downloader import locate_model
from benepar.nkutil import HParams
from benepar.parse_chart import ChartParser
from benepar.retokenization import Retokenizer
from transformers import AutoConfig, AutoModel

from ....errors import InputError


class _Retokenizer(Retokenizer):
    """Gives its own tokenizer the one method that benepar calls and transformers 5 dropped."""

    @property
    def tokenizer(self) -> Any:
        return self._tokenizer

    @tokenizer.setter
    def tokenizer(self, tokenizer: Any) -> None:
        self._tokenizer, tokenizer.build_inputs_with_special_tokens = tokenizer, self._framed

    def _framed(self, ids: list[int]) -> list[int]:
        framed = self._tokenizer("a", return_special_tokens_mask=True)
        inner = [n for n, special in enumerate(framed["special_tokens_mask"]) if not special]
        return framed["input_ids"][: inner[0]] + ids + framed["input_ids"][inner[-1] + 1 :]


def new_parser(config: dict[str, Any], folder: str | None = None) -> ChartParser:
    """A parser without trained weights, from the `config` that benepar stores with them.

    `folder` has the encoder's own config and tokenizer, if the model came with them.
    """
    given = {"force_root_constituent": True} | config["hparams"]
    vocabularies = (config[name] for name in ("tag_vocab", "label_vocab", "char_vocab"))
    parser = ChartParser(*vocabularies, HParams(**given | {"use_pretrained": False}))
    parser.config["hparams"] = given
    if given["use_pretrained"]:
        place = folder or given["pretrained_model"]
        parser.retokenizer = _Retokenizer(place, retain_start_stop=True)
        parser.pretrained_model = AutoModel.from_config(AutoConfig.from_pretrained(place))
        widths = parser.pretrained_model.config.hidden_size, given["d_model"]
        share = 2 if given["use_encoder"] else 1  # the other half is for positions
        parser.project_pretrained = torch.nn.Linear(widths[0], widths[1] // share, bias=False)
    return parser


def load_parser(model: str) -> ChartParser:
    """A published model by its name or folder, or a checkpoint file."""
    try:
        place = locate_model(model)
    except LookupError as error:
        cause = f"there is no benepar model {model!r}. Get it with benepar.download()."
        raise InputError(cause) from error
    if Path(place).is_dir():
        parser = new_parser(AutoConfig.from_pretrained(place).benepar, place)
        weights = torch.load(Path(place, "benepar_model.bin"), map_location="cpu")
    else:
        checkpoint = torch.load(place, map_location="cpu")
        parser, weights = new_parser(checkpoint["config"]), checkpoint["state_dict"]
    # Older checkpoints hold a `position_ids` buffer, which transformers no longer stores.
    known = parser.state_dict()
    parser.load_state_dict(
        {k: v for k, v in weights.items() if k in known or not k.endswith(".position_ids")}
    )
    return parser.cuda() if torch.cuda.is_available() else parser
