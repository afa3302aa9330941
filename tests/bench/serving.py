"""A real server over loopback: its start, what a visit transfers, pages a second (with wrk), and answers."""

import re
import shutil
import statistics
import subprocess
from functools import partial

from app.course.published import PublishedCourses
from app.db.base import Installation
from app.web.fonts import SOURCES
from tests.bench.bare import bare_server
from tests.bench.inputs import answer_form, chance
from tests.bench.report import Row, timed
from tests.bench.scratch import scratch_site
from tests.pages import HTMX, KNESER_NEY
from tests.sites import Server, login_for


def run(shelf, quick):
    with scratch_site() as (settings, database):
        with Server(settings.data_dir.with_name("empty")) as server:
            yield Row("first start, until it serves", server.seconds_to_start, target=5)
        for workers in ("1", "2"):
            starts = []
            for _ in range(5):
                with Server(settings.data_dir, "--workers", workers) as server:
                    starts.append(server.seconds_to_start)
            yield Row(
                f"a restart with data built, `--workers {workers}`", statistics.median(starts), target=2
            )
        course, login = PublishedCourses(database).current(), login_for(database, "a", "student")
        with Server(settings.data_dir) as server, server.client(login) as client:
            yield from _pages(client, course)
            yield from _answers(client, course, database)
            if shutil.which("wrk"):
                yield _pages_a_second(client, 2 if quick else 10)


def _pages(client, course):
    paths = [page.url(language) for page in course.pages.values() for language in ("en", "ar")]
    cold = [timed(partial(client.get, path)) for path in paths]
    yield Row(
        "a lecture page, first request after a start", 1000 * statistics.median(s for s, _ in cold), unit="ms"
    )
    warm = statistics.median(timed(partial(client.get, path))[0] for path in paths * 3)
    yield Row("a lecture page, again, compressed", 1000 * warm, unit="ms")
    heaviest = max((response for _, response in cold), key=lambda response: response.num_bytes_downloaded)
    names = {*re.findall(r'"(/static/[^"]+)"', heaviest.text), *(f"/static/fonts/{font}" for font in SOURCES)}
    parts = list(map(client.get, names))
    for visit, target, fetched in (
        ("a first", 500, parts),
        ("a repeat", None, [part for part in parts if "immutable" not in part.headers["cache-control"]]),
    ):
        sent = sum(response.num_bytes_downloaded for response in (heaviest, *fetched))
        note = f"the HTML and {len(fetched)} other files"
        yield Row(f"{visit} visit to the heaviest page", sent / 1000, None, target, "KB", note)


def _answers(client, course, database):
    with database.reading() as session:
        secret = session.get_one(Installation, 1).secret
    results = [
        timed(partial(client.post, f"/{language}/quiz/{it.id}", data=answer_form(it, secret), headers=HTMX))
        for it in course.questions.values()
        for language in [chance.choice(("en", "ar"))]
    ]
    assert all(response.is_success for _, response in results)
    median = 1000 * statistics.median(seconds for seconds, _ in results)
    yield Row("grading and storing an answer, over every question", median, None, 15, "ms")


def _pages_a_second(client, seconds):
    """For the student who has just answered every question, on 16 connections, three times in turn."""
    size = len(client.get(f"/en{KNESER_NEY}").content)
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in client.cookies.jar)

    def rate(url):
        command = ["wrk", "-t1", "-c16", f"-d{seconds}", "-H", f"Cookie: {cookies}", url]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert "Non-2xx" not in report
        return float(re.search(r"Requests/sec:\s+(\S+)", report)[1])

    with bare_server() as bare:
        rounds = [
            (rate(f"{client.base_url}/en{KNESER_NEY}"), rate(f"{bare.base_url}/{size}")) for _ in range(3)
        ]
    ours, limit = map(statistics.median, zip(*rounds, strict=True))
    note = f"{ours:,.0f} a second against a bare route's {limit:,.0f}; {size // 1000} KB, uncompressed"
    return Row("a lecture page, signed in, under wrk", 1000 / ours, 1000 / limit, None, "ms", note)
