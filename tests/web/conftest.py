import pytest

from tests.web.visits import visiting


@pytest.fixture
def visit(browser, tmp_path):
    with visiting(browser, tmp_path) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def shared_tab(browser):
    with browser.new_page() as tab:
        yield tab


@pytest.fixture
def tab(shared_tab):
    """Quicker than a visit, for tests that only look. It is 900 pixels wide."""
    errors = []
    shared_tab.set_viewport_size({"width": 900, "height": 700})
    shared_tab.on("pageerror", note := lambda error: errors.append(error))
    yield shared_tab
    shared_tab.remove_listener("pageerror", note)
    assert errors == []
