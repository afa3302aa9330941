import os
import zipfile
from functools import partial
from io import BytesIO

import pytest
from filelock import FileLock

from app.backups.restoring import restore_backup
from app.backups.saving import save_backup
from app.cli.setup import ready_database
from app.core.settings import Settings
from app.core.translations import Message
from app.data import build
from app.data.build import MachineProblem, describe_upload
from app.data.incoming import is_waiting, put_aside
from app.data.jobs import job_key, request_build
from app.data.library import Library
from app.data.repair import BuildRepair
from app.data.upload_jobs import expire_incoming, upload_job
from app.jobs.queue import JobQueue
from tests.jobs import run_jobs
from tests.pages import soup
from tests.sites import Server, login_for, wait_until


def upload(client, name="own"):
    fields = {"name": name, "kind": "corpus", "language": "en"}
    sent = client.post("/en/studio/data", data=fields, files={"file": ("a.txt", b"The cat sat. A dog sat.")})
    assert not sent.is_error


def is_built(settings, name="own"):
    shelf = Library(settings).shelf()
    return name in shelf.data_sets and shelf.is_ready(shelf.data_sets[name])


def build_uploads(queue):
    run_jobs(queue, upload=partial(upload_job, queue.settings))


def test_an_upload_outlasts_a_lack_of_memory_and_its_job_can_run_again(offline_settings):
    def out_of_memory(*_):
        raise MemoryError

    data_set = describe_upload("own", "corpus", "en", tokenized=False)
    token = put_aside(offline_settings, BytesIO(b"The cat sat on the mat. The dog sat on the cat."))
    arguments = {"data_set": data_set.model_dump(mode="json"), "file": token}
    with pytest.raises(MachineProblem):
        upload_job(offline_settings, arguments, out_of_memory)
    for _ in range(2):
        upload_job(offline_settings, arguments, lambda *_: None)
        assert Library(offline_settings).shelf().is_ready(data_set)
        assert not is_waiting(offline_settings, token)


@pytest.mark.parametrize("failures", [0, 1, 2])
def test_a_removed_upload_is_in_no_folder_and_no_backup(owner, site, monkeypatch, tmp_path, failures):
    def out_of_memory(*_):
        raise MemoryError

    monkeypatch.setattr(build, "pack", out_of_memory)
    for _ in range(failures):
        upload(owner)
        build_uploads(site.jobs)
    if not failures:
        upload(owner)
    assert len(list(site.settings.folder("incoming").iterdir())) == 1
    owner.post("/en/studio/data/own/remove")
    monkeypatch.undo()
    build_uploads(site.jobs)
    save_backup(site.settings, site.database.engine, tmp_path / "backup.zip")
    assert zipfile.ZipFile(tmp_path / "backup.zip").namelist() == ["sullam.db"]
    assert not any(site.settings.folder("incoming").iterdir())


def test_an_old_incoming_file_goes_unless_a_job_waits_for_it(owner, site):
    upload(owner)
    forgotten = put_aside(site.settings, BytesIO(b"never confirmed"))
    for file in site.settings.folder("incoming").iterdir():
        os.utime(file, (0, 0))
    recent = put_aside(site.settings, BytesIO(b"still being looked at"))
    expire_incoming(site.jobs)
    build_uploads(site.jobs)
    assert [is_waiting(site.settings, token) for token in (forgotten, recent)] == [False, True]
    assert is_built(site.settings)


def test_a_backup_brings_back_a_waiting_upload(owner, site, new_database, tmp_path):
    upload(owner)
    save_backup(site.settings, site.database.engine, tmp_path / "backup.zip")
    restored = Settings(data_dir=tmp_path / "restored", database_url=new_database())
    restore_backup(restored, tmp_path / "backup.zip", force=False)
    queue = JobQueue(restored, ready_database(restored))
    queue.recover()
    build_uploads(queue)
    assert is_built(restored)


def test_a_cancelled_build_stops_and_waits_to_be_fetched_again(owner, client, site):
    def download(_arguments, progress):
        assert client.post("/en/studio/data/sotu/cancel").url.path != "/en/studio/data"
        progress(Message("Downloading"), 0.1)
        owner.post(soup(owner.get("/en/studio/data")).select_one("#cancel-sotu").parent["action"])
        progress(Message("Reading the text"), 0.2)
        reached.append("the end")

    reached = []
    request_build(site.jobs, "sotu")
    run_jobs(site.jobs, data=download)
    BuildRepair(site.settings, site.jobs).repair()
    assert (reached, site.jobs.find(job_key("sotu")).state) == ([], "cancelled")
    assert soup(owner.get("/en/studio/data")).select("#fetch-sotu")
    assert soup(owner.post("/en/studio/data/sotu/fetch")).select("#cancel-sotu")
    assert owner.post("/en/studio/data/unknown/cancel").status_code == 404


def test_a_long_build_holds_up_neither_an_upload_nor_a_training(site, site_settings):
    login, training = login_for(site.database, "owner", "instructor"), {"text": "a b c d e f\n" * 30}
    with (
        FileLock(site_settings.lock_file("data-sotu")),  # keeps the build from ever ending
        Server(site_settings.data_dir, SULLAM_DATABASE_URL=site_settings.database_url) as server,
        server.client(login) as client,
    ):
        wait_until(lambda: site.jobs.is_running(site.jobs.find(job_key("sotu"))))
        upload(client)
        wait_until(lambda: is_built(site_settings))
        wait_until(lambda: client.post("/api/lab/glove", json=training).json()["ready"], pause=0.5)
        assert site.jobs.find(job_key("sotu")).state == "running"
