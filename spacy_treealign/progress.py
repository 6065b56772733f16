"""How long work tells of its progress. Nothing is shown unless a program asks for it."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[int], object]  # counts so many more units as done
Reporter = Callable[[str, int | None, str], AbstractContextManager[Advance]]

_REPORTER: ContextVar[Reporter | None] = ContextVar("reporter", default=None)


@contextmanager
def reporting(reporter: Reporter | None) -> Iterator[None]:
    """Send the progress of all work within the block to a reporter.

    Args:
        reporter: Called with a task's name, its total if that is known, and its unit. It returns
            a context manager for the task, whose value is called with each step done.
    """
    token = _REPORTER.set(reporter)
    try:
        yield
    finally:
        _REPORTER.reset(token)


def task(
    name: str, total: Callable[[], int | None], unit: str = "pairs"
) -> AbstractContextManager[Advance]:
    """A task whose steps the caller counts. The total is worked out only if someone watches."""
    reporter = _REPORTER.get()
    return reporter(name, total(), unit) if reporter else nullcontext(lambda steps: None)


def track[T](items: Iterable[T], name: str, unit: str = "pairs") -> Iterator[T]:
    """The items, each counted as one step of a task."""
    with task(name, lambda: len(items) if isinstance(items, Sized) else None, unit) as advance:
        for item in items:
            yield item
            advance(1)
