"""Jobs as the first release stored them."""

from datetime import UTC, datetime
from io import BytesIO

import sqlalchemy as sa

from app.accounts.identity import Identity, token_hash
from app.cli.setup import ready_database
from app.course.published import PublishedCourses
from app.data.build import describe_upload
from app.data.incoming import put_aside
from app.data.library import Library
from app.db.database import Database
from app.db.migrations import upgrade
from app.demos.training.requests import forget_trainings
from app.jobs.queue import JobQueue
from app.worker import handlers
from tests.jobs import run_jobs


def test_those_that_were_waiting_or_running_are_run(empty_settings):
    def upload(name):
        data_set = describe_upload(name, "corpus", "en", tokenized=False).model_dump(mode="json")
        return {"data_set": data_set, "file": put_aside(empty_settings, BytesIO(b"The cat sat. A dog sat."))}

    training = {"demo": "glove", "values": {"text": "a b c d e f\n" * 30}, "language": "en"}
    training["asker"] = token_hash("a guest's token")
    rows = [
        ("data:waiting", "upload", upload("waiting"), "queued", False),
        ("data:running", "upload", upload("running"), "running", False),
        ("training:waiting", "training", training, "queued", False),
        ("training:stopping", "training", training, "running", True),
        ("training:ended", "training", training, "done", False),
    ]
    same = {"priority": 0, "progress": 0, "runs": 1, "queued_at": datetime(2026, 1, 1, tzinfo=UTC)}
    engine = Database(empty_settings).engine
    with engine.begin() as connection:
        upgrade(connection, "0006")
        job = sa.Table("job", sa.MetaData(), autoload_with=connection)
        names = ("key", "kind", "arguments", "state", "cancel_requested")
        connection.execute(job.insert(), [same | dict(zip(names, row, strict=True)) for row in rows])
    engine.dispose()

    queue = JobQueue(empty_settings, ready_database(empty_settings))
    queue.recover()
    run_jobs(queue, **handlers(queue, PublishedCourses(queue.database)))
    assert {job.key: (job.state, job.arguments) for job in queue.find_all()} == {
        key: ("done", {}) for key in ("data:waiting", "data:running", "training:waiting")
    }
    shelf = Library(empty_settings).shelf()
    assert all(shelf.is_ready(shelf.data_sets[name]) for name in ("waiting", "running"))
    assert list(empty_settings.folder("trained").glob("*/[0-9]*"))
    forget_trainings(queue, Identity("a guest's token"))
    assert not any(empty_settings.folder("trained").iterdir())
