"""Every way in which a release's site reaches the current code."""

import json
import lzma
import tarfile
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
import time_machine

from app.main import create_app
from tests.pages import HTMX
from tests.postgresql import running_postgresql
from tests.sites import sullam, with_course
from tests.upgrade.reading import browser, read

RELEASE = Path(__file__).with_name("dfd5bb6")
DATABASES = ("sqlite", "postgresql")
# The database that the release ran on, and the one that its backup is restored into, if it is.
WAYS = {f"{made}-in-place": (made, None) for made in DATABASES} | {
    f"{made}-backup-into-{into}": (made, into) for made in DATABASES for into in reversed(DATABASES)
}


@pytest.fixture(scope="module")
def cluster():
    with running_postgresql("fsync=off") as running:
        yield running


@pytest.fixture(scope="module", params=WAYS)
def stored(request, tmp_path_factory):
    """A data folder and a database that no server of the current code has opened yet."""
    made, into = WAYS[request.param]
    url = request.getfixturevalue("cluster").create() if (into or made) == "postgresql" else None
    place = SimpleNamespace(data_dir=tmp_path_factory.mktemp("upgrade") / "site", database_url=url)
    if into:
        restored = sullam(place, "restore", RELEASE / made / "backup.zip")
        assert restored.returncode == 0, restored.stderr
    else:
        with tarfile.open(RELEASE / made / "data.tar.xz") as archive:
            archive.extractall(place.data_dir, filter="data")
        if url:
            with psycopg.connect(url) as connection:
                connection.execute(lzma.decompress((RELEASE / made / "database.sql.xz").read_bytes()))
    place.record = json.loads((RELEASE / made / "record.json").read_text("utf-8"))
    return place


def at(moment):
    return time_machine.travel(datetime.fromisoformat(moment), tick=False)


class Upgraded:
    def __init__(self, stored):
        self.record, self.places = stored.record, stored.record["places"]
        with at(self.record["moment"]):
            self._app = create_app(with_course(stored.data_dir, stored.database_url))
            # All of it now, so that no test depends on what another has changed.
            self.seen = {name: self._read(name, pages) for name, pages in self.record["seen"].items()}
        self.reviews = {}
        for moment, people in self.record["reviews to come"].items():
            with at(moment):
                self.reviews[moment] = {name: read(self.browser(name), "/en/review/") for name in people}

    def browser(self, name=None):
        """With the cookies that the release gave that person."""
        return browser(self._app, self.record["cookies"][name] if name else None)

    def send(self, name, form):
        """A form that the release put on their screen."""
        response = self.browser(name).post(**self.record["forms"][form], headers=HTMX)
        assert response.is_success, response.text
        return response

    def _read(self, name, addresses):
        client = self.browser(name)
        return {address: read(client, address) for address in addresses}


@pytest.fixture(scope="module")
def upgraded(stored):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SULLAM_PRETRAIN", "0")  # or publishing would queue every demo's training
        return Upgraded(stored)


@pytest.fixture
def site(upgraded):
    """A minute after the release was stopped, whatever today's date is."""
    with at(upgraded.record["moment"]):
        yield upgraded
