"""A class's pages through a real server, with 1,000 students and a million answers."""

import statistics
from functools import partial

import httpx2
from sqlalchemy import insert

from app.accounts.models import Learner
from app.classes.models import Member
from app.course.published import PublishedCourses
from tests.bench.records import study
from tests.bench.report import Row, timed
from tests.bench.scratch import scratch_site
from tests.sites import Server, login_for


def run(shelf, quick):
    students = 100 if quick else 1_000
    with scratch_site() as (settings, database):
        cookies = {"sullam_login": login_for(database, "benchmark", "instructor")}
        with (
            Server(settings.data_dir) as server,
            httpx2.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=60) as client,
        ):
            root = client.post("/en/studio/classes", data={"name": "All"}).headers["location"]
            enrol(database, students)
            views = {
                "misconceptions": "mistakes",
                "the hardest questions": "questions",
                "one page's questions": "questions?page=kneser-ney",
                "the mastery grid": "students",
                "results as CSV": "results.csv",
                "results as XLSX": "results.xlsx",
            }
            for name, path in views.items():
                results = [timed(partial(client.get, f"{root}/{path}")) for _ in range(7)]
                assert all(response.is_success for _, response in results)
                yield Row(
                    f"{name}, {students:,} students",
                    1000 * statistics.median(s for s, _ in results),
                    None,
                    500,
                    "ms",
                )


def enrol(database, students):
    """Every student has tried every question, and has 1,000 answers."""
    ids = range(100, 100 + students)
    members = [
        {"learner_id": i, "classroom_id": 1, "name": f"Student {i}", "student_number": str(i)} for i in ids
    ]
    with database.writing("benchmark") as session:
        session.execute(insert(Learner), [{"id": id_} for id_ in ids])
        session.execute(insert(Member), members)
    study(database, PublishedCourses(database).current(), ids, 1_000)
