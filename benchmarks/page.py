"""Time the page in Chromium: `python -m benchmarks.page LINKS.xml ...`, a column a file."""

import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from spacy_treealign import read_corpus
from spacy_treealign.view import write_page

# Each is a control's id, its new value and the event that tells of it, or else keys to press.
STEPS = {
    "Next pair": "n",
    "Deleting a link": "jd",
    "Reviewing a pair": "a",
    "First search": ("search", "parl", "input"),
    "Later searches": ("search", "the c", "input"),
    "Sorting by certainty": ("order", "doubt", "change"),
    "Saving": "s",
}
TIMED = """step => {
    const start = performance.now();
    if (Array.isArray(step)) {
        Object.assign(document.getElementById(step[0]), { value: step[1] })
            .dispatchEvent(new Event(step[2]));
    } else {
        for (const key of step)
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    document.body.offsetHeight;
    return (performance.now() - start) / 1000;
}"""


def measure(links: Path, tab: Page, folder: Path) -> dict[str, float]:
    page, start = folder / f"{links.stem}.html", time.process_time()
    figures = {"Pairs": float(write_page(page, read_corpus(links)))}
    figures |= {"Writing, CPU": time.process_time() - start, "MB": page.stat().st_size / 1e6}
    start = time.perf_counter()
    tab.goto(page.as_uri(), timeout=0)
    tab.locator("#facts", has_text="link").wait_for(timeout=0)
    figures["Opening"] = time.perf_counter() - start
    return figures | {name: tab.evaluate(TIMED, step) for name, step in STEPS.items()}


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        columns = [measure(Path(name), browser.new_page(), Path(folder)) for name in sys.argv[1:]]
    for name in columns[0]:
        print(f"{name:22}", *(f"{column[name]:10.3f}" for column in columns))


if __name__ == "__main__":
    main()
