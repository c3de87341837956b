import pytest

from tests.publishing.building import cmwidget


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Our course as a site. Building it runs every lesson, so the checks share one."""
    folder = tmp_path_factory.mktemp("site")
    result = cmwidget("site", "--out", folder)
    assert (result.returncode, result.stderr) == (0, "")
    return folder
