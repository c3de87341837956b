import pytest

from tests.web.visits import visiting


@pytest.fixture
def visit(browser, tmp_path):
    with visiting(browser, tmp_path) as open_page:
        yield open_page
