"""Two courses on one site share nothing, even when one is a copy of the other."""

from contextlib import contextmanager

import pytest

from app.accounts.models import Instructorship
from app.course.models import Course
from app.studio.exporting import export_course
from app.studio.importing import apply_import, plan_import
from app.studio.marking import publishing_to
from app.web.context import RequestContext
from tests.classes import Class
from tests.crawling import picture
from tests.pages import KNESER_NEY, opened, soup, unstamped, words
from tests.studio import PAGE, Editor, add_block, create, first_block, publish_after_review


@pytest.fixture
def in_the_copy(site, owner):
    """Within it, requests are those of a second course, which has the n-gram lecture under the same ids."""
    with site.database.writing("test") as session:
        session.add(Course(id=2, slug="copy", title={"en": "Copy"}))
        session.flush()
        session.add(Instructorship(account_id=1, course_id=2))
    with site.database.reading() as session:
        files = {
            name: it
            for name, it in export_course(session, site.courses.current()).items()
            if "-n-grams/" in name
        }
        plan = plan_import(session, site.courses.current(2), files, site.library.shelf())
    with publishing_to(site.database, 2) as session:
        apply_import(session, plan, {})

    @contextmanager
    def inside():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(RequestContext, "course_id", 2)
            yield

    return inside


def test_editing_one_course_leaves_the_other_as_it_was(in_the_copy, owner, client, site):
    paths = [
        "/en/studio/",
        "/en/studio/translation",
        "/en/studio/files/course.zip",
        "/en/glossary",
        "/sitemap.xml",
    ]
    paths += [f"/en/studio/item/{PAGE}/{it}" for it in ("history", "changes", "export/gift")]
    before, version = [unstamped(opened(owner, path)) for path in paths], site.courses.current().version
    with in_the_copy():
        Editor(owner, part=first_block(site).id).save({"text.en": "Quagga stripes"})
        Editor(owner, part=first_block(site, "terms").id).save({"cards.0.front.en": "Zebu"})
        image = add_block(owner, "image")
        image.save({"text.en": "Teal"})
        owner.post(image.action.replace("/save/", "/upload/"), files={"file": picture()})
        publish_after_review(owner)
        create(owner, PAGE, kind="short")
        owner.post(f"/en/studio/item/{PAGE}/place", data={"number": "1", "slug": "moved"})
        page = client.get(f"/en{KNESER_NEY}")
        assert (page.url.path, "Quagga" in page.text) == ("/en/course/n-grams/moved", True)
        assert client.get(media := soup(page).select_one("main img")["src"]).is_success
        assert soup(client.get("/en/search?q=quagga")).select(".results li")
        assert "Zebu" in client.get("/en/glossary").text
        assert client.get("/en/page/analogies").status_code == 404
    assert [unstamped(owner.get(path)) for path in paths] == before
    assert site.courses.current().version == version
    assert "Quagga" not in opened(client, f"/en{KNESER_NEY}").text
    assert not soup(opened(client, "/en/search?q=quagga")).select(".results li")
    assert [owner.get(path).status_code for path in (media, "/en/course/n-grams/moved")] == [404, 404]


def test_work_classes_and_rights_stay_in_their_course(in_the_copy, owner, signed_in, new_client, site):
    colleague = signed_in("colleague", "instructor")
    with in_the_copy():
        assert colleague.get("/en/studio/").status_code == 403
        class_ = Class(owner, new_client, site)
        student = class_.student("A", "1")
        question = next(
            it for it in site.courses.current(2).pages[PAGE].questions if it.document.kind == "single"
        )
        class_.answer(student, question, next(it for it in question.document.answers if it.misconception))
        student.post(f"/en/notes/{PAGE}/{first_block(site).id}", data={"text": "Quagga"})
        student.post(f"/en/report/{PAGE}/{first_block(site).id}", data={"text": "Quagga"})
        exam = student.post("/en/exam/", data={"id": "a" * 24, "minutes": "10", "page": PAGE}).url.path

    def traces():
        return [
            "Quagga" in opened(student, "/en/notes").text,
            "Quagga" in opened(student, f"/en{KNESER_NEY}").text,
            "Quagga" in opened(owner, "/en/studio/inbox").text,
            "mistakes that you make" in opened(student, "/en/progress").text,
            "Nothing is due" not in words(soup(student.get("/en/review/"))),
            "شعبة" in opened(student, "/en/classes/").text,
            "شعبة" in opened(owner, "/en/studio/classes").text,
            exam in opened(student, "/en/exam/").text,
            student.get(exam).is_success,
            owner.get(class_.url).is_success,
            new_client().get("/en/classes/join", params={"code": class_.code}).is_success,
        ]

    assert not any(traces())
    with in_the_copy():
        assert all(traces())
    other_ticket = {"ticket": f"{question.revision}.0.a", "option": "x"}
    assert student.post(f"/en/quiz/{question.id}", data=other_ticket).status_code == 404
