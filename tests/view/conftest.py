import pytest
from view_pages import SCORES, Tab, garden, launch

from spacy_treealign.view import write_page


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def page(tmp_path):
    pairs = [
        garden("s1", SCORES, confidence=0.9),  # certainty (0.8 + 0.1 + 0.4) / 3 × 0.9 = 0.39
        garden("s2", [0.99, 0.99, 0.99], confidence=0.9),  # 0.88
        garden("s3", [0.5, 0.55, 0.45], confidence=1.0),  # 0.07
        garden("s4", [0.99, 0.99, 0.99], confidence=0.2),  # 0.20
    ]
    write_page(tmp_path / "page.html", pairs)
    return tmp_path / "page.html"


@pytest.fixture
def visit(browser, tmp_path):
    """Open files in one fresh browser profile. No page may raise or ask for anything else."""
    context = browser.new_context(offline=True, viewport={"width": 1366, "height": 768})
    context.set_default_timeout(20_000)
    opened, requests, errors = set(), set(), []
    context.on("request", lambda request: requests.add(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))

    def open_page(path, before="", address=""):
        page = context.new_page()
        page.add_init_script(before)
        opened.add(path.as_uri())
        page.goto(path.as_uri() + address)
        tab = Tab(page, tmp_path / "downloads")
        return tab if path.suffix == ".svg" else tab.ready()

    yield open_page
    context.close()
    assert not errors
    assert {url.partition("#")[0] for url in requests if not url.startswith("blob:")} == opened
