"""One table of answers and one of marks, made from attempts, class submissions and exams' responses.

What needs the rules of marking, such as a running exam's answers, is left to app/studio/releases.py.
"""

import hashlib
import itertools
import json
from collections import Counter, defaultdict
from functools import cache

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    _create_tables()
    op.drop_index("ix_memory_results", "memory")
    with op.batch_alter_table("memory") as table:
        table.alter_column("key", new_column_name="subject")
        table.alter_column("first_score", server_default=None)
        table.alter_column("first_picked", server_default=None)
        table.add_column(sa.Column("misconceptions", sa.JSON))

    _Mover(op.get_bind()).move_everyone()

    results = ["learner_id", "course_id", "subject", "first_score", "last_score", "first_misconception"]
    op.create_index("ix_memory_results", "memory", [*results, "first_picked"])
    op.create_index("ix_answer_learner_id_subject", "answer", ["learner_id", "subject"])
    for column in ("revision_id", "exam_id", "assignment_id"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"ix_answer_{column}", "answer", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    op.drop_table("attempt")
    op.drop_table("submission")
    with op.batch_alter_table("exam") as table:
        table.drop_column("responses")
        table.drop_column("score")
    if op.get_bind().dialect.name == "postgresql":
        op.execute("SELECT setval(pg_get_serial_sequence('answer', 'id'), max(id)) FROM answer")
    op.execute("UPDATE installation SET shipped_digest = NULL")


def _create_tables() -> None:
    op.create_table(
        "answer",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learner.id", ondelete="CASCADE"), nullable=False),
        sa.Column("course_id", sa.Integer, sa.ForeignKey("course.id"), nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("revision_id", sa.Integer, sa.ForeignKey("revision.id")),
        sa.Column("exercise_version", sa.Integer),
        sa.Column("exercise_seed", sa.Integer),
        sa.Column("place", sa.String, nullable=False),
        sa.Column("exam_id", sa.String, sa.ForeignKey("exam.id", ondelete="CASCADE")),
        sa.Column("assignment_id", sa.Integer, sa.ForeignKey("assignment.id")),
        sa.Column("student_number", sa.String),
        sa.Column("occasion", sa.String, nullable=False),
        sa.Column("try_number", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("response", sa.JSON, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("carried_schedule", sa.JSON),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "mark",
        sa.Column("answer_id", sa.Integer, sa.ForeignKey("answer.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("marked_by", sa.String, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("picked", sa.String, nullable=False),
        sa.Column("misconception", sa.String),
        sa.Column("comment", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "correction",
        sa.Column("revision_id", sa.Integer, sa.ForeignKey("revision.id"), primary_key=True),
        sa.Column("key_revision_id", sa.Integer, sa.ForeignKey("revision.id")),
        sa.Column("is_final", sa.Boolean, nullable=False),
    )


_ANSWER_DEFAULTS = {"course_id": 1, "place": "page", "try_number": 1, "hints": 0, "language": "en"}


class _Mover:
    """A learner at a time. An answer is a dict of its columns, with those of its mark under "mark"."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection, self.ids = connection, itertools.count(1)
        self.tables = sa.MetaData()
        self.tables.reflect(connection, only=["answer", "mark", "attempt", "submission", "exam", "memory"])
        for name, column in (("answer", "carried_schedule"), ("memory", "misconceptions")):
            self.tables.tables[name].c[column].type = sa.JSON(none_as_null=True)
        self.is_written = cache(self._is_written)
        edited = (
            "SELECT item_id FROM revision WHERE published_at IS NOT NULL GROUP BY item_id HAVING count(*) > 1"
        )
        self.edited = {f"question.{item_id}" for item_id in connection.scalars(sa.text(edited))}

    def move_everyone(self) -> None:
        for learner_id in self.connection.scalars(sa.text("SELECT id FROM learner ORDER BY id")).all():
            self._move(learner_id)

    def _move(self, learner_id: int) -> None:
        attempts = {row.idempotency_key: self._from_attempt(row) for row in self._rows("attempt", learner_id)}
        answers = list(attempts.values())
        for exam in self._rows("exam", learner_id):
            answers += self._from_exam(exam, attempts)
        marked = defaultdict(list)
        for answer in answers:
            if answer["mark"]:
                marked[answer["subject"]].append(answer)
        memories = []
        for memory in self._rows("memory", learner_id):
            if not marked[memory.subject]:
                answers.append(stand_in := self._from_memory(memory))
                marked[memory.subject].append(stand_in)
            memories.append(self._carry(memory, marked[memory.subject]))
        answers += map(self._from_submission, self._rows("submission", learner_id))
        self._write(learner_id, answers, memories)

    def _from_attempt(self, row: sa.Row) -> dict:
        response, is_written = dict(row.response), row.revision_id and self.is_written(row.revision_id)
        picked = response.pop("chosen", ()) if is_written else response.get("chosen", ())
        return {
            "subject": f"question.{row.question_id}"
            if row.question_id
            else f"exercise.{row.exercise_family}",
            "revision_id": row.revision_id,
            "exercise_version": row.exercise_version,
            "exercise_seed": row.exercise_seed,
            "occasion": f"{row.id:x}",  # it was not kept; `_carry` finds the latest one
            "response": response,
            "language": row.language,
            "created_at": row.created_at,
            "mark": _mark("student" if is_written else "key", row.score, " ".join(picked), row.misconception),
        }

    def _from_exam(self, exam: sa.Row, attempts: dict[str, dict]) -> list[dict]:
        """A finished exam's responses are among the attempts already, under a hash of what was given."""
        found = []
        for subject, response in exam.responses.items():
            ticket, is_question = exam.paper[subject]["ticket"], subject.startswith("question.")
            whole = {"typed": "", "chosen": [], "matches": {}} | response
            given = (
                json.dumps(whole, separators=(",", ":"), ensure_ascii=False)
                if is_question
                else whole["typed"]
            )
            in_exam = {"place": "exam", "exam_id": exam.id, "occasion": exam.id}
            if attempt := attempts.get(
                hashlib.sha256(f"{subject}.{ticket}.{given}".encode()).hexdigest()[:32]
            ):
                attempt.update(in_exam)
            elif response:
                first, second = map(int, ticket.split(".")[:2])
                asked = (
                    {"revision_id": first}
                    if is_question
                    else {"exercise_seed": first, "exercise_version": second}
                )
                when = {"language": exam.language, "created_at": exam.started_at, "mark": None}
                found.append({"subject": subject, "response": response} | in_exam | asked | when)
        return found

    def _from_memory(self, memory: sa.Row) -> dict:
        """A recap card's rating left no attempt, so one with no response stands for the latest."""
        return {
            "subject": memory.subject,
            "place": "review",
            "response": {},
            "created_at": memory.reviewed_at,
            "mark": _mark("student", memory.last_score, "", None),
        }

    def _from_submission(self, row: sa.Row) -> dict:
        return {
            "subject": f"question.{row.question_id}",
            "revision_id": row.revision_id,
            "place": "assignment",
            "assignment_id": row.assignment_id,
            "student_number": row.student_number,
            "occasion": "class",
            "try_number": row.tries,
            "response": row.response,
            "created_at": row.submitted_at,
            "mark": _mark("key", row.score, row.picked, row.misconception),
        }

    def _carry(self, memory: sa.Row, answers: list[dict]) -> dict:
        """Puts on the answers what only the memory knew, and returns the memory's new values."""
        occasion = (
            memory.occasion if memory.subject.startswith("card.") else memory.occasion.rpartition(".")[2]
        )
        last = max(
            (index for index, it in enumerate(answers) if it["created_at"] <= memory.reviewed_at), default=0
        )
        answers[last]["carried_schedule"] = {"fsrs": memory.fsrs, "score": memory.last_score}
        for try_number, answer in enumerate(answers[last:], 1):
            answer.update(occasion=occasion, try_number=try_number)
        first = answers[0]["mark"]
        if first["score"] == memory.first_score:
            first["picked"] = first["picked"] or memory.first_picked
        made = Counter(filter(None, (answer["mark"]["misconception"] for answer in answers)))
        # A first try under an edited key was corrected only when someone looked, so it may be half way.
        kept = {name: getattr(memory, f"first_{name}") for name in ("score", "picked", "misconception")}
        firsts = {f"first_{name}": (first if memory.subject in self.edited else kept)[name] for name in kept}
        return {"which": memory.subject, "occasion": occasion, "misconceptions": dict(made) or None} | firsts

    def _write(self, learner_id: int, answers: list[dict], memories: list[dict]) -> None:
        answer, mark, memory = (self.tables.tables[name] for name in ("answer", "mark", "memory"))
        blank, marks = dict.fromkeys(answer.c.keys()) | _ANSWER_DEFAULTS | {"learner_id": learner_id}, []
        for row in answers:
            row["id"] = next(self.ids)
            if its_mark := row.pop("mark"):
                marks.append(
                    its_mark | {"answer_id": row["id"], "number": 1, "created_at": row["created_at"]}
                )
        theirs = memory.update().where(
            memory.c.learner_id == learner_id, memory.c.subject == sa.bindparam("which")
        )
        writes = (
            (answer.insert(), [blank | row for row in answers]),
            (mark.insert(), marks),
            (theirs, memories),
        )
        for statement, rows in writes:
            if rows:
                self.connection.execute(statement, rows)

    def _rows(self, name: str, learner_id: int) -> list[sa.Row]:
        table = self.tables.tables[name]
        return list(
            self.connection.execute(
                table.select().filter_by(learner_id=learner_id).order_by(*table.primary_key)
            )
        )

    def _is_written(self, revision_id: int) -> bool:
        revisions = self.tables.tables["revision"]
        return (
            self.connection.scalar(sa.select(revisions.c.document).filter_by(id=revision_id))["kind"]
            == "written"
        )


def _mark(marked_by: str, score: float | None, picked: str, misconception: str | None) -> dict | None:
    if score is None:
        return None
    return {"marked_by": marked_by, "score": score, "picked": picked, "misconception": misconception}
