"""Training through a real server: the wait for a first picture, and reading while a class trains."""

import shutil
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import httpx2

from app.core.settings import Settings
from app.demos.registry import demos
from tests.bench.report import Row, timed
from tests.pages import HTMX, KNESER_NEY, filled, soup
from tests.sites import Server, copy_of, wait_until

STUDENTS = 10
LONG_TRAINING = {"corpus": "sotu", "epochs": 20, "dimensions": 64, "window": 8, "negatives": 15}


def run(shelf, quick):
    with tempfile.TemporaryDirectory(dir=Settings().data_dir.parent) as scratch:
        folder = copy_of(Settings(), Path(scratch, "built")).data_dir
        for kept in (folder / "built").glob("trained~*"):
            shutil.rmtree(kept)
        with Server(folder) as server:
            with _student(server) as client:  # wait for the job process to start
                _first_picture(client, "word2vec", {"corpus": "teaching-en", "epochs": 1, "seed": 100})
            yield from _first_pictures(server, shelf, quick)
            yield from _beside_a_class(server, 20 if quick else 200)


def _student(server):
    return httpx2.Client(base_url=server.url, trust_env=False, timeout=60)


def _press(client, name, values, button=None):
    response = client.post(
        f"/en/lab/{name}", data={**values, **({button: 1} if button else {})}, headers=HTMX
    )
    assert response.is_success, (name, response.text)
    return response.text


def _first_picture(client, name, values):
    def has_picture():
        text = _press(client, name, values)
        assert "is-failed" not in text, name
        return "data-no-model" not in text

    client.get(f"/en/lab/{name}", params=values)
    seconds, _ = timed(lambda: _press(client, name, values, "_train") and wait_until(has_picture))
    _press(client, name, values, "_stop")
    time.sleep(0.5)  # for the job to notice
    return seconds


def _first_pictures(server, shelf, quick):
    """The first preset for each data set that is ready."""
    for demo in (demo for demo in demos().values() if demo.train):
        firsts = {preset.data_name: preset for preset in reversed(demo.presets)}
        ready = [
            preset
            for preset in demo.presets
            if preset is firsts[preset.data_name]
            and (not preset.data_name or shelf.is_ready(shelf.data_sets[preset.data_name]))
        ]
        for preset in ready[: 1 if quick else None]:
            with _student(server) as client:
                seconds = _first_picture(client, demo.name, preset.values)
            data = f" on `{preset.data_name}`" if preset.data_name else ""
            yield Row(f"`{demo.name}`{data}, from Train to the first picture", seconds, target=1)


def _beside_a_class(server, times):
    with _student(server) as reader:
        idle = _read_and_answer(reader, times)
        with _a_class_training(server):
            busy = _read_and_answer(reader, times)
    for work, alone, crowded in zip(("reading a page", "answering a question"), idle, busy, strict=True):
        yield Row(f"{work}, idle, median", alone, unit="ms")
        note = f"{crowded / alone:.1f}× the idle time"
        yield Row(f"{work} while {STUDENTS} students train, median", crowded, unit="ms", note=note)


def _read_and_answer(client, times):
    """The median milliseconds of each."""
    reading, answering = [], []
    for _ in range(times):
        seconds, page = timed(lambda: client.get(f"/en{KNESER_NEY}"))
        reading.append(seconds)
        form = soup(page).select_one("form:has([name=ticket]):has([name=typed])")
        sent = filled(form) | {"typed": "123"}
        seconds, answer = timed(partial(client.post, form["hx-post"], data=sent, headers=HTMX))
        assert answer.is_success
        answering.append(seconds)
    return [1000 * statistics.median(seconds) for seconds in (reading, answering)]


@contextmanager
def _a_class_training(server):
    """Each student has a training of their own, and asks for news as often as the page's script does."""
    over = threading.Event()

    def follow(client, values):
        pause = 0.25
        while not over.wait(pause):
            pause = 1 if "data-ahead" in _press(client, "word2vec", values) else 0.25

    with ExitStack() as stack, ThreadPoolExecutor(STUDENTS) as pool:
        students = [
            (stack.enter_context(_student(server)), LONG_TRAINING | {"seed": seed + 1})
            for seed in range(STUDENTS)
        ]
        for client, values in students:
            _press(client, "word2vec", values, "_train")
        following = [pool.submit(follow, *student) for student in students]
        try:
            yield
            assert "data-poll" in _press(students[-1][0], "word2vec", students[-1][1]), (
                "the class had finished"
            )
        finally:
            over.set()
        for future in following:
            future.result()
