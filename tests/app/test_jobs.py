import subprocess
import sys
import time
from contextlib import suppress

import pytest
from filelock import FileLock
from sqlalchemy import update

from app.core.clock import now
from app.core.errors import Problem, TooMany
from app.core.translations import Message
from app.data.catalogue import shipped_data_sets
from app.data.jobs import job_key, request_build, status_of
from app.data.library import Library
from app.jobs import queue as queue_module
from app.jobs.models import Job
from app.jobs.queue import MAX_RUNS, PRESUMED_DEAD, JobQueue
from app.jobs.runner import Runner
from tests.sites import environment_of

# The real job process, but for its fonts and mending, which would keep the test waiting.
WORKER = """
import app.worker
app.worker.prepare_fonts = app.worker.BuildRepair.mend = lambda *_: 0
app.worker.main()
"""


class Killed(BaseException):
    """Leaves a job's row as the death of its process would."""


def die(progress):
    progress(Message("Working"), 0.5)
    raise Killed


class Workshop:
    """A queue and its runner in one process. A job records its key, then calls `work`."""

    def __init__(self, settings, database):
        self.queue = JobQueue(settings, database)
        self.runner = Runner(self.queue, {"test": self._handle})
        self.started, self.work = [], lambda progress: None

    def submit(self, key, priority=0):
        self.queue.submit(key, "test", {"key": key}, priority)

    def drain(self):
        with suppress(Killed):
            self.runner.drain()

    def state(self, key):
        return self.queue.find(key).state

    def let_heartbeats_lapse(self):
        with self.queue.database.writing() as session:
            session.execute(update(Job).values(heartbeat_at=now() - 2 * PRESUMED_DEAD))

    def _handle(self, arguments, progress):
        self.started.append(arguments["key"])
        self.work(progress)


@pytest.fixture
def shop(empty_settings, database):
    return Workshop(empty_settings, database)


def test_asking_again_for_waiting_or_running_work_gives_one_job(shop):
    shop.work = lambda progress: shop.submit("a")
    shop.submit("a")
    shop.submit("a")
    assert shop.queue.lanes[0].waiting() == 1
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "done")


def test_finished_work_can_be_asked_for_again(shop):
    for _ in range(MAX_RUNS + 1):
        shop.submit("a")
        shop.drain()
    assert (len(shop.started), shop.queue.find("a").runs) == (MAX_RUNS + 1, 1)


def test_a_second_delivery_does_nothing(shop):
    shop.submit("a")
    shop.runner.run("a")
    shop.drain()
    assert shop.started == ["a"]


def test_the_queue_is_bounded(shop, monkeypatch):
    monkeypatch.setattr(queue_module, "MAX_WAITING", 2)
    for key in "aba":
        shop.submit(key)
    with pytest.raises(TooMany):
        shop.submit("c")
    assert shop.queue.find("c") is None
    shop.drain()
    shop.submit("c")
    assert shop.state("c") == "queued"


def test_higher_priority_goes_first_and_then_the_oldest(shop):
    for key, priority in [("low", -1), ("first", 0), ("second", 0), ("urgent", 5)]:
        shop.submit(key, priority)
    shop.drain()
    assert shop.started == ["urgent", "first", "second", "low"]


def test_other_work_goes_ahead_of_data_builds(shop):
    request_build(shop.queue, "sotu")
    shop.submit("training")
    assert list(iter(shop.queue.lanes[0].take, None)) == ["training", job_key("sotu")]


def test_a_cancelled_job_never_starts(shop):
    shop.submit("a")
    shop.queue.cancel("a")
    shop.queue.cancel("unknown")
    shop.drain()
    assert (shop.started, shop.state("a")) == ([], "cancelled")


@pytest.mark.parametrize(("asked_again", "state"), [(False, "cancelled"), (True, "done")])
def test_a_running_job_stops_at_its_next_report_unless_it_is_wanted_again(shop, asked_again, state):
    def work(progress):
        shop.queue.cancel("a")
        if asked_again:
            shop.submit("a")
        progress(Message("Working"), 0.5)

    shop.work = work
    shop.submit("a")
    shop.drain()
    assert shop.state("a") == state


def test_a_new_stage_is_shown_however_soon_it_comes(shop):
    seen = []

    def work(progress):
        for stage, share in [("Reading", 0.1), ("Counting", 0.2)]:
            progress(Message(stage), share)
            job = shop.queue.find("a")
            seen.append((job.stage["text"], job.progress))

    shop.work = work
    shop.submit("a")
    shop.drain()
    assert seen == [("Reading", 0.1), ("Counting", 0.2)]


@pytest.mark.parametrize(
    ("error", "shown"),
    [
        (Problem("No word %(word)s.", word="zebra"), "No word zebra."),
        (KeyError("private"), "Something went wrong. The server's log has the details."),
    ],
)
def test_a_failure_is_recorded_and_the_next_job_runs(shop, error, shown):
    def work(progress):
        raise error

    shop.work = work
    shop.submit("a")
    shop.submit("b")
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a", "b"], "failed")
    assert Message.from_json(shop.queue.find("a").stage).plain() == shown


def test_a_job_runs_again_only_once_its_heartbeat_has_stopped(shop):
    shop.work = die
    shop.submit("a")
    shop.drain()
    shop.work = lambda progress: None
    shop.runner.beat()
    shop.drain()
    assert shop.started == ["a"]

    shop.let_heartbeats_lapse()
    shop.runner.beat()
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a", "a"], "done")


def test_a_long_job_is_kept_alive_by_its_heartbeat(shop):
    shop.work = lambda progress: (shop.let_heartbeats_lapse(), shop.runner.beat())
    shop.submit("a")
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "done")


def test_a_delivery_that_was_lost_is_made_again(shop):
    shop.submit("a")
    shop.queue.lanes[0].take()
    shop.runner.beat()
    shop.drain()
    assert shop.state("a") == "done"


def test_a_job_that_keeps_killing_its_process_is_given_up(shop):
    shop.work = die
    shop.submit("a")
    for _ in range(MAX_RUNS + 2):
        shop.drain()
        shop.let_heartbeats_lapse()
        shop.runner.beat()
    assert (len(shop.started), shop.state("a")) == (MAX_RUNS, "failed")
    assert "interrupted again and again" in shop.queue.find("a").stage["text"]


def test_a_cancelled_job_is_not_revived_by_a_crash(shop):
    shop.work = die
    shop.submit("a")
    shop.drain()
    shop.queue.cancel("a")
    shop.let_heartbeats_lapse()
    shop.runner.beat()
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "cancelled")


def test_a_build_whose_process_died_is_not_shown_as_building(shop, empty_settings):
    shop.work = die
    shop.submit(job_key("sotu"))
    shop.drain()
    about = (shipped_data_sets()["sotu"], empty_settings, Library(empty_settings).shelf(), shop.queue)
    assert (status_of(*about).state, status_of(*about).progress) == ("building", 0.5)
    shop.let_heartbeats_lapse()
    assert status_of(*about).state == "queued"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot catch a termination")
@pytest.mark.parametrize(
    "stop", [lambda it: it.stdin.close(), subprocess.Popen.terminate], ids=["stdin", "term"]
)
def test_a_stopped_job_process_hands_its_work_back(shop, empty_settings, stop):
    request_build(shop.queue, "sotu")
    environment = environment_of(empty_settings.data_dir, SULLAM_DATABASE_URL=empty_settings.database_url)
    with (
        FileLock(empty_settings.lock_file("data-sotu")),  # keeps the build waiting
        subprocess.Popen([sys.executable, "-c", WORKER], stdin=subprocess.PIPE, env=environment) as worker,
    ):
        deadline = time.monotonic() + 300
        while not shop.queue.find(job_key("sotu")).stage:
            assert worker.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)
        stop(worker)
        assert worker.wait(300) == 0
    job = shop.queue.find(job_key("sotu"))
    assert (job.state, job.runs, shop.queue.lanes[0].waiting()) == ("queued", 0, 1)
