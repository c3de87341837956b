import pytest


@pytest.fixture
def visit(browser, tmp_path):
    """Open HTML from a file, and afterwards check that it asked for nothing and raised nothing."""
    path, pages, incidents = tmp_path / "page.html", [], []

    def open_page(html, **options):
        path.write_text(html, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.on("request", lambda r: r.url == path.as_uri() or incidents.append(r.url))
        page.on("pageerror", lambda error: incidents.append(error))
        page.on("dialog", lambda dialog: incidents.append(dialog.dismiss()))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert incidents == []
