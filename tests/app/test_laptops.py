"""What differs on Windows and macOS, simulated."""

import base64
import hashlib
import platform
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing

import pytest
import uvicorn
from typer.testing import CliRunner
from uvicorn.loops.asyncio import asyncio_loop_factory

from app.accounts import credentials, people
from app.backups.restoring import restore_backup
from app.backups.saving import save_backup
from app.cli import serve
from app.cli.commands import commands
from app.cli.setup import ready_database
from app.core.errors import Problem
from app.core.settings import BOUND_HOST_VARIABLE, Settings
from app.data.build import remove_upload
from app.data.catalogue import upload_folder
from app.data.library import Library
from app.data.repair import discard_if_damaged
from app.db.connections import connect
from tests.app.data.helpers import add, is_ready
from tests.sites import SULLAM, environment_of, free_port
from tests.windows import keep_windows_rules

# The `integrity` value in htmx 2.0.10's own instructions for installing it.
HTMX_SHA384 = "H5SrcfygHmAuTDZphMHqBJLc3FhssKjG7w/CeCpFReSfwBWDTKpkzPP8c+cLsK+V"


def test_the_htmx_that_is_served_is_the_one_that_was_published(client):
    digest = hashlib.sha384(client.get("/static/htmx.js").content).digest()
    assert base64.b64encode(digest).decode() == HTMX_SHA384


def test_sqlite_flushes_the_drives_cache(tmp_path):
    with (engine := connect(tmp_path / "a.db")).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def under_cp1252(folder, *arguments, given=b""):
    """As on Windows, when input and output are redirected."""
    environment = environment_of(folder / "data", PYTHONIOENCODING="cp1252")
    done = subprocess.run([*SULLAM, *map(str, arguments)], env=environment, input=given, capture_output=True)
    return done.returncode, done.stdout, done.stderr.decode()


def test_arabic_survives_redirection_with_its_recovery_code(tmp_path):
    password, adding = "ثلاث كلمات سهلة", ("user", "add", "طالبة", "--role", "student", "--password-stdin")
    status, printed, _ = under_cp1252(tmp_path, *adding, given=f"{password}\r\n".encode("utf-8-sig"))
    assert (status, printed.decode().partition(": ")[0]) == (0, "Added طالبة (student). Their recovery code")
    database = ready_database(Settings(data_dir=tmp_path / "data"))
    with database.reading() as session:
        assert credentials.password_matches(password, people.account_named(session, "طالبة").password_hash)
    database.engine.dispose()
    assert "called معلم" in under_cp1252(tmp_path, "user", "disable", "معلم")[2]
    assert "as UTF-8" in under_cp1252(tmp_path, *adding, given=password.encode("cp1256"))[2]


@pytest.mark.parametrize("form", ["json", "gift", "xml", "csv"])
def test_output_holds_the_bytes_that_would_have_been_printed(tmp_path, form):
    (tmp_path / "quiz").write_text("هل هذا سؤال؟ {T}", "utf-8")
    converting = ("quiz", "convert", tmp_path / "quiz", "--to", form)
    assert under_cp1252(tmp_path, *converting, "--output", tmp_path / "out")[:2] == (0, b"")
    assert (tmp_path / "out").read_bytes() == under_cp1252(tmp_path, *converting)[1]
    assert "هل هذا سؤال".encode() in (tmp_path / "out").read_bytes()


def test_windows_never_gets_the_event_loop_that_uses_select(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(serve.signal, "signal", lambda *_: None)
    monkeypatch.setattr(uvicorn, "run", lambda app, **options: started.append(options["workers"]))
    monkeypatch.setenv(BOUND_HOST_VARIABLE, "")
    arguments = ["serve", "--workers", "4", "--port", str(free_port())]
    assert "runs one worker" in CliRunner().invoke(commands, arguments, env=environment_of(tmp_path)).output

    def loop_for(workers):
        several = uvicorn.Config("", workers=workers, log_config=None).use_subprocess
        with monkeypatch.context() as windows:
            windows.setattr(sys, "platform", "win32")
            windows.setattr("asyncio.ProactorEventLoop", "completion ports", raising=False)
            return asyncio_loop_factory(several)

    assert loop_for(*started) == "completion ports" != loop_for(4)


@pytest.fixture
def windows(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("the simulation reads /proc")
    keep_windows_rules(monkeypatch)


def built(settings):
    return [path.name.partition(".")[0] for path in settings.folder("built").iterdir()]


def test_replacing_with_no_server_leaves_one_build(offline_settings, windows):
    add(offline_settings, b"The cat sat.")
    add(offline_settings, b"Just two.", replace=True)
    assert built(offline_settings) == ["mine"]


def test_a_server_lets_go_of_a_replaced_or_removed_build(offline_settings, windows, caplog):
    server, mine = Library(offline_settings), add(offline_settings, b"The cat sat.")
    assert server.shelf().is_ready(mine)
    with next(upload_folder(offline_settings, "mine").glob("source*")).open("rb"):
        add(offline_settings, b"The cat sat.", replace=True)
        add(offline_settings, b"Just two.", replace=True)
    assert server.shelf().corpus(mine).corpus.word_count == 2

    remove_upload(offline_settings, mine)
    assert "mine" not in server.shelf().data_sets
    add(offline_settings, b"Now three words.")
    assert built(offline_settings) == ["mine"]
    assert not caplog.records


def test_a_server_lets_go_of_a_damaged_build(offline_settings, windows):
    server, mine = Library(offline_settings), add(offline_settings, b"The cat sat.")
    assert server.shelf().is_ready(mine)
    (build,) = offline_settings.folder("built").iterdir()
    (build / "checksum").write_text("0")
    assert discard_if_damaged(build)
    assert not server.shelf().is_ready(mine)


def test_replacing_waits_for_a_reader_of_the_description(offline_settings, windows):
    add(offline_settings, b"The cat sat.")
    reader = (upload_folder(offline_settings, "mine") / "about.json").open("rb")
    threading.Timer(1, reader.close).start()
    add(offline_settings, b"Just two.", replace=True)
    assert is_ready(offline_settings, "mine")


@pytest.fixture
def backed_up(empty_settings, tmp_path):
    """The site's upload has changed since the backup."""
    engine = ready_database(empty_settings).engine
    add(empty_settings, b"Earlier words.")
    save_backup(empty_settings, engine, tmp_path / "backup.zip")
    add(empty_settings, b"Later words.", replace=True)
    with engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM installation")
    engine.dispose()
    return empty_settings


def state_of(settings):
    with (engine := connect(settings.database)).connect() as connection:
        rows = connection.exec_driver_sql("SELECT count(*) FROM installation").scalar()
    engine.dispose()
    strays = [*settings.folder("scratch").iterdir(), *settings.data_dir.glob("*.restoring")]
    return rows, [file.read_bytes() for file in settings.folder("uploads").glob("*/source*")], strays


def test_a_restore_closes_what_it_moves(backed_up, tmp_path, windows):
    restore_backup(backed_up, tmp_path / "backup.zip", force=True)
    assert state_of(backed_up) == (1, [b"Earlier words."], [])


def test_a_restore_of_something_else_says_so(backed_up, tmp_path, windows):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE other (id)")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("sullam.db", "no database" * 100)
    for name in ("other.db", "other.zip"):
        with pytest.raises(Problem, match="not a Sullam backup"):
            restore_backup(backed_up, tmp_path / name, force=True)
    assert state_of(backed_up) == (0, [b"Later words."], [])


def test_a_restore_that_meets_an_open_file_changes_nothing(backed_up, tmp_path, windows):
    held = [*backed_up.data_dir.glob("sullam.db"), *backed_up.folder("uploads").glob("*/source*")]
    for file in held:
        with file.open("rb"), pytest.raises(Problem, match="open in another program"):
            restore_backup(backed_up, tmp_path / "backup.zip", force=True)
        assert state_of(backed_up) == (0, [b"Later words."], [])
        assert not any(backed_up.folder("backups").iterdir())
