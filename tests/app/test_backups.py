import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image
from sqlalchemy import insert, select, text
from starlette.testclient import TestClient
from typer.testing import CliRunner

from app.accounts.models import Learner
from app.backups.tables import metadata
from app.cli.commands import commands
from app.cli.setup import ready_database
from app.core.process_locks import running_lock
from app.core.settings import Settings
from app.db.database import Database
from app.db.migrations import upgrade
from app.main import create_app
from tests.answering import Answers
from tests.app.data.helpers import add
from tests.pages import filled, soup
from tests.sites import PASSWORD, sullam
from tests.studio import Editor, add_block, first_block, publish


def run(settings, *arguments):
    """What the command printed, or the problem that it met."""
    site = {"SULLAM_DATA_DIR": str(settings.data_dir), "SULLAM_DATABASE_URL": settings.database_url}
    result = CliRunner().invoke(commands, list(map(str, arguments)), env=site)
    return f"refused: {result.exception}" if result.exception else result.output


def everything(settings):
    database = Database(settings)
    with database.reading() as session:
        rows = {
            name: sorted(map(repr, session.execute(select(table)))) for name, table in metadata.tables.items()
        }
    database.engine.dispose()
    uploads = settings.data_dir / "uploads"
    return rows, {path.relative_to(uploads): path.read_bytes() for path in uploads.glob("*/*")}


@pytest.fixture
def backup(site, owner, client, tmp_path):
    """Of a site on which many kinds of things have been stored."""
    image = add_block(owner, "image")
    image.save({"text.en": "Teal", "text.ar": "أزرق"})
    Image.new("RGB", (9, 9), "teal").save(png := BytesIO(), "PNG")
    owner.post(image.action.replace("/save/", "/upload/"), files={"file": ("x.png", png.getvalue())})
    assert publish(owner).is_success
    Editor(owner, part=first_block(site).id).save({"text.ar": "مسوّدة"})
    owner.post("/en/studio/classes", data={"name": "الشعبة"})
    Answers(site.database).send(client)
    client.post(f"/en/notes/kneser-ney/{first_block(site).id}", data={"text": "ملاحظة"})
    exam = soup(client.get("/en/exam/")).select_one("main form[method=post]")
    client.post("/en/exam/", data=filled(exam) | {"page": "kneser-ney"})
    add(site.settings, b"The cat sat. The dog sat.")
    assert run(site.settings, "backup", tmp_path / "backup.zip").startswith("Saved")
    return tmp_path / "backup.zip"


def test_a_backup_gives_everything_back_in_either_database(site, backup, postgresql, tmp_path):
    rows, uploads = before = everything(site.settings)
    assert all(rows[name] for name in ("answer", "mark", "media", "classroom", "note", "exam", "login"))
    assert len(uploads) == 2
    for name, url in (("sqlite", None), ("postgresql", postgresql.create())):
        restored = Settings(data_dir=tmp_path / name, database_url=url, offline=True)
        assert "mine is ready" in run(restored, "restore", backup)
        assert everything(restored) == before

        app = create_app(restored)
        client = TestClient(app, "http://127.0.0.1")
        assert Answers(app.state.sullam.database).send(client).is_success  # new rows get new ids
        signed_in = client.post("/en/account/sign-in", data={"name": "owner", "password": PASSWORD})
        assert signed_in.url.path == "/en/studio/"
        assert Editor(client, part=first_block(site).id).save({"text.en": "More"}).is_success
        assert soup(client.get("/en/search?q=continuation")).select("mark")
        app.state.sullam.database.engine.dispose()


def test_restoring_overwrites_only_when_told_and_never_under_a_server(site, backup, new_client):
    saved = everything(site.settings)
    Answers(site.database).send(new_client())
    add(site.settings, b"Other words.", replace=True)
    later = everything(site.settings)
    site.database.engine.dispose()
    assert "add --force" in run(site.settings, "restore", backup)
    with running_lock(site.settings):
        assert "Stop every server" in run(site.settings, "restore", "--force", backup)
    cut = backup.with_name("cut.zip")
    cut.write_bytes(backup.read_bytes()[:-1000])
    zipfile.ZipFile(other := backup.with_name("other.zip"), "w").close()
    for bad in (cut, other):
        assert "not a Sullam backup" in run(site.settings, "restore", "--force", bad)
    assert everything(site.settings) == later != saved

    assert "mine is ready: 2 sentences" in run(site.settings, "restore", "--force", backup)
    assert everything(site.settings) == saved
    replaced = (site.settings.data_dir / "backups").glob("*/uploads/mine/source-*")
    assert [file.read_bytes() for file in replaced] == [b"Other words."]


def test_a_backup_made_while_students_answer_is_of_one_moment(site, new_client, tmp_path):
    answers = Answers(site.database)
    assert answers.send(new_client()).is_success
    before = set(answers.acknowledged)
    with ThreadPoolExecutor(1) as pool:
        saving = pool.submit(sullam, site.settings, "backup", tmp_path / "backup.zip")
        while not saving.done():
            assert answers.send(new_client()).is_success
    restored = Settings(data_dir=tmp_path / "restored")
    run(restored, "restore", tmp_path / "backup.zip")
    rows, _ = everything(restored)
    assert before <= Answers(Database(restored)).stored()
    assert len(rows["learner"]) == len(rows["answer"]) == len(rows["mark"]) == len(rows["memory"])


def test_an_older_releases_database_is_upgraded_and_a_newer_ones_refused(empty_settings, tmp_path):
    old = Database(Settings(data_dir=tmp_path / "old"))
    with old.engine.begin() as connection:
        upgrade(connection, "0002")
        connection.execute(insert(Learner).values(id=7))
    old.engine.dispose()
    assert "Restored" in run(empty_settings, "restore", tmp_path / "old" / "sullam.db")
    with old.writing("test") as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    old.engine.dispose()
    assert "newer release" in run(empty_settings, "restore", "--force", tmp_path / "old" / "sullam.db")
    with ready_database(empty_settings).reading() as session:
        assert session.scalars(select(Learner.id)).all() == [7]


@pytest.mark.parametrize("command", ["backup good.zip", "user list", "user disable a", "user reset-link a"])
def test_a_command_on_a_wrong_folder_makes_no_site(empty_settings, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.zip").write_bytes(b"good")
    assert "There is no site" in run(empty_settings, *command.split())
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("good.zip", b"good")]


def test_a_backup_replaces_only_a_backup_of_the_same_site(database, empty_settings, tmp_path):
    ready_database(other := Settings(data_dir=tmp_path / "other")).engine.dispose()
    run(other, "backup", theirs := tmp_path / "theirs.zip")
    (thesis := tmp_path / "thesis.txt").write_text("Chapter one")
    zipfile.ZipFile(photos := tmp_path / "photos.zip", "w").close()
    (nightly := tmp_path / "nightly.zip").touch()
    for marked in (True, False):
        for file in (theirs, thesis, photos, other.database):
            before = file.read_bytes()
            assert "is not a backup of the site" in run(empty_settings, "backup", file)
            assert file.read_bytes() == before
        for _night in range(1 + marked):
            assert run(empty_settings, "backup", nightly).startswith("Saved")
        for file in (theirs, nightly):  # as the first release wrote them
            with zipfile.ZipFile(file, "a") as archive:
                archive.comment = b""


@pytest.mark.parametrize("name", ["my%20site", "what?x=1#2"])
def test_a_data_folder_may_have_any_name(tmp_path, name):
    first, second = (Settings(data_dir=tmp_path / place / name) for place in ("first", "second"))
    ready_database(first).engine.dispose()
    run(first, "backup", tmp_path / "backup.zip")
    assert "Restored" in run(second, "restore", tmp_path / "backup.zip")
    for settings in (first, second):
        assert list(settings.data_dir.parent.iterdir()) == [settings.data_dir]
        assert (settings.data_dir / "sullam.db").is_file()


def test_a_database_that_was_put_outside_its_folder_is_brought_in(tmp_path):
    settings = Settings(data_dir=tmp_path / "what?")
    outside = Settings(data_dir=settings.data_dir, database_url=f"sqlite:///{tmp_path}/what")
    with ready_database(outside).writing("test") as session:
        session.add(Learner(id=7))
    with ready_database(settings).reading() as session:
        assert session.scalars(select(Learner.id)).all() == [7]
