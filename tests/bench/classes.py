"""A class's pages through a real server, with 1,000 students and a million attempts."""

import random
import statistics
from functools import partial

import httpx2
from sqlalchemy import insert, text

from app.accounts.models import Learner
from app.classes.models import Member
from app.core.clock import now
from app.course.published import PublishedCourses
from app.study.items import study_items
from app.study.mistakes import misconceptions
from app.study.models import Memory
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
    """Every student has tried every question and exercise, and has 1,000 attempts."""
    course, chance, moment = PublishedCourses(database).current(), random.Random(0), now()
    ids, slips = range(100, 100 + students), list(misconceptions(course))
    times = dict.fromkeys(("due", "first_seen_at", "reviewed_at"), moment) | {
        "fsrs": {"padding": "x" * 180},
        "occasion": "x",
    }
    keys = [key for key, item in study_items(course).items() if not item.is_card]
    with database.writing() as session:
        session.execute(insert(Learner), [{"id": id_} for id_ in ids])
        session.execute(
            insert(Member),
            [
                {"learner_id": i, "classroom_id": 1, "name": f"Student {i}", "student_number": str(i)}
                for i in ids
            ],
        )
        for id_ in ids:
            scores = ((key, chance.randrange(2)) for key in keys)
            rows = [
                times
                | {
                    "learner_id": id_,
                    "key": key,
                    "first_score": score,
                    "last_score": score,
                    "best_score": score,
                    "first_picked": "a",
                    "first_misconception": None if score else chance.choice(slips),
                }
                for key, score in scores
            ]
            session.connection().execute(insert(Memory.__table__), rows)
        session.execute(
            text(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000) "
                "INSERT INTO attempt (learner_id, response, language, idempotency_key, created_at) "
                "SELECT learner_id, '{}', 'en', i, joined_at FROM member, n"
            )
        )
