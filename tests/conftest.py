import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

import app.cli  # noqa: F401 (caps BLAS threads before NumPy loads, as the server does)
from app.core.settings import Settings
from tests.sites import build, copy_of, skip_outside_ci, with_course

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Slow is whatever needs a browser, PostgreSQL, the network or an earlier release's site."""
    for item in items:
        database = item.callspec.params.get("new_database") if hasattr(item, "callspec") else None
        needs_more = {"browser", "postgresql"} & {*item.fixturenames, database}
        if needs_more or item.get_closest_marker("hub") or item.path.parent.name == "upgrade":
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("SULLAM_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def shared():
    """Reference values and public data sets, kept beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        skip_outside_ci("the reference data is not in ../shared")
    return folder


@pytest.fixture
def offline_settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", offline=True)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """`made_once(name, make)` calls `make(folder)` in one test process, and gives each its settings."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def get(name, make):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.made").exists():
                make(base / name)
                (base / f"{name}.made").touch()
        return Settings(data_dir=base / name, offline=True)

    return get


@pytest.fixture(scope="session")
def course_settings(made_once):
    """A migrated data folder with the shipped course. Tests that write take a copy."""
    return made_once("course", with_course)


@pytest.fixture(scope="session")
def sotu_settings(made_once, course_settings):
    return made_once(
        "sotu", lambda folder: build(copy_of(course_settings, folder), "sotu", "sotu-passages", "sotu-eras")
    )
