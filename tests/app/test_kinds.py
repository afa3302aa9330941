"""A new kind of question needs only its own module and its own templates."""

import re
import shutil
from pathlib import Path

from app.assessment.registry import authored_kinds
from app.core.settings import RESOURCES
from app.db.database import Database
from tests.pages import filled, soup, words
from tests.sites import Server, copy_of, login_for
from tests.studio import Editor, create, publish

MODULE = """
from app.assessment.grading import best_of, check_typed
from app.assessment.kind import TypedKind
from app.core.translations import Message


class Backwards(TypedKind):
    name, menu_position = "backwards", 99
    title, instruction = Message("Mirror"), Message("Spell it backwards")

    def check(self, question, response):
        check_typed(response, self.most_typed)

    def grade(self, question, response):
        return best_of(it for it in question.answers if it.text.en == response.typed[::-1])


KIND = Backwards()
"""


def test_a_kind_that_is_dropped_in_can_be_written_answered_examined_and_counted(course_settings, tmp_path):
    code = tmp_path / "code"
    for name in ("app", "templates"):
        shutil.copytree(RESOURCES / name, code / name)
    for name in ("engine", "static", "content", "alembic"):
        (code / name).symlink_to(RESOURCES / name)
    (code / "app/assessment/kinds/backwards.py").write_text(MODULE)
    (code / "templates/kinds/backwards").mkdir()
    (code / "templates/kinds/backwards/author.html").write_text(
        "{% macro hint() %}Its own hint{% endmacro %}"
    )
    settings = copy_of(course_settings, tmp_path / "site")
    login = login_for(Database(settings), "owner", "instructor")
    with (
        Server(settings.data_dir, cwd=code, PYTHONPATH=str(code)) as server,
        server.client(login, follow_redirects=True) as client,
    ):
        page = create(client, "n-grams", **{"title.en": "Mirrors"})
        assert "Mirror" in map(words, soup(client.get(f"/en/studio/item/{page}")).select("[name=kind]"))
        editor = Editor(client, create(client, page, kind="backwards"))
        assert "Its own hint" in words(editor.page)
        editor.save({"prompt.en": "Ladder?", "answers.0.text.en": "sullam"})
        form = soup(publish(client, page)).select_one(".question")
        assert "Spell it backwards" in words(form)
        assert soup(client.post(form["action"], data=filled(form) | {"typed": "mallus"})).select(".is-right")

        paper = client.post("/en/exam/", data={"id": "a" * 24, "minutes": "10", "page": page})
        client.post(soup(paper).select_one(".in-exam")["action"], data={"typed": "mallus"})
        assert words(soup(client.post(f"{paper.url.path}/finish")).select_one(".stat bdi")) == "100%"
        room = client.post("/en/studio/classes", data={"name": "A"})
        client.post(
            "/en/classes/join",
            data={"code": words(soup(room).select_one(".secret")), "name": "A", "number": "1"},
        )
        assert (
            words(soup(client.get(f"{room.url.path}/questions?page={page}")).select_one(".stat bdi"))
            == "100%"
        )


def test_a_kind_is_named_only_in_its_own_files_and_in_file_formats():
    names = "|".join(authored_kinds())
    by_name = re.compile(rf"""kind\b[^\n]{{0,40}}"(?:{names})"|"(?:{names})": """)
    files = [*RESOURCES.glob("app/**/*.py"), *RESOURCES.glob("templates/**/*.html")]
    naming = {it.relative_to(RESOURCES) for it in files if by_name.search(it.read_text("utf-8"))}
    assert Path("app/importers/quizzes/gift.py") in naming
    assert [it for it in naming if not {"kinds", "importers", "demos"} & set(it.parts)] == []
