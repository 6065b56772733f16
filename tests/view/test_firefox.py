"""One round of work in Firefox. Playwright cannot drive Debian's build, but Marionette can."""

import shutil

import pytest
from view_pages import SCORES, garden, read

from spacy_treealign.view import write_page


@pytest.fixture
def firefox(tmp_path):
    marionette = pytest.importorskip("marionette_driver.marionette")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("firefox is not on PATH")
    preferences = {
        "network.dns.disabled": True,
        "browser.download.folderList": 2,
        "browser.download.dir": str(tmp_path),
    }
    client = marionette.Marionette(
        bin=program,
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=preferences,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
    )
    client.start_session()
    yield client
    client.quit(in_app=False)
    client.cleanup()


def test_correcting_finding_and_saving(firefox, tmp_path):
    from marionette_driver import Wait

    def find(selector):
        return firefox.find_element("css selector", selector)

    def until(condition):
        Wait(firefox, timeout=30).until(lambda _: condition())

    page, pairs = tmp_path / "page.html", [garden(f"s{number}", SCORES) for number in (1, 2, 3)]
    write_page(page, pairs[:2])
    firefox.navigate(page.as_uri())
    until(lambda: find("#facts").text)
    for side in (0, 1):
        find(f'.node[data-side="{side}"][data-id="s1_1"] text:last-child').click()
    find("#canvas").send_keys("favjd")

    write_page(page, pairs)
    firefox.refresh()
    until(lambda: find("#done").text == "1 reviewed")
    find("#search").send_keys("s3\ue007")  # and Enter
    assert firefox.get_url().endswith("#3") and find("#cells").is_displayed()
    firefox.go_back()
    until(lambda: find("#facts").text.startswith("s2"))
    find("[data-do=save]").click()
    saved = tmp_path / "page.corrected.xml"
    until(lambda: saved.exists() and saved.read_text("utf-8").endswith("</treealign>\n"))
    first, second, _ = read(saved)
    assert first["reviewed"] and first["links"]["s1_1", "s1_1"] == ("fuzzy", None, {})
    assert [note[:2] for note in second["notes"]] == [("s2_2", "s2_2")]
