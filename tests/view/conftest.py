import pytest
from view_pages import Tab, launch


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Open files in one fresh browser profile. No page may raise or ask for anything else."""
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 800})
    context.set_default_timeout(20_000)
    opened, requests, errors = set(), set(), []
    context.on("request", lambda request: requests.add(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))

    def open_page(path, before=""):
        page = context.new_page()
        page.add_init_script(before)
        opened.add(path.as_uri())
        page.goto(path.as_uri())
        tab = Tab(page, tmp_path / "downloads")
        return tab if path.suffix == ".svg" else tab.ready()

    yield open_page
    context.close()
    assert not errors
    assert {url for url in requests if not url.startswith("blob:")} == opened
