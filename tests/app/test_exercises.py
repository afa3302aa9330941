import re
from collections import Counter
from dataclasses import replace

import pytest

from app.assessment.grading import StudentResponse
from app.assessment.kinds.exercise import KIND, ExerciseTicket, as_question
from app.core.translations import LANGUAGES
from app.exercises.registry import families, slips
from engine.text.tokens import language_of
from tests.pages import HTMX, KNESER_NEY, filled, soup, words

every_family = pytest.mark.parametrize("family", families().values(), ids=families())


@every_family
def test_over_a_thousand_seeds_the_answer_is_accepted_and_each_mistake_is_named(family):
    answers = Counter()
    for seed in range(1_000):
        exercise = family.exercise(seed, LANGUAGES[seed % 2])
        answers[round(exercise.answer, exercise.places)] += 1

        def marked(value, exercise=exercise):
            return KIND.grade(as_question(exercise), StudentResponse(typed=f"{value:.{exercise.places}f}"))

        assert marked(exercise.answer).right, seed
        assert 2 <= len(exercise.mistakes) <= 4, seed
        for mistake in exercise.mistakes:
            assert abs(mistake.value - exercise.answer) > exercise.tolerance, seed
            assert marked(mistake.value).misconception == mistake.slip.id, seed
            assert mistake.slip in family.slips
            assert 1 <= mistake.step <= len(exercise.steps)
    assert len(answers) >= 10
    assert max(answers.values()) < 300  # one guess must not often be right


@every_family
def test_a_family_is_shown_in_both_languages_and_a_seed_repeats(family, client):
    assert family.exercise(7, "ar").answer == family.exercise(7, "ar").answer
    assert all(slips()[slip.id] is slip for slip in family.slips)
    for language in LANGUAGES:
        form = soup(client.get(f"/{language}/practice/{family.name}", headers=HTMX)).form
        solved = client.post(form["hx-post"], data=filled(form) | {"typed": "-987654"}, headers=HTMX)
        assert len(soup(solved).select(".feedback .worked > li")) >= 2
        assert not re.search(r"\b(nan|None)\b|class=\"broken|%\(", solved.text)


@every_family
def test_a_seed_has_the_readers_own_words_and_the_same_answer_in_both_languages(family):
    for seed in range(20):
        english, arabic = (family.exercise(seed, language) for language in LANGUAGES)
        assert english.answer == pytest.approx(arabic.answer)
        for language, exercise in zip(LANGUAGES, (english, arabic), strict=True):
            given = [*exercise.prompt.values.values(), *(cell for row in exercise.table for cell in row)]
            assert language_of(" ".join(part for part in given if isinstance(part, str))) == language


@every_family
def test_the_last_step_reaches_the_answer_and_the_hints_do_not(family):
    def reaches(step, exercise):
        last = re.search(r"(?:^|= )(−?[\d.]+)$", step.working)
        return bool(last) and KIND.grade(as_question(exercise), StudentResponse(typed=last[1])).right

    exercises = [family.exercise(seed, "en") for seed in range(50)]
    assert all(reaches(exercise.steps[-1], exercise) for exercise in exercises)
    # Among small numbers, one on the way now and then equals the answer by chance.
    assert sum(any(reaches(step, own) for step in own.steps[:-1]) for own in exercises) <= 5


def test_hints_come_one_at_a_time_and_a_slip_is_answered_with_its_step(client):
    form = soup(client.get(f"/en{KNESER_NEY}")).select_one(".exercise[hx-post*=kn-rung]")
    exercise = families()["kn-rung"].exercise(ExerciseTicket.read(filled(form)["ticket"]).seed, "en")
    assert not form.select(".worked")
    for shown in (1, 2):
        form = soup(client.post(form["hx-post"], data=filled(form) | {"hint": "1"}, headers=HTMX)).form
        assert len(form.select(".worked > li")) == shown
    assert not form.select("[name=hint]")
    assert f"{exercise.answer:.4f}" not in words(form)

    sent = filled(form) | {"typed": f"{exercise.mistakes[0].value:.4f}"}
    for _ in range(2):
        feedback = words(soup(client.post(form["hx-post"], data=sent, headers=HTMX)).select_one(".feedback"))
    assert "You used the raw count" in feedback
    assert "step 1" in feedback
    stored = client.get("/en/account/data.json").json()
    [answer], [mark] = stored["answer"], stored["mark"]
    assert (answer["subject"], answer["hints"], mark["misconception"]) == (
        "exercise.kn-rung",
        2,
        "raw-count-on-lower-rung",
    )
    assert "Raw counts on a lower rung" in words(soup(client.get("/en/progress")))


@pytest.mark.parametrize("version", [11, 12, 13, 100])
def test_any_version_of_a_family_takes_answers_and_another_versions_form_is_refused(
    client, monkeypatch, version
):
    old = filled(soup(client.get("/en/practice/cosine")).select_one(".exercise"))
    monkeypatch.setitem(families(), "cosine", replace(families()["cosine"], version=version))
    new = filled(soup(client.get("/en/practice/cosine")).select_one(".exercise"))
    sent = [client.post("/en/practice/cosine", data=it | {"typed": "1"}, headers=HTMX) for it in (new, old)]
    assert [response.status_code for response in sent] == [200, 422]
    assert [it["exercise_version"] for it in client.get("/en/account/data.json").json()["answer"]] == [
        version
    ]


def test_a_pages_own_exercise_counts_when_it_is_right_on_a_later_visit(client):
    for is_right in (False, True):
        form = soup(client.get(f"/en{KNESER_NEY}")).select_one(".exercise[hx-post*=kn-rung]")
        exercise = families()["kn-rung"].exercise(ExerciseTicket.read(filled(form)["ticket"]).seed, "en")
        client.post(
            form["hx-post"], data=filled(form) | {"typed": exercise.answer + (not is_right)}, headers=HTMX
        )
        assert [it["last_score"] for it in client.get("/en/account/data.json").json()["memory"]] == [is_right]


def test_an_exercises_address_keeps_its_numbers_and_hints_halve_its_mastery(client):
    page = client.get("/en/practice/kn-rung")
    form = soup(page).select_one(".exercise")
    exercise = families()["kn-rung"].exercise(ExerciseTicket.read(filled(form)["ticket"]).seed, "en")
    sent = filled(form) | {"hints": "2", "typed": exercise.answer}
    given = soup(client.post(form["action"], data=sent, headers=HTMX)).form
    assert "counts as half" in words(given)
    assert words(soup(client.get(page.url)).select_one(".exercise")) == words(given)
    assert [it["last_score"] for it in client.get("/en/account/data.json").json()["memory"]] == [0.5]
