import errno
import json
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from filelock import FileLock

from app.core.errors import Problem, TooMany
from app.core.translations import Message
from app.data.catalogue import shipped_data_sets
from app.data.jobs import job_key, request_build, status_of
from app.data.library import Library
from app.jobs import queue as queue_module
from app.jobs.process import MAKING_WAY
from app.jobs.queue import MAX_CRASHES, JobQueue
from app.jobs.runner import Runner
from tests.jobs import drain, waiting
from tests.sites import environment_of, wait_until

# The real job process, but for its fonts and repairs, which would keep the test waiting.
WORKER = """
import app.worker
app.worker.prepare_fonts = app.worker.BuildRepair.repair = lambda *_: 0
%s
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
        Runner(self.queue, {"test": self._handle})
        self.started, self.work = [], lambda progress: None

    def submit(self, key, priority=0, queue="builds", requester=""):
        self.queue.submit(key, "test", {"key": key}, queue, priority, requester)

    def drain(self):
        with suppress(Killed):
            drain(self.queue)

    def state(self, key):
        return self.queue.find(key).state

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
    assert waiting(shop.queue, "builds") == ["a"]
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "done")


def test_finished_work_can_be_asked_for_again(shop):
    for _ in range(MAX_CRASHES + 1):
        shop.submit("a")
        shop.drain()
    assert (len(shop.started), shop.state("a")) == (MAX_CRASHES + 1, "done")


def test_work_that_is_cancelled_and_asked_for_again_runs_once_at_its_new_place(shop):
    shop.submit("a")
    shop.queue.cancel("a")
    shop.submit("b")
    shop.submit("a")
    shop.drain()
    assert shop.started == ["b", "a"]


def test_a_message_is_json(shop):
    shop.submit("a")
    [message] = shop.queue.tasks["builds"].huey.storage.enqueued_items()
    assert json.loads(message)["value"]["args"] == ["a", "test", {"key": "a"}]


def test_the_queue_is_bounded(shop, monkeypatch):
    monkeypatch.setattr(queue_module, "MAX_WAITING", 2)
    for key in "aba":
        shop.submit(key)
    with pytest.raises(TooMany):
        shop.submit("c")
    assert shop.queue.find("c") is None
    shop.submit("d", queue="uploads")
    shop.drain()
    shop.submit("c")
    assert shop.state("c") == "queued"


def test_higher_priority_goes_first_and_then_the_oldest(shop):
    for key, priority in [("low", -1), ("first", 0), ("second", 0), ("urgent", 5)]:
        shop.submit(key, priority)
    shop.drain()
    assert shop.started == ["urgent", "first", "second", "low"]


def test_a_cancelled_job_never_starts(shop):
    shop.submit("a")
    shop.queue.cancel("a")
    shop.queue.cancel("unknown")
    shop.drain()
    assert (shop.started, shop.state("a")) == ([], "cancelled")


@pytest.mark.parametrize(("leaving", "state"), [("x", "done"), ("xz", "done"), ("xy", "cancelled")])
def test_a_running_job_stops_at_its_next_report_once_nobody_wants_it(shop, leaving, state):
    ended = []

    def work(progress):
        for requester in leaving:
            shop.queue.cancel("a", requester)
        progress(Message("Working"), 0.5)
        ended.append(True)

    shop.work = work
    for requester in "xyx":
        shop.submit("a", requester=requester)
    shop.drain()
    assert (shop.state("a"), bool(ended)) == (state, state == "done")


def test_a_running_job_that_is_cancelled_and_asked_for_again_gives_way_to_a_new_run(shop):
    ended = []

    def work(progress):
        if len(shop.started) == 1:
            shop.queue.cancel("a")
            shop.submit("a")
        progress(Message("Working"), 0.5)
        ended.append(len(shop.started))

    shop.work = work
    shop.submit("a")
    shop.drain()
    assert (ended, shop.state("a")) == ([2], "done")


@pytest.mark.parametrize(("outages", "state"), [(2, "done"), (3, "failed")])
def test_a_job_that_meets_an_outage_is_tried_three_times(shop, caplog, outages, state):
    def work(progress):
        if len(shop.started) <= outages:
            raise OSError(errno.ENOSPC, "No space left on device")

    shop.work = work
    shop.submit("a")
    shop.drain()
    assert (len(shop.started), shop.state("a")) == (3, state)
    assert "Traceback" not in caplog.text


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


def test_a_job_whose_process_died_runs_again(shop):
    shop.work = die
    shop.submit("a")
    shop.drain()
    shop.work = lambda progress: None
    shop.queue.recover()
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a", "a"], "done")


def test_a_job_whose_process_lives_is_left_alone(shop):
    shop.work = lambda progress: shop.queue.recover()
    shop.submit("a")
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "done")
    assert not list(shop.queue.settings.folder("locks").glob("task-*"))


def test_a_delivery_that_was_lost_is_made_again(shop):
    shop.submit("a")
    shop.submit("b")
    shop.queue.tasks["builds"].huey.dequeue()
    for _ in range(MAX_CRASHES):
        shop.queue.recover()
    assert waiting(shop.queue, "builds") == ["b", "a"]
    shop.drain()
    assert shop.state("a") == "done"


def test_a_new_start_forgives_earlier_crashes(shop):
    shop.work = die
    shop.submit("a")
    for _ in range(MAX_CRASHES + 1):
        shop.drain()
        shop.queue.forgive_crashes()
        shop.queue.recover()
    assert (len(shop.started), shop.state("a")) == (MAX_CRASHES + 1, "queued")


def test_a_job_that_keeps_killing_its_process_is_given_up(shop):
    shop.work = die
    shop.submit("a")
    for _ in range(MAX_CRASHES + 2):
        shop.drain()
        shop.queue.recover()
    assert (len(shop.started), shop.state("a")) == (MAX_CRASHES, "failed")
    assert "interrupted again and again" in shop.queue.find("a").stage["text"]


def test_a_cancelled_job_is_not_revived_by_a_crash(shop):
    shop.work = die
    shop.submit("a")
    shop.drain()
    shop.queue.cancel("a")
    shop.queue.recover()
    shop.drain()
    assert (shop.started, shop.state("a")) == (["a"], "cancelled")


def test_a_build_whose_process_died_is_not_shown_as_building(shop, empty_settings):
    about = (shipped_data_sets()["sotu"], empty_settings, Library(empty_settings).shelf(), shop.queue)
    seen = []

    def work(progress):
        progress(Message("Working"), 0.5)
        seen.append(status_of(*about))
        raise Killed

    shop.work = work
    shop.submit(job_key("sotu"))
    shop.drain()
    assert (seen[0].state, seen[0].progress, status_of(*about).state) == ("building", 0.5, "queued")


@contextmanager
def job_process(settings, change=""):
    environment = environment_of(settings.data_dir, SULLAM_DATABASE_URL=settings.database_url)
    command = [sys.executable, "-c", WORKER % change]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment) as process:
        yield process


@pytest.mark.parametrize(
    "stop",
    [lambda it: it.stdin.close(), subprocess.Popen.terminate, subprocess.Popen.kill],
    ids=["stdin", "term", "kill"],
)
def test_the_work_of_a_job_process_is_taken_up_as_soon_as_it_ends(shop, empty_settings, stop):
    request_build(shop.queue, "sotu")
    with FileLock(empty_settings.lock_file("data-sotu")), job_process(empty_settings) as process:
        wait_until(lambda: shop.queue.find(job_key("sotu")).stage)  # the lock keeps the build waiting
        shop.queue.recover()
        assert shop.state(job_key("sotu")) == "running"
        stop(process)
        process.wait(300)
    shop.queue.recover()
    assert shop.state(job_key("sotu")) == "queued"
    assert waiting(shop.queue, "builds").count(job_key("sotu")) == 1


def test_an_idle_job_process_that_has_grown_makes_way_for_a_new_one(shop, empty_settings):
    request_build(shop.queue, "unknown")
    change = "app.worker._MOST_IDLE_BYTES = app.worker._SECONDS_TO_LINGER = 0"
    with job_process(empty_settings, change) as process:
        assert process.wait(120) == MAKING_WAY
    assert shop.state(job_key("unknown")) == "failed"
