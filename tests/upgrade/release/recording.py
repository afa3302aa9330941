"""Fills a site on each database, saves it, and writes down what the release then shows each person."""

import json
import lzma
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import time_machine

from app.main import create_app
from tests.pages import HTMX
from tests.postgresql import running_postgresql
from tests.sites import PASSWORD, with_course
from tests.upgrade.reading import read
from tests.upgrade.release.story import SCHEDULE, Story, sullam

START = datetime(2026, 12, 1, 9, tzinfo=UTC)
REVIEWERS = ("student one", "الطالب الثاني", "guest who keeps up")
DAYS_AHEAD = (1, 2, 4, 8, 16, 32, 64)


def record(target, url=None, pg_dump=None):
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, time_machine.travel(START) as clock:
        folder = Path(scratch, "site")
        os.environ.update(
            SULLAM_DATA_DIR=str(folder),
            SULLAM_DATABASE_URL=url or "",
            SULLAM_OFFLINE="1",
            SULLAM_PRETRAIN="0",
        )
        app = create_app(with_course(folder, url))
        story = Story(app, clock, Path(scratch))
        story.tell()

        # Before anyone looks, since looking marks an abandoned exam and applies a corrected key.
        sullam("backup", target / "backup.zip")
        with tarfile.open(target / "data.tar.xz", "w:xz") as archive:
            # As a killed server leaves it: the latest writes are still in SQLite's log.
            archive.add(folder, ".", filter=lambda file: None if file.name.endswith("-shm") else file)
        if url:
            dump = subprocess.check_output([pg_dump, "--inserts", "--no-owner", url])
            statements = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump)  # only psql knows these
            (target / "database.sql.xz").write_bytes(lzma.compress(statements))

        moment = datetime.now(UTC).replace(microsecond=0) + timedelta(minutes=1)
        facts = {
            "moment": moment.isoformat(),
            "password": PASSWORD,
            "recovery codes": story.recovery_codes,
            "links": story.links,
            "places": story.places,
            "forms": story.forms,
            "cookies": {name: dict(person.client.cookies) for name, person in story.people.items()},
        }
        text = json.dumps(facts | shown(story, moment), ensure_ascii=False, indent=1)
        (target / "record.json").write_text(text + "\n", "utf-8")


def shown(story, moment):
    seen, typed, reviews = {}, {}, {}
    with time_machine.travel(moment, tick=False):
        for name, person in story.people.items():
            seen[name] = {address: read(person.client, address) for address in person.addresses}
            responses = [row["response"] for row in person.client.get(SCHEDULE).json()["attempt"]]
            typed[name] = [response["typed"] for response in responses if "typed" in response]
    for days in DAYS_AHEAD:
        with time_machine.travel(later := moment + timedelta(days), tick=False):
            reviews[later.isoformat()] = {
                name: read(story.people[name].client, "/en/review/") for name in REVIEWERS
            }
    with time_machine.travel(moment, tick=False):
        reviewer = story.people["student one"]
        reviewer.post(**story.forms["rating"], headers=HTMX)
        card = read(reviewer.client, SCHEDULE)["card.own-words.recap.type"]
    return {"seen": seen, "typed": typed, "reviews to come": reviews, "card once rated again": card}


if __name__ == "__main__":
    record(Path(sys.argv[1], "sqlite"))
    with running_postgresql("fsync=off") as cluster:
        record(Path(sys.argv[1], "postgresql"), cluster.create(), cluster._programs / "pg_dump")
