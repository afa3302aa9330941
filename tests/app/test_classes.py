import csv
from io import BytesIO

import numpy as np
import openpyxl
import pytest
from scipy.stats import pearsonr
from sqlalchemy import select

from app.classes.models import Member
from app.classes.statistics import figures_of
from app.study.ownership import hand_over
from tests.classes import EARLIER, LATER, Class
from tests.crawling import picture
from tests.pages import HTMX, filled, opened, soup, succeeded, words
from tests.studio import PAGE, Editor, add_block, create, first_block, publish, publish_after_review


def test_a_student_is_told_what_will_be_seen_and_a_number_joins_once(class_, client):
    form = soup(client.get("/ar/classes/join", params={"code": class_.code.lower().replace("-", " ")}))
    assert "لن يروا" in words(form.select_one("main form"))
    assert client.get("/en/classes/join?code=wrong").status_code == 422
    class_.student("أ", "٤٤١٢")
    assert (
        client.post(
            "/en/classes/join", data={"code": class_.code, "name": "B", "number": " 4412"}
        ).status_code
        == 422
    )
    class_.teacher.post(class_.url + "/new-code")
    assert client.get("/en/classes/join", params={"code": class_.code}).status_code == 422


def test_only_its_own_instructors_see_a_class(class_, signed_in):
    colleague = signed_in("colleague", "instructor")
    views = ("", "/mistakes", "/questions", "/students", "/results.csv")
    actions = ("/assign", "/unassign/1", "/exam", "/teachers", "/new-code", "/remove/1")
    assert {colleague.get(class_.url + view).status_code for view in views} == {404}
    assert {colleague.post(class_.url + action).status_code for action in actions} == {404}
    assert "شعبة" not in opened(colleague, "/en/studio/classes").text
    class_.teacher.post(
        class_.url + "/teachers", data={"teacher": class_.see().select("[name=teacher]")[1]["value"]}
    )
    assert {colleague.get(class_.url + view).status_code for view in views} == {200}


def test_insight_counts_first_tries_of_members_only_and_never_shows_notes(class_, client, site):
    question = next(q for q in site.courses.current().pages[PAGE].questions if q.document.kind == "single")
    right = next(answer for answer in question.document.answers if answer.weight)
    wrong = next(answer for answer in question.document.answers if answer.misconception)
    first, second, third, _idle = (
        class_.student(name, number) for number, name in enumerate(("=1+1", "ب", "ج", "Idle"), 7)
    )
    for student, option in ((first, wrong), (second, wrong), (third, right), (client, wrong)):
        class_.answer(student, question, option)
    class_.answer(first, question, right, "later")
    first.post(f"/en/notes/{PAGE}/{first_block(site).id}", data={"text": "PRIVATE"})
    assert "PRIVATE" in first.get("/en/notes").text

    [mistake] = class_.see("/mistakes").select(".word-bars li")
    assert words(mistake.select_one(".figures")) == "2 / 4"
    assert mistake.a["href"].startswith("/en/course/")
    card = class_.see(f"/questions?page={PAGE}").find(id=f"q-{question.id}")
    assert [words(stat) for stat in card.select(".stat > bdi")] == ["33%", "—", "3"]
    spread = dict(zip(question.document.answers, map(words, card.select(".word-bars .figures")), strict=True))
    assert (spread[right], spread[wrong]) == ("1", "2")
    students = class_.see("/students")
    assert "Idle" in words(students.select_one("main details"))
    own = words(
        soup(first.get("/en/progress")).find("a", href=question.page.url("en")).parent.select_one(".figures")
    )
    assert [words(cell) + "%" for cell in students.select("tbody tr")[0].select("td[class]")] == [own]
    assert all(
        "PRIVATE" not in opened(class_.teacher, class_.url + view).text
        for view in ("", "/mistakes", "/questions", "/students", "/results.csv")
    )

    sheet = openpyxl.load_workbook(BytesIO(class_.teacher.get(class_.url + "/results.xlsx").content)).active
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["B2"].value) == ("=1+1", "s", "7")
    rows = list(
        csv.reader(class_.teacher.get(class_.url + "/results.csv").content.decode("utf-8-sig").splitlines())
    )
    assert (rows[1][0].startswith("="), rows[3][0]) == (False, "ب")


@pytest.mark.parametrize("seed", range(5))
def test_discrimination_agrees_with_scipy_and_a_reversed_key_is_flagged(seed):
    chance = np.random.default_rng(seed)
    scores = (chance.normal(size=(120, 1)) + chance.normal(size=(120, 8)) > 0).astype(float)
    scores[:, 0] = 1 - scores[:, 0]
    scores[chance.random(scores.shape) < 0.15] = np.nan
    figures = figures_of(scores)
    for column, found in enumerate(figures):
        took_it = scores[~np.isnan(scores[:, column])]
        rest = np.nanmean(np.delete(took_it, column, axis=1), axis=1)
        assert found.discrimination == pytest.approx(pearsonr(took_it[:, column], rest).statistic)
        assert (found.students, found.success) == (len(took_it), pytest.approx(took_it[:, column].mean()))
    assert [found.flag for found in figures] == ["backwards"] + [None] * 7


def test_plans_follow_the_announced_exam_and_assignments(class_):
    student = class_.student("A", "1")
    class_.teacher.cookies.set("sullam_zone", "Asia%2FRiyadh", domain="127.0.0.1")
    class_.teacher.post(class_.url + "/exam", data={"when": LATER, "page": ["analogies"]})
    class_.teacher.post(class_.url + "/assign", data={"page": PAGE, "due": LATER})
    plan = soup(student.get("/en/plan?minutes=600"))
    assert [link["href"].rpartition("/")[2] for link in plan.select(".rows a")] == ["kneser-ney", "analogies"]
    assert plan.time["datetime"] == "2100-01-01T06:00:00+00:00"
    assert [box["value"] for box in soup(student.get("/en/exam/")).select("[name=page][checked]")] == [
        "analogies"
    ]
    assert "Assignments" in words(soup(student.get("/en/")).select_one(".next-steps"))


def test_a_class_quiz_is_hidden_limited_and_holds_its_key_until_due(class_, client):
    teacher, student = class_.teacher, class_.student("A", "1")
    page = create(teacher, "n-grams", **{"title.en": "Quagga test"})
    Editor(teacher, page).save({"class_only": "true"})
    question = create(teacher, page, kind="numeric")
    Editor(teacher, question).save(
        {"prompt.en": "Quagga?", "answers.0.value": "4242", "explanation.en": "BECAUSE"}
    )
    publish(teacher, page)
    teacher.post(class_.url + "/assign", data={"page": page, "due": LATER, "tries": "2"})
    address = soup(student.get("/en/classes/")).select_one(".rows a")["href"]

    for path in ("/en/", "/sitemap.xml", "/en/search?q=quag", "/en/exam/", "/en/course/n-grams/"):
        assert "quagga" not in opened(client, path).text.lower()
    for path in (f"/en/page/{page}", f"/en/quiz/{question}", "/en/course/n-grams/quagga-test"):
        assert client.get(path).status_code == 404
    assert client.get(address).status_code == 401

    form = soup(student.get(address)).select_one(".question")
    sent = [
        student.post(form["hx-post"], data=filled(form) | {"typed": typed}, headers=HTMX)
        for typed in ("x", "1", "1", "4242", "3")
    ]
    assert [response.status_code for response in sent] == [422, 200, 200, 200, 422]
    seen = sent[3].text + opened(student, address).text + opened(student, "/en/account/data.json").text
    assert not any(clue in seen for clue in ("BECAUSE", "is-right", "is-wrong", '"score"'))
    assert teacher.post(class_.url + f"/unassign/{address.rpartition('/')[2]}").status_code == 422

    teacher.post(class_.url + "/assign", data={"page": page, "due": EARLIER, "tries": "5", "confirmed": "1"})
    assert "BECAUSE" in words(soup(student.get(address)).select_one(".feedback.is-right"))
    assert student.post(form["hx-post"], data=filled(form) | {"typed": "5"}, headers=HTMX).status_code == 422
    assert words(class_.see("/students").select("tbody td[class]")[-1]) == "100"
    assert words(class_.see(f"/questions?page={page}").select_one(".stat > bdi")) == "100%"
    assert teacher.get(class_.url + f"/results.csv?quiz={page}").text.splitlines()[1].startswith("A,1,1")


class TestClassQuiz:
    @pytest.fixture(autouse=True)
    def quiz(self, class_):
        self.page = create(class_.teacher, "n-grams", **{"title.en": "Quagga test"})
        Editor(class_.teacher, self.page).save({"class_only": "true"})
        self.question = create(class_.teacher, self.page, kind="numeric")
        self.edit(class_, {"prompt.en": "Quagga?", "answers.0.value": "4242", "explanation.en": "BECAUSE"})
        self.assign(class_, LATER)
        self.student = class_.student("A", "1")
        self.address = soup(self.student.get("/en/classes/")).select_one(".rows a")["href"]
        self.form = soup(self.student.get(self.address)).select_one(".question")

    def edit(self, class_, changes):
        succeeded(Editor(class_.teacher, self.question).save(changes))
        succeeded(publish_after_review(class_.teacher, self.page))

    def assign(self, class_, due):
        succeeded(
            class_.teacher.post(
                class_.url + "/assign", data={"page": self.page, "due": due, "confirmed": "1"}
            )
        )

    def send(self, typed):
        return self.student.post(self.form["action"], data=filled(self.form) | {"typed": typed})

    def mark(self, class_):
        return words(class_.see("/students").select("tbody td[class]")[-1])

    def test_its_key_waits_for_every_class_that_takes_it(self, class_, new_client, site):
        later = Class(class_.teacher, new_client, site)
        self.assign(later, LATER)
        self.send("4242")
        self.assign(class_, EARLIER)
        seen = opened(self.student, self.address).text
        assert not any(clue in seen for clue in ("BECAUSE", "is-right", "100%"))
        self.assign(later, EARLIER)
        page = soup(self.student.get(self.address))
        assert page.select(".feedback.is-right")
        assert words(page.select_one(".stat > bdi")) == "100%"

    def test_leaving_gives_no_fresh_tries_and_answers_cannot_change_hands(self, class_, client):
        def join(who, number):
            data = {"code": class_.code, "name": "A", "number": number}
            return who.post("/en/classes/join", data=data).status_code

        self.send("1")
        succeeded(self.student.post(f"/en/classes/{class_.url.rpartition('/')[2]}/leave"))
        assert [join(client, "1"), join(self.student, "2"), join(self.student, "1")] == [422, 422, 200]
        class_.teacher.post(class_.see("/students").select_one("[formaction]")["formaction"])
        assert [join(client, "1"), join(self.student, "2")] == [200, 200]
        assert self.mark(class_) == "0"

    def test_signing_in_does_not_bring_another_numbers_answers(self, class_, site):
        self.send("4242")
        assert self.mark(class_) == "100"
        class_.student("B", "2")
        with site.database.writing("test") as session:
            hand_over(session, *session.scalars(select(Member.learner_id).order_by(Member.name)).all())
        assert not class_.see("/students").select("tbody td[class]")

    def test_a_corrected_key_marks_again_and_a_new_question_does_not(self, class_):
        self.send("7")
        assert self.mark(class_) == "0"
        self.edit(class_, {"answers.0.value": "7"})
        assert self.mark(class_) == "100"
        self.edit(class_, {"prompt.en": "Zebra?", "answers.0.value": "8"})
        assert self.mark(class_) == "100"

    def test_answering_it_counts_as_starting_and_as_done(self, class_):
        assert "Quagga" in self.student.get("/en/").text
        self.send("7")
        assert "Quagga" not in opened(self.student, "/en/").text
        assert "Answered: 1 of 1" in words(soup(self.student.get("/en/classes/")))
        assert not class_.see("/students").select("main details")
        spread = class_.see(f"/questions?page={self.page}").select(".word-bars .figures")
        assert list(map(words, spread)) == ["0", "1"]

    def test_its_misconceptions_are_among_the_classs(self, class_):
        self.send("7")
        Editor(class_.teacher, self.question).save(do="add:answers")
        foreseen = {"value": "7", "weight": "0", "misconception": "stripes-counted", "feedback.en": "No"}
        self.edit(class_, {f"answers.1.{name}": value for name, value in foreseen.items()})
        [mistake] = class_.see("/mistakes").select(".word-bars li")
        assert "Stripes counted" in words(mistake)
        assert class_.teacher.get(mistake.a["href"]).is_success

    def test_without_javascript_a_refused_answer_is_not_shown_as_recorded(self):
        self.send("7")
        refused = self.send("8")
        assert (refused.status_code, soup(refused).select_one("[name=typed]")["value"]) == (422, "7")

    def test_a_locked_number_says_what_to_do_and_that_works_even_after_leaving(self, class_, client):
        self.send("7")
        self.student.post(f"/en/classes/{class_.url.rpartition('/')[2]}/leave")
        again = {"code": class_.code, "name": "A", "number": "1"}
        refusal = words(soup(client.post("/en/classes/join", data=again)).select_one("main form"))
        assert "same browser" in refusal
        assert "ask your instructor to remove the number under Students" in refusal
        class_.teacher.post(class_.see("/students").select_one("#leavers button")["formaction"])
        assert client.post("/en/classes/join", data=again).is_success
        assert not class_.see("/students").select("#leavers")

    def test_its_picture_is_for_its_classes_until_a_public_page_has_it(
        self, class_, client, new_client, site
    ):
        def show_on(page):
            image = add_block(class_.teacher, "image", page)
            image.save({"text.en": "Teal"})
            class_.teacher.post(image.action.replace("/save/", "/upload/"), files={"file": picture()})
            publish(class_.teacher, page)

        def allowed():
            [name] = site.courses.current().media_names
            return [visitor.get(f"/media/{name}").is_success for visitor in (self.student, outsider, client)]

        outsider = Class(class_.teacher, new_client, site).student("B", "2")
        show_on(self.page)
        assert allowed() == [True, False, False]
        show_on(PAGE)
        assert allowed() == [True, True, True]
