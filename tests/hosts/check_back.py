"""Following a link from a page and pressing Back. Only a served page enters the browser's cache."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from cmwidget import ConfusionMatrixWidget
from tests.driver import CHROMIUM
from tests.web.visits import slider, two_models, type_in

pytestmark = pytest.mark.browser
SHOWN = """() => ({
    controls: [...document.querySelectorAll("input, select")].map((n) => [n.value, n.checked]),
    picture: document.querySelector("svg").textContent,
})"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("back")
    ConfusionMatrixWidget().to_html(folder / "counts.html")
    two_models().to_html(folder / "threshold.html")
    (folder / "next.html").write_text("<p>Next")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("is_cached", [True, False], ids=["cached", "loaded again"])
def test_the_controls_agree_with_the_picture(browser, address, is_cached):
    kept = ["--disable-back-forward-cache"] if is_cached else []
    with browser.browser_type.launch(executable_path=CHROMIUM, ignore_default_args=kept) as own:
        page = own.new_page()
        for name, control in ("counts", "tp"), ("threshold", "cost"):
            page.goto(f"{address}/{name}.html")
            fresh = page.evaluate(SHOWN)
            type_in(page, control, "20")
            slider(page, control).press("ArrowRight")
            page.get_by_role("combobox", name="Explain").select_option("f1")
            page.locator(".cmw-lock, .cmw-model label").last.click()
            used = page.evaluate(SHOWN)
            page.goto(f"{address}/next.html")
            page.go_back(wait_until="commit")  # a cached page does not load again
            page.wait_for_function("document.readyState === 'complete'")
            page.wait_for_timeout(1000)  # a browser restores its forms some time after loading
            assert page.evaluate(SHOWN) == (used if is_cached else fresh)
