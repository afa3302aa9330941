import random
import re

import pytest

from app.assessment.asking import ask
from app.assessment.marks import answers_with_marks
from app.assessment.models import Answer
from app.assessment.tickets import QuestionTicket
from app.course import store
from app.course.models import Item
from app.text.markdown import plain_text
from tests.bench.inputs import answer_form
from tests.pages import HTMX, filled, soup, words
from tests.studio import Editor, publish_after_review

KINDS = ["single", "multiple", "true-false", "numeric", "short", "matching", "written"]


class Sitting:
    """One question on one student's screen."""

    def __init__(self, client, site, kind):
        self.client, self.site = client, site
        self.question = next(q for q in site.courses.current().questions.values() if q.document.kind == kind)
        self.document = self.question.document
        self.form = soup(client.get(self.question.page.url("en"))).find(id=f"q-{self.question.id}")
        self.asked = ask(self.question, site.secret, QuestionTicket.read(filled(self.form)["ticket"]))

    def send(self, headers=HTMX, **fields):
        return self.client.post(self.form["hx-post"], data=filled(self.form) | fields, headers=headers)

    def right_fields(self):
        answers, token = self.document.answers, self.asked.token
        right = [answer for answer in answers if answer.weight > 0]
        match self.document.kind:
            case "numeric":
                return {"typed": str(right[0].value)}
            case "short":
                return {"typed": right[0].text.best("ar")}
            case "matching":
                return {f"match-{token(a)}": token(a, "match") for a in answers if a.text}
            case "written":
                return {"typed": "Mine.", "marking": "1", "option": [token(a) for a in answers]}
        return {"option": [token(answer) for answer in right]}

    def stored(self):
        with self.site.database.reading() as session:
            return session.execute(answers_with_marks().order_by(Answer.id)).all()


@pytest.fixture
def sit(client, site):
    return lambda kind: Sitting(client, site, kind)


@pytest.mark.parametrize("kind", KINDS)
def test_a_guest_answers_rightly_and_the_answer_is_stored_once(sit, kind):
    sitting = sit(kind)
    for _ in range(2):
        assert soup(sitting.send(**sitting.right_fields())).select(".feedback.is-right")
    [(answer, mark)] = sitting.stored()
    assert (mark.score, answer.revision_id, answer.language) == (1, sitting.question.revision, "en")


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_is_not_in_the_page(sit, kind):
    sitting = sit(kind)
    values = {field.get("value") for field in sitting.form.select("input")}
    assert not values & {answer.id for answer in sitting.document.answers}
    assert not sitting.form.select(".feedback, .key, .is-right")
    secrets = [sitting.document.explanation.en, *(answer.feedback.en for answer in sitting.document.answers)]
    # As they would be shown, and cut into phrases, since a formula is not shown as it is typed.
    phrases = [it for secret in secrets for it in re.findall(r"(?:[A-Za-z]+ ){4}[a-z]+", plain_text(secret))]
    assert [phrase for phrase in phrases if phrase in words(sitting.form)] == []
    marked = words(soup(sitting.send(**sitting.right_fields())))
    assert any(phrase in marked for phrase in phrases)


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_answer_is_a_message_and_not_an_answer(sit, kind):
    sitting = sit(kind)
    response = sitting.send()
    assert (response.status_code, response.headers["Sullam-Message"]) == (422, "true")
    assert sitting.stored() == []


def test_a_wrong_option_is_explained_linked_and_named(sit, client):
    sitting = sit("single")
    wrong = next(answer for answer in sitting.document.answers if answer.misconception)
    feedback = soup(sitting.send(option=sitting.asked.token(wrong))).select_one(".feedback.is-wrong")
    assert feedback.select(".text[lang=en]")
    path, _, block = feedback.select("a")[-1]["href"].partition("#")
    assert block == (wrong.teaches or sitting.document.teaches)
    assert soup(client.get(path)).find(id=block)
    [(answer, mark)] = sitting.stored()
    assert (mark.misconception, answer.response) == (wrong.misconception, {"chosen": [wrong.id]})


def test_every_option_comes_first_sometimes(sit):
    sitting = sit("single")
    deals = [sitting.client.get(sitting.form["hx-post"], headers=HTMX) for _ in range(80)]
    assert len({words(soup(deal).select_one(".option")) for deal in deals}) >= 3


def test_without_javascript_the_whole_page_comes_back_with_what_was_typed(sit):
    sitting = sit("numeric")
    response = sitting.send(headers={}, typed="1,000")
    form = soup(response).find(id=sitting.form["id"])
    assert response.status_code == 422
    assert filled(form)["typed"] == "1,000"
    assert "could mean" in words(form)


def test_a_written_answer_is_kept_before_it_is_marked(sit):
    sitting = sit("written")
    handed_in = soup(sitting.send(typed="<b>mine</b>"))
    assert filled(handed_in.form)["typed"] == "<b>mine</b>"
    assert [mark for _, mark in sitting.stored()] == [None]
    sitting.send(**filled(handed_in.form), option=sitting.asked.token(sitting.document.answers[0]))
    [(answer, mark)] = sitting.stored()
    assert (mark.score, mark.marked_by) == (pytest.approx(1 / len(sitting.document.answers)), "student")
    assert answer.response == {"typed": "<b>mine</b>"}


def test_a_question_edited_on_screen_is_marked_as_it_was_asked(sit, site):
    sitting = sit("numeric")
    moved = tuple(
        answer.model_copy(update={"value": answer.value + 5}) for answer in sitting.document.answers
    )
    with site.database.writing("test") as session:
        item = session.get(Item, (sitting.question.id, 1))
        store.publish(
            item, store.add_revision(session, item, sitting.document.model_copy(update={"answers": moved}))
        )
        store.announce_change(session, 1)
    assert soup(sitting.send(**sitting.right_fields())).select(".feedback.is-right")
    assert sitting.stored()[0].Answer.revision_id == sitting.question.revision


def test_progress_belongs_to_one_guest(sit, client, new_client):
    sitting = sit("single")
    sitting.send(**sitting.right_fields())
    tallies = [
        soup(who.get(sitting.question.page.url("en"))).select_one(".tally progress")
        for who in (client, new_client())
    ]
    assert [tally["value"] for tally in tallies] == ["1", "0"]


def look_of(form):
    """All that a student sees, and all that the form would send."""
    said = words(form).replace("Ask me again", "").strip()
    return said, filled(form) | {"_stamp": ""}, [it["class"] for it in form.select(".option, .feedback")]


def test_a_page_shows_each_readers_own_last_answers_as_they_were(client, new_client, site):
    questions = [
        next(q for q in site.courses.current().questions.values() if q.document.kind == it) for it in KINDS
    ]
    for reader in (client, new_client(), new_client()):
        for question in questions:
            fields = answer_form(question, site.secret)
            if question.document.kind in ("short", "written"):
                fields["typed"] = f'"<b>{random.random()}'
            if question.document.kind == "written" and reader is client:
                asked = ask(question, site.secret, QuestionTicket.read(fields["ticket"]))
                fields |= {"marking": "1", "option": asked.token(question.document.answers[0])}
            given = soup(reader.post(f"/en/quiz/{question.id}", data=fields, headers=HTMX)).form
            page = reader.get(question.page.url("en"))
            shown = soup(page).find(id=given["id"])
            assert look_of(shown) == look_of(given)
            assert "Ask me again" in words(shown)
            assert not shown.select("[autofocus]")
            assert page.headers["Cache-Control"] == "no-store"


def test_without_javascript_other_answers_stay_and_a_question_can_be_asked_again(sit, client):
    first = sit("single")
    first.send(**first.right_fields())
    page = soup(client.get(first.question.page.url("ar")))
    other = page.select_one(".quiz .question:has(input.typed)")
    shown = soup(client.post(other["action"], data=filled(other) | {"typed": "1"})).find(id=first.form["id"])
    assert shown.select(".feedback.is-right")
    again = soup(client.get(shown.select_one(".actions a")["href"]))
    assert [bool(again.find(id=it["id"]).select(".feedback")) for it in (shown, other)] == [False, True]


def test_a_reworded_question_keeps_the_essay_and_drops_its_feedback(sit, client, owner):
    sitting = sit("written")
    sitting.send(typed="My essay")
    Editor(owner, sitting.question.id).save({"prompt.en": "Something else?"})
    publish_after_review(owner, sitting.question.page.id)
    shown = soup(client.get(sitting.question.page.url("en"))).find(id=sitting.form["id"])
    assert "Something else?" in words(shown)
    assert (filled(shown)["typed"], shown.select(".feedback")) == ("My essay", [])
