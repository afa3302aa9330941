import zipfile
from io import BytesIO

import pytest
from typer.testing import CliRunner

from app.cli.commands import commands
from app.course.files import read_files
from app.studio.archives import zipped
from app.studio.export_record import read_export
from tests.pages import filled, soup, words
from tests.studio import CONFIRMED, Editor, confirm, create, publish

PAGE = """id: p
title: {en: Quagga, ar: كواغا}
blocks:
- {id: a, kind: prose, text: {en: First}}
- {id: b, kind: prose, text: {en: Second}}
"""


class Folder:
    """An export of a site whose course is one small lecture."""

    def __init__(self, settings, path):
        self.settings, self.path, self.page = settings, path, path / "1-l" / "1-p.yaml"
        self.page.parent.mkdir(parents=True)
        self.page.write_text(PAGE, "utf-8")
        self.page.with_name("lecture.yaml").write_text("id: l\ntitle: {en: Zebras}")
        assert self.run("import").exit_code == 1
        assert self.run("import", "--force").exit_code == self.run("export").exit_code == 0

    def run(self, command, *options):
        site = {
            "SULLAM_DATA_DIR": str(self.settings.data_dir),
            "SULLAM_DATABASE_URL": self.settings.database_url,
        }
        return CliRunner().invoke(commands, ["course", command, str(self.path), *options], env=site)

    def edit(self, old, new):
        text = self.page.read_text("utf-8")
        assert old in text
        self.page.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def folder(site, tmp_path):
    return Folder(site.settings, tmp_path / "course")


def correct(owner, text):
    Editor(owner, "p", "a").save({"text.en": text})
    publish(owner, "p")


def test_editing_an_export_needs_no_flag_and_undoing_the_sites_work_does(folder, owner, site):
    def is_refused(reason):
        version, result = site.courses.current().version, folder.run("import")
        assert (result.exit_code, site.courses.current().version) == (1, version)
        assert f"page “Quagga”: {reason}" in result.stderr
        return folder.run("import", "--force").exit_code == 0

    correct(owner, "Corrected")
    folder.run("export")
    for old, new in (("Corrected", "Edited"), ("Edited", "Again")):
        folder.edit(old, new)
        assert folder.run("import").exit_code == 0
    folder.edit("Again", "Edited")
    assert is_refused("It was changed")  # as an old folder would
    correct(owner, "Newer")
    folder.edit("Second", "Elsewhere")
    assert is_refused("It was changed")
    Editor(owner, "p", "a").save({"text.en": "Drafted"})
    folder.edit("Elsewhere", "Further")
    assert is_refused("Its draft")
    owner.post("/en/studio/item/p/place", data={"slug": "renamed"})
    assert is_refused("It was moved")
    owner.post("/en/studio/item/p/do/delete", data=CONFIRMED)
    assert is_refused("It was deleted")
    folder.page.unlink()
    assert is_refused("It would be deleted")


def test_files_without_a_record_import_unless_they_change_what_was_typed_on_the_site(folder, owner):
    correct(owner, "Corrected")
    folder.run("export")
    (folder.path / "exported.json").unlink()
    folder.edit("Second", "Elsewhere")
    assert folder.run("import").exit_code == 0
    folder.edit("Corrected", "Stale")
    assert folder.run("import").exit_code == 1


def test_the_studio_imports_a_loss_only_once_it_is_agreed_to(folder, owner, site):
    def preview():
        files = {f"around/{name}": file for name, file in read_export(folder.path).items()}
        return soup(owner.post("/en/studio/files", files={"file": ("x.zip", zipped(files))}))

    correct(owner, "Corrected")
    folder.run("export")
    folder.edit("Corrected", "Edited")
    assert not preview().select("#losses")
    correct(owner, "Newer")
    form = (page := preview()).select_one("form#apply")
    assert "Quagga" in words(page.select_one("#losses"))
    assert owner.post(form["action"], data=filled(form)).status_code == 409
    assert site.courses.current().pages["p"].document.blocks[0].text.en == "Newer"
    confirm(owner, page)
    assert site.courses.current().pages["p"].document.blocks[0].text.en == "Edited"


def test_a_class_quiz_is_exported_only_on_request_and_outlives_an_import(folder, owner, site):
    quiz = create(owner, "l", **{"title.en": "Midterm"})
    Editor(owner, quiz).save({"class_only": "true"})
    publish(owner, quiz)
    assert "Class quizzes left out: 1" in folder.run("export").output
    archive = zipfile.ZipFile(BytesIO(owner.get("/en/studio/files/course.zip").content))
    assert "midterm" not in " ".join([*read_files(folder.path), *archive.namelist()])
    assert folder.run("import", "--force").output == "No changes.\n"
    assert "Class quizzes included" in folder.run("export", "--class-quizzes").output
    (folder.path / "1-l" / "2-midterm.yaml").unlink()
    assert f"delete page {quiz}" in folder.run("import", "--dry-run").output
