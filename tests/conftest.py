import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    from tests.driver import CHROMIUM, chromium

    expect.set_options(timeout=60_000)  # only a failure waits so long; a busy machine is none
    if not CHROMIUM:
        reason = "Chromium is not on PATH; install it to run the browser tests"
        (pytest.fail if os.environ.get("CMWIDGET_REQUIRE_BROWSER") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    from tests.driver import jupyterlab

    with jupyterlab(browser, tmp_path_factory.mktemp("lab")) as running:
        yield running
