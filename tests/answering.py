"""Answers sent to a running server, and what its database then holds."""

import secrets

from sqlalchemy import select

from app.assessment.models import Answer
from app.course.published import PublishedCourses
from tests.pages import HTMX


class Answers:
    """Each is a different wrong answer to one question, so it can be found again by its text."""

    def __init__(self, database):
        self._database, self.acknowledged = database, set()
        questions = PublishedCourses(database).current().questions.values()
        self._question = next(question for question in questions if question.document.kind == "short")

    def send(self, client, language="en"):
        typed = f"zq{secrets.token_hex(8)}"
        form = {"ticket": f"{self._question.revision}.0.{typed}", "typed": typed}
        response = client.post(f"/{language}/quiz/{self._question.id}", data=form, headers=HTMX)
        if response.is_success:
            self.acknowledged.add(typed)
        return response

    def stored(self):
        with self._database.reading() as session:
            return {response["typed"] for response in session.scalars(select(Answer.response))}
