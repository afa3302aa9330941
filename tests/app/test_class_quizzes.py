"""A class quiz saves as its students go, keeps their marks, and is closed to other instructors."""

import re
import socket
import zipfile
from io import BytesIO
from types import SimpleNamespace

import psutil
import pytest
from fastapi.routing import iter_route_contexts

from tests.classes import EARLIER, LATER, Class, Quiz
from tests.pages import filled, soup, words
from tests.studio import PAGE, Editor, confirm, publish


@pytest.fixture
def quiz(class_):
    return Quiz(class_)


def test_saving_spends_no_try_and_the_last_saved_answer_counts_when_it_is_due(quiz):
    assert words(quiz.seen().select_one(".unanswered a:not([hidden])")) == "1"
    for typed in "123":
        quiz.save(typed)
    assert quiz.standing() == ("3", "Saved, not sent. Tries used: 0 of 2.")
    assert not quiz.seen().select(".unanswered a:not([hidden])")
    quiz.send("3")
    assert words(soup(quiz.save("4"))) == "Saved, not sent. Tries used: 1 of 2."
    assert words(soup(quiz.save("3"))) == "Recorded. Tries used: 1 of 2."
    quiz.save("4242")
    assert "is-right" not in str(quiz.seen())
    quiz.close()
    assert [quiz.save("4242").status_code, quiz.save("5").status_code] == [200, 403]
    assert words(quiz.seen().select_one(".stat > bdi")) == "100%"
    assert quiz.download(f"?quiz={quiz.page}")[0]["1. Quagga?"] == "1.0"
    assert len(quiz.student.get("/en/account/data.json").json()["answer"]) == 2


def test_an_erased_or_unreadable_answer_is_shown_as_none_and_a_locked_one_stays(quiz):
    quiz.send("7")
    assert quiz.save("1_0").status_code == 422
    assert quiz.standing() == ("1_0", "Not answered")
    quiz.save("")
    assert quiz.standing() == ("", "Not answered")
    assert "Answered: 0 of 1" in words(soup(quiz.student.get("/en/classes/")))
    assert quiz.save("8", student="2").status_code == 403
    quiz.send("8")
    assert quiz.save("9").status_code == 422
    assert quiz.standing() == ("8", "Recorded. Tries used: 2 of 2.")


def test_a_new_due_time_keeps_the_tries_and_a_past_one_asks_first(quiz, class_):
    quiz.send("1")
    form = class_.see().select_one("form[action$='/assign']")
    quiz.assign(**filled(form) | {"page": quiz.page, "due": "2101-01-01T09:00"})
    assert quiz.send("2").is_success
    quiz.assign(due=LATER, tries="1")
    assert quiz.standing() == ("2", "Recorded. Tries used: 2 of 2.")
    asked = soup(quiz.assign(due=EARLIER)).select_one("main form")
    assert not quiz.seen().select(".feedback")
    class_.teacher.post(asked["action"], data=filled(asked))
    assert quiz.seen().select(".feedback")


def test_marks_that_are_out_stay_out_when_another_class_gets_the_quiz(quiz, class_, new_client, site):
    quiz.send("4242")
    quiz.close()
    quiz.assign(Class(class_.teacher, new_client, site), due=LATER)
    assert quiz.seen().select(".feedback.is-right")
    quiz.assign(due=LATER)
    assert not quiz.seen().select(".feedback")


def test_it_is_closed_to_an_instructor_until_they_are_ticked(quiz, class_, app, signed_in, new_client, site):
    colleague = signed_in("colleague", "instructor")
    theirs = Class(colleague, new_client, site)
    for route in iter_route_contexts(app.routes):
        path = route.path.replace("{lang:language}", "en")
        if path.startswith(("/en/studio/item/", "/en/studio/try/")):
            for item in (quiz.page, quiz.question):
                address = re.sub(r"\{.*?\}", "1", re.sub(r"\{(item|question)_id\}", item, path))
                assert {colleague.request(it, address).status_code for it in route.methods} == {403}, path
    assert quiz.assign(theirs, due=LATER).status_code == 403
    assert colleague.post("/en/studio/item/n-grams/do/unpublish").status_code == 403
    assert colleague.post("/en/studio/new", data={"parent": quiz.page, "kind": "short"}).status_code == 403
    assert not theirs.see().select(f"option[value='{quiz.page}']")

    def leaks():
        files = zipfile.ZipFile(
            BytesIO(colleague.get("/en/studio/files/course.zip?class_quizzes=true").content)
        )
        texts = [
            colleague.get(f"/en/studio/{it}").content for it in ("item/n-grams/export/gift", "translation")
        ]
        return [b"Quagga" in text for text in (b"".join(map(files.read, files.namelist())), *texts)]

    assert leaks() == [False] * 3
    ticked = class_.see().select("[name=teacher]")[1]["value"]
    class_.teacher.post(class_.url + "/teachers", data={"teacher": ticked})
    assert leaks() == [True] * 3
    assert colleague.get(f"/en/studio/item/{quiz.question}").is_success


def test_importing_an_export_that_lacks_it_does_not_delete_it(quiz, signed_in, site):
    colleague = signed_in("colleague", "instructor")
    exported = colleague.get("/en/studio/files/course.zip").content
    Editor(colleague).save({"title.en": "Renamed"})
    publish(colleague)
    plan = soup(colleague.post("/en/studio/files", files={"file": exported}))
    assert "Closed test" not in words(plan)
    confirm(colleague, plan)
    assert quiz.page in site.courses.current().class_quizzes


def test_a_second_student_in_one_browser_does_not_replace_the_first(class_):
    browser = class_.student("First", "1")
    second = browser.post("/en/classes/join", data={"code": class_.code, "name": "Second", "number": "2"})
    assert "already in this class as First (1)" in words(soup(second))
    assert [words(it.bdi) for it in class_.see("/students").select("tbody th")] == ["First"]


def test_one_who_leaves_stays_in_the_download_with_nothing_that_they_do_later(quiz, class_, site):
    first, second = [
        it for it in site.courses.current().pages[PAGE].questions if it.document.kind == "single"
    ][:2]

    def answer(question):
        class_.answer(quiz.student, question, max(question.document.answers, key=lambda it: it.weight))

    quiz.send("4242")
    answer(first)
    [before] = quiz.download()
    quiz.student.post(f"/en/classes/{class_.url.rpartition('/')[2]}/leave")
    answer(second)
    [after] = quiz.download()
    assert after.pop("Left the class on")
    assert after == before
    assert quiz.download(f"?quiz={quiz.page}")[0]["1. Quagga?"] == "1.0"
    class_.teacher.post(class_.see("/students").select_one("#leavers button")["formaction"])
    assert quiz.download() == []


def test_its_results_show_without_named_misconceptions_and_round_as_the_students_do(class_):
    quiz = Quiz(class_, questions=8)
    quiz.send("4242")
    assert "No student has given a wrong answer" in words(class_.see("/mistakes"))
    quiz.form = quiz.seen().select(".question")[1]
    quiz.send("7")
    quiz.close()
    [mistake] = class_.see("/mistakes").select(".word-bars li")
    assert (words(mistake.select_one(".strong")), words(mistake.select_one(".figures"))) == (
        "Any other answer",
        "1 / 1",
    )
    assert list(map(words, class_.see("/questions").select(".word-bars .figures"))) == ["0%", "100%"]
    assert words(quiz.seen().select_one(".stat > bdi")) == "13%"
    assert words(class_.see("/students").select("tbody td[class]")[-1]) == "13"


def test_the_join_link_is_one_that_students_can_open(class_, site, monkeypatch):
    def links():
        return [words(it).partition("/en/")[0] for it in class_.see().select("main code")]

    assert links() == []
    hosts = {"lo": "127.0.0.1", "wifi": "192.168.1.20", "unplugged": "10.0.0.2"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=it)] for name, it in hosts.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {it: SimpleNamespace(isup=it != "unplugged") for it in hosts}
    )
    site.bound_host = "0.0.0.0"
    assert links() == ["http://192.168.1.20"]
