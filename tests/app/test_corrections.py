"""A corrected key reaches every mark, and a new question reaches none."""

import csv
from io import BytesIO
from zipfile import ZipFile

import pytest
from sqlalchemy import select

from app.assessment.grading import StudentResponse
from app.assessment.models import Answer, Mark
from app.assessment.registry import kinds
from app.assessment.wording import asks_the_same, looks_like_a_typo_fix
from app.course.documents import Option, QuestionDocument
from app.course.texts import map_texts
from app.importers.quizzes.merging import merged
from app.importers.quizzes.reading import read_quiz
from app.studio.archives import zipped
from app.text.bilingual import Text
from tests.classes import Quiz
from tests.pages import HTMX, filled, opened, soup, succeeded, words
from tests.sites import sullam
from tests.studio import Editor, confirm, create, publish, publish_after_review

SWAPPED = {"answers.0.weight": "0", "answers.1.weight": "1"}
ARABIC = {"prompt.ar": "أيها؟"} | {f"answers.{n}.text.ar": f"الخيار {n}" for n in range(4)}


class Mistaken:
    """A page with one English question whose key is wrong, and two students who have answered it."""

    def __init__(self, class_):
        self.class_, self.teacher = class_, class_.teacher
        self.page = create(self.teacher, "n-grams", **{"title.en": "Quagga"})
        self.id = create(self.teacher, self.page, kind="single")
        self.edit({"prompt.en": "Wich is it?"} | {f"answers.{n}.text.en": f"option {n}" for n in range(4)})
        publish_after_review(self.teacher, self.page)
        self.asked = class_.site.courses.current().questions[self.id]
        self.students = [class_.student(name, number) for number, name in enumerate(("Wrong", "Zright"))]
        for student, option in zip(self.students, self.asked.document.answers, strict=False):
            class_.answer(student, self.asked, option)

    def edit(self, changes):
        assert Editor(self.teacher, self.id).save(changes).is_success

    def publish(self, changes, **choices):
        self.edit(changes)
        return succeeded(publish_after_review(self.teacher, self.page, **choices))

    def marks(self):
        """As the download, each student's own progress and the Questions view all have them."""
        header, *rows = csv.reader(self.teacher.get(self.class_.url + "/results.csv").text.splitlines())
        column = next(index for index, name in enumerate(header) if "Quagga" in name)
        marks = [float(row[column]) for row in rows]
        for student, mark in zip(self.students, marks, strict=True):
            bar = soup(student.get("/en/progress")).select_one(".mastery a[href$=quagga]").parent
            assert words(bar.select_one(".figures")) == f"{mark:.0f}%"
        success = self.class_.see(f"/questions?page={self.page}").select_one(".stat > bdi")
        assert words(success) == f"{sum(marks) / len(marks):.0f}%"
        return marks


@pytest.fixture
def question(class_):
    found = Mistaken(class_)
    assert found.marks() == [100, 0]
    return found


def test_a_key_that_is_corrected_after_a_translation_marks_again_and_says_so_first(question, site):
    assert not succeeded(publish(question.teacher, question.page)).url.path.endswith("/changes")
    question.publish(ARABIC)
    question.edit(SWAPPED)
    review = soup(publish(question.teacher, question.page))
    assert "2 marks will change. Up: 1. Down: 1." in words(review.select_one(".marks"))
    assert not review.select(".marks input")
    assert question.marks() == [100, 0]
    for _ in range(2):
        confirm(question.teacher, review)
    assert question.marks() == [0, 100]
    with site.database.reading() as session:
        history = select(Mark.answer_id, Mark.score).order_by(Mark.answer_id, Mark.number)
        assert session.execute(history).all() == [(1, 1), (1, 0), (2, 0), (2, 1)]
        assert set(session.scalars(select(Answer.revision_id))) == {question.asked.revision}
    question.publish({"answers.0.weight": "1", "answers.1.weight": "0"})
    assert question.marks() == [100, 0]


def test_the_review_schedule_follows(question):
    def missed():
        return ["Drill all that I missed" in student.get("/en/review/").text for student in question.students]

    assert missed() == [False, True]
    question.publish(SWAPPED)
    assert missed() == [True, False]
    stability = [
        it.get("/en/account/data.json").json()["memory"][0]["fsrs"]["stability"] for it in question.students
    ]
    assert stability == pytest.approx([0.212, 2.3065])  # FSRS-6's first stabilities for Again and for Good


@pytest.mark.parametrize(
    ("prompt", "suggested", "marks"), [("Which is it?", "yes", [0, 100]), ("Wich is it not?", "no", [100, 0])]
)
def test_a_change_of_wording_with_the_key_asks_the_instructor(question, prompt, suggested, marks):
    question.edit(SWAPPED | {"prompt.en": prompt})
    review = soup(publish(question.teacher, question.page))
    assert [it["value"] for it in review.select(".marks input[checked]")] == [suggested]
    undecided = question.teacher.post(
        review.select_one("#publish")["action"], data=filled(review.select_one("#publish"))
    )
    assert undecided.url.path.endswith("/changes")
    confirm(question.teacher, review)
    assert question.marks() == marks


def test_marks_that_were_kept_are_not_asked_about_again_but_can_be_marked_again_later(question):
    question.publish(SWAPPED | {"prompt.en": "Which is it?"}, same="no")
    question.edit({"explanation.en": "Because."})
    assert not succeeded(publish(question.teacher, question.page)).url.path.endswith("/changes")
    assert question.marks() == [100, 0]

    offer = soup(question.teacher.get(f"/en/studio/item/{question.id}")).select_one("#mark-again")
    page = soup(question.teacher.get(offer["href"]))
    assert question.marks() == [100, 0]
    for _ in range(2):
        assert "nothing left to mark again" in confirm(question.teacher, page, same="yes").text
    assert question.marks() == [0, 100]
    assert not soup(opened(question.teacher, f"/en/studio/item/{question.id}")).select("#mark-again")


def test_a_form_that_was_on_screen_during_the_correction_gets_the_corrected_key(question):
    question.publish(SWAPPED)
    question.students.append(late := question.class_.student("Zz", 9))
    question.class_.answer(late, question.asked, question.asked.document.answers[1])
    assert question.marks() == [0, 100, 100]


def test_a_key_that_is_corrected_by_swapping_the_options_texts_goes_by_the_texts(question):
    question.publish({"answers.0.text.en": "option 1", "answers.1.text.en": "option 0"}, same="yes")
    assert question.marks() == [0, 100]


@pytest.mark.parametrize("has_answered", [False, True])
def test_an_open_quiz_needs_the_decision_even_if_no_mark_changes_yet(class_, has_answered):
    quiz = Quiz(class_)
    editor = Editor(class_.teacher, quiz.question)
    if has_answered:
        succeeded(quiz.send("1"))
    editor.save({"prompt.en": "Quaggas?"} | ({} if has_answered else {"answers.0.value": "7"}))
    if has_answered:
        assert not publish(class_.teacher, quiz.page).url.path.endswith("/changes")
        Editor(class_.teacher, quiz.question).save({"answers.0.value": "7"})
    review = soup(publish(class_.teacher, quiz.page))
    assert "answers that are yet to come" in words(review.select_one(".marks"))
    confirm(class_.teacher, review, same="yes")
    succeeded(quiz.send("7"))
    assert list(quiz.download(f"?quiz={quiz.page}")[0].values())[-1] == "1.0"


def test_an_exams_report_and_score_follow_whether_it_is_running_or_over(question, new_client):
    def sit(client, exam_id):
        paper = client.post("/en/exam/", data={"id": exam_id * 24, "minutes": "10", "page": question.page})
        form = soup(paper).select_one(".in-exam")
        [option] = [it.input["value"] for it in form.select(".option") if "option 1" in words(it)]
        client.post(form["hx-post"], data={"option": option}, headers=HTMX)
        return paper.url.path

    over, running = new_client(), new_client()
    papers = {over: sit(over, "a"), running: sit(running, "b")}
    assert words(soup(over.post(papers[over] + "/finish")).select_one(".stat bdi")) == "0%"
    question.publish(SWAPPED)
    assert running.get("/en/account/data.json").json()["memory"] == []
    for client, paper in papers.items():
        report = soup(client.post(paper + "/finish"))
        assert (words(report.select_one(".stat bdi")), len(report.select(".feedback.is-right"))) == (
            "100%",
            1,
        )
        assert words(soup(client.get("/en/exam/")).select_one(".rows .badge")) == "100%"


def _with_swapped_weights(text):
    first = text.split("option 0")[1].split("option 1")[0]
    return text.replace(first + "option 1", first.replace("weight: 1.0", "weight: 0") + "option 1").replace(
        "en: option 1\n", "en: option 1\n        weight: 1\n"
    )


def test_importing_the_course_in_the_studio_shows_and_changes_the_marks(question):
    archive = ZipFile(BytesIO(question.teacher.get("/en/studio/files/course.zip").content))
    files = {name: archive.read(name) for name in archive.namelist()}
    [name] = [name for name in files if "quagga" in name]
    files[name] = _with_swapped_weights(files[name].decode()).encode()
    preview = soup(question.teacher.post("/en/studio/files", files={"file": zipped(files)}))
    assert "2 marks will change" in words(preview.select_one(".marks"))
    confirm(question.teacher, preview)
    assert question.marks() == [0, 100]


def test_the_command_line_marks_again_what_is_certain_and_names_the_rest(question, site, tmp_path):
    assert sullam(site.settings, "course", "export", tmp_path / "course").returncode == 0
    [file] = (tmp_path / "course").glob("*/*quagga.yaml")
    exported = file.read_text("utf-8")
    file.write_text(_with_swapped_weights(exported), "utf-8")
    assert "marks that change: 2" in sullam(site.settings, "course", "import", tmp_path / "course").stdout
    assert question.marks() == [0, 100]
    file.write_text(exported.replace("Wich is it", "Another one"), "utf-8")
    assert (
        "mark it again in the studio" in sullam(site.settings, "course", "import", tmp_path / "course").stderr
    )
    assert question.marks() == [0, 100]


def pairs(*matches):
    options = (
        Option(id=id_, text=Text(en=id_), match=Text(en=it)) for id_, it in zip("abc", matches, strict=True)
    )
    return QuestionDocument(kind="matching", answers=tuple(options))


@pytest.mark.parametrize("as_shown", ["noun", "nuon"])
def test_a_corrected_matching_goes_by_the_matches_that_were_picked(as_shown):
    kind, asked, corrected = (
        kinds()["matching"],
        pairs("verb", as_shown, "particle"),
        pairs("noun", "verb", "particle"),
    )

    def score(picks):
        response = StudentResponse(matches=dict(zip("abc", picks, strict=True)))
        return kind.grade(corrected, kind.carried_over(response, asked, corrected)).score

    assert (score("bac"), score("abc")) == (1, pytest.approx(1 / 3))
    assert asks_the_same(asked, corrected) == (as_shown == "noun")


def test_a_pick_of_a_match_that_was_taken_out_does_not_pass_for_a_like_one():
    kind, corrected = kinds()["matching"], pairs("noun", "verb", "particle")
    distractor = Option(id="d", match=Text(en="adverb"))
    asked = corrected.model_copy(update={"answers": (*corrected.answers, distractor)})
    response = kind.carried_over(StudentResponse(matches={"a": "a", "b": "d", "c": "c"}), asked, corrected)
    assert kind.grade(corrected, response).score == pytest.approx(2 / 3)


def test_a_file_with_corrected_pairs_keeps_each_rows_id_and_each_matchs_translation():
    def from_file(*matches):
        gift = " ".join(f"={word} -> {it}" for word, it in zip(("cat", "run", "in"), matches, strict=True))
        return read_quiz(f"Match. {{{gift}}}".encode(), "en").questions[0].document

    arabic = {"cat": "قطة", "run": "يجري", "verb": "فعل", "noun": "اسم"}
    old = map_texts(
        from_file("verb", "noun", "particle"), lambda _, it: Text(en=it.en, ar=arabic.get(it.en, ""))
    )
    new = merged(old, from_file("noun", "verb", "particle"))
    assert [(it.id, it.text) for it in new.answers] == [(it.id, it.text) for it in old.answers]
    assert [it.match for it in new.answers[:2]] == [Text(en="noun", ar="اسم"), Text(en="verb", ar="فعل")]
    assert asks_the_same(old, new)


@pytest.mark.parametrize(
    ("old", "new", "is_same", "is_typo"),
    [
        ({"en": "What is  it?"}, {"en": "What is it?", "ar": "ما هو؟"}, True, True),
        ({"en": "What is it?"}, {"ar": "ما هو؟"}, False, False),
        ({"en": "Waht is it"}, {"en": "What is it?"}, False, True),
        ({"en": "Add 120 and 3"}, {"en": "Add 121 and 3"}, False, False),
        ({"en": "Is x + y odd?"}, {"en": "Is x - y odd?"}, False, False),
        ({"en": "Which is true?"}, {"en": "Which is false?"}, False, False),
        ({"en": "Which?", "ar": "أيها صحيح؟"}, {"en": "Which?", "ar": "أيها غير صحيح؟"}, False, False),
    ],
)
def test_only_an_added_translation_is_certainly_the_same_question(old, new, is_same, is_typo):
    before, after = (QuestionDocument(kind="numeric", prompt=prompt) for prompt in (old, new))
    assert (asks_the_same(before, after), looks_like_a_typo_fix(before, after)) == (is_same, is_typo)


def test_a_kind_that_changes_with_the_key_asks_and_marks_what_it_can_read(question):
    question.publish(
        {"kind": "numeric", "answers.0.value": "1"} | {f"answers.{n}.value": str(n + 1) for n in (1, 2, 3)},
        same="yes",
    )
    assert question.marks() == [100, 0]
    question.publish(
        SWAPPED | {"kind": "multiple"} | {f"answers.{n}.text.en": f"option {n}" for n in range(4)}, same="yes"
    )
    assert question.marks() == [0, 100]


def test_a_running_exam_is_reason_enough_to_ask_about_a_reworded_key(class_, client):
    page = create(class_.teacher, "n-grams", **{"title.en": "Quagga"})
    editor = Editor(class_.teacher, create(class_.teacher, page, kind="numeric"))
    editor.save({"prompt.en": "How mnay?", "answers.0.value": "1"})
    publish(class_.teacher, page)
    paper = client.post("/en/exam/", data={"id": "a" * 24, "minutes": "10", "page": page})
    editor.save({"prompt.en": "How many?", "answers.0.value": "2"})
    confirm(class_.teacher, soup(publish(class_.teacher, page)), same="yes")
    client.post(soup(paper).select_one(".in-exam")["action"], data={"typed": "2"})
    assert words(soup(client.post(paper.url.path + "/finish")).select_one(".stat bdi")) == "100%"


def test_a_decision_that_a_colleague_forestalled_does_not_look_as_if_it_was_carried_out(question, signed_in):
    question.edit(SWAPPED | {"prompt.en": "Which is it?"})
    review = soup(publish(question.teacher, question.page))
    publish_after_review(signed_in("colleague", "instructor"), question.page, same="no")
    assert "There is nothing to publish" in confirm(question.teacher, review, same="yes").text
    assert question.marks() == [100, 0]
