"""The `spacy-treealign` command. Commands import their work late, to keep `--help` quick."""

import atexit
import gc
import os
import signal
import sys

import typer

from ..errors import InputError
from ..formats.pipes import copying_pipes
from ..progress import reporting
from ..runs.memory import keep_freed_memory
from . import aligning, console, files, projecting, terms, training, uses, viewing

app = typer.Typer(
    name="spacy-treealign",
    help="Align the words and phrases of parsed translations.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (aligning, training, files, viewing, uses, terms, projecting):
    for command in module.COMMANDS:
        app.command()(command)


def main() -> None:
    # The matrices are small: starting a pool of threads costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and parsing make millions of objects and next to no cycles.
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)
    keep_freed_memory()
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    # Leaving by an exception removes partial files, as after Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        with reporting(console.progress_bar if sys.stderr.isatty() else None), copying_pipes():
            app(prog_name="spacy-treealign")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {console.printable(str(error))}")
