"""A thousand signed-in students for five minutes, each acting about every 5 s. Locust shares the machine.

Each has already tried a third of the course. The server starts cold, on SQLite.
"""

import csv
import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from sqlalchemy import func, select

from app.assessment.models import Answer
from app.course.published import PublishedCourses
from app.db.base import Installation
from app.demos.running import run_demo
from tests.bench.inputs import answer_form, chance, demo_form, demos_with_data, search_words
from tests.bench.records import study
from tests.bench.report import Row
from tests.bench.scratch import anonymous_megabytes, scratch_site
from tests.sites import Server, login_for

STUDENTS, EARLIER_ANSWERS = 1_000, 150


def run(shelf, quick):
    for workers in ("1", "2"):
        yield from _with_workers(shelf, workers, 60 if quick else 300)


def _with_workers(shelf, workers, seconds):
    with scratch_site() as (settings, database):
        folder = settings.data_dir.parent
        (folder / "plan.json").write_text(json.dumps(_plan(shelf, database, STUDENTS * seconds // 22)))
        with Server(settings.data_dir, "--workers", workers) as server:
            memory = _locust(server, folder, seconds)
        with (folder / "result_stats.csv").open() as file:
            results = {row["Name"]: row for row in csv.DictReader(file)}
        with database.reading() as session:
            stored = session.scalar(select(func.count(Answer.id))) - STUDENTS * EARLIER_ANSWERS
    for name, row in results.items():
        note = f"{row['Request Count']} requests, {row['Failure Count']} errors"
        note += f"; median {row['50%']} ms, 99th {row['99%']} ms"
        work = f"`--workers {workers}`: {'all requests' if name == 'Aggregated' else name}, 95th percentile"
        yield Row(work, float(row["95%"]), None, 200, "ms", note, quality_holds=row["Failure Count"] == "0")
    acknowledged = int(results["answer"]["Request Count"]) - int(results["answer"]["Failure Count"])
    yield Row(
        "acknowledged answers that are not stored",
        max(acknowledged - stored, 0),
        None,
        0,
        "",
        f"{stored} stored",
    )
    yield Row(
        "anonymous memory at the end",
        memory[-1],
        unit="MB",
        note=f"each minute: {', '.join(f'{m:.0f}' for m in memory)}",
    )


def _plan(shelf, database, how_many):
    course = PublishedCourses(database).current()
    logins = [login_for(database, f"student {number}", "student") for number in range(STUDENTS)]
    questions = list(course.questions.values())
    study(database, course, range(1, STUDENTS + 1), EARLIER_ANSWERS)
    with database.reading() as session:
        secret = session.get_one(Installation, 1).secret
    return {
        "logins": logins,
        "pages": [page.url("en")[3:] for page in course.pages.values()],
        "demos": list(_demo_requests(shelf, how_many)),
        "answers": [
            (f"/quiz/{it.id}", answer_form(it, secret)) for it in chance.choices(questions, k=how_many)
        ],
        "searches": [f"/{own}/search?{urlencode({'q': q, 'brief': 1})}" for own, q in search_words(course)],
    }


def _demo_requests(shelf, how_many):
    """Only inputs that the demo takes, so that any refusal is an error."""
    choices = list(demos_with_data(shelf))
    while how_many:
        demo, data_set, language = chance.choice(choices)
        form = demo_form(shelf, demo, data_set, language)
        if run_demo(demo, form, language, shelf).problem is None:
            how_many -= 1
            yield f"/{language}/lab/{demo.name}", form


def _locust(server, folder, seconds):
    """Returns the server's memory at the end of each minute."""
    command = [
        sys.executable,
        "-m",
        "locust",
        "-f",
        Path(__file__).with_name("locustfile.py"),
        "-H",
        server.url,
    ]
    options = f"--headless --only-summary -u {STUDENTS} -r 25 -t {seconds}s --stop-timeout 10 --csv result"
    environment, memory = os.environ | {"PLAN": "plan.json"}, []
    with subprocess.Popen(
        [*command, *options.split(), "-L", "ERROR", "--logfile", "locust.log"],
        cwd=folder,
        env=environment,
        stderr=subprocess.DEVNULL,
    ) as locust:
        while locust.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                locust.wait(59)
                break
            memory.append(anonymous_megabytes(server))
    return memory
