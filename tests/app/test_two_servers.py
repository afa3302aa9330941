"""Two servers on one PostgreSQL and one data folder, behind nginx as docs/nginx.conf sets it up."""

import re
import shutil
import ssl
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx2
import pytest
from sqlalchemy import select

from app.core.settings import RESOURCES
from app.course.published import PublishedCourses
from app.db.database import Database
from app.jobs.models import Job
from tests.answering import Answers
from tests.pages import HTMX, KNESER_NEY
from tests.sites import PASSWORD, Server, copy_of, free_port, skip_outside_ci, wait_until
from tests.studio import PAGE, Editor, publish

pytestmark = pytest.mark.slow


@contextmanager
def nginx(folder, port, servers):
    """Yields `browser(address)`, a client that comes from that loopback address."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        skip_outside_ci("nginx or openssl is not installed")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out fullchain.pem -subj /CN=test"
    subprocess.run(
        [*certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, capture_output=True
    )
    site = (RESOURCES / "docs" / "nginx.conf").read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
    for number, server in enumerate(servers, 1):
        site = site.replace(f"10.0.0.{number}:8000", f"127.0.0.1:{server.port}")
    assert "10.0.0." not in site
    site = re.sub("/etc/ssl/sullam|/var/log/nginx", str(folder), site)
    own = "".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {own} {site} }}"
    )
    trusting = ssl.create_default_context(cafile=folder / "fullchain.pem")
    trusting.verify_flags = ssl.VERIFY_DEFAULT

    def browser(address="127.0.0.2"):
        transport = httpx2.HTTPTransport(verify=trusting, local_address=address)
        return httpx2.Client(
            base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=120, trust_env=False
        )

    def answers():
        assert process.poll() is None
        with suppress(httpx2.TransportError):
            return browser().get("/healthz").is_success

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(answers)
            yield browser
        finally:
            process.terminate()


def test_two_servers_are_one_site(sotu_settings, postgresql, tmp_path):
    settings, port = copy_of(sotu_settings, tmp_path / "site", postgresql.create()), free_port()
    variables = {
        "SULLAM_DATABASE_URL": settings.database_url,
        "SULLAM_PUBLIC_URL": f"https://127.0.0.1:{port}",
    }
    with ExitStack() as running:
        servers = [Server(settings.data_dir, **variables) for _ in range(2)]  # at once, on an empty database
        for server in servers:
            running.push(server)
        for server in servers:
            server.__enter__()
        browser, database = running.enter_context(nginx(tmp_path, port, servers)), Database(settings)
        owner, token = the_first_instructor_signs_in(browser, servers)
        publishing_shows_on_both(owner, servers, database)
        wrong_guesses_are_counted_together(browser)
        a_crowd_of_writers_does_not_use_up_the_connections(owner, servers[0], database)
        background_work_is_shared(servers, database)
        one_is_killed_under_load(browser, owner, servers, database)
    logs = "".join(path.read_text() for path in (tmp_path / "sullam.log", tmp_path / "sullam-error.log"))
    assert all(f"127.0.0.1:{server.port}" in logs for server in servers)
    assert token not in logs
    assert not any("Traceback" in server.log.read_text() for server in servers)


def the_first_instructor_signs_in(browser, servers):
    """Each start prints a link, and the later one takes the earlier's place."""
    owner = browser()
    tokens = [re.search(r"token=(\S+)", server.log.read_text())[1] for server in servers]
    token = next(it for it in tokens if owner.get("/en/account/link", params={"token": it}).is_success)
    made = owner.post("/en/account/link", data={"token": token, "name": "owner", "password": PASSWORD})
    assert re.search("sullam_login=.*HttpOnly.*Secure", made.headers["set-cookie"])
    assert all(
        server.client(owner.cookies["sullam_login"]).get("/en/studio/").is_success for server in servers
    )
    return owner, token


def publishing_shows_on_both(owner, servers, database):
    readers = [server.client() for server in servers]
    assert not any("Zebras" in reader.get(f"/en{KNESER_NEY}").text for reader in readers)
    blocks = PublishedCourses(database).current().pages[PAGE].document.blocks
    Editor(owner, part=next(it.id for it in blocks if it.kind == "prose")).save({"text.en": "Zebras"})
    assert publish(owner).is_redirect
    for reader in readers:
        assert "Zebras" in reader.get(f"/en{KNESER_NEY}").text
        assert "<mark>Zebras" in reader.get("/en/search?q=zebra").text


def wrong_guesses_are_counted_together(browser):
    """nginx takes the servers in turn. The address is the browser's, whatever it claims."""
    guesser, form = browser("127.0.0.3"), {"name": "owner", "password": "a wrong guess"}
    tries = [
        guesser.post("/en/account/sign-in", data=form, headers={"X-Forwarded-For": f"127.0.1.{number}"})
        for number in range(12)
    ]
    assert [response.status_code for response in tries] == [422] * 10 + [429] * 2
    assert browser("127.0.0.4").post("/en/account/sign-in", data=form | {"password": PASSWORD}).is_redirect


def a_crowd_of_writers_does_not_use_up_the_connections(owner, server, database):
    """Each needs a second connection while it holds its turn, and all the others wait with one."""
    client = server.client(owner.cookies["sullam_login"])
    path = f"/en/notes/{PAGE}/{PublishedCourses(database).current().pages[PAGE].document.blocks[0].id}"
    with ThreadPoolExecutor(60) as pool:
        with database.writing("test"):
            notes = [pool.submit(client.post, path, data={"text": "Mine"}, headers=HTMX) for _ in range(60)]
            time.sleep(1)
        assert {note.result().status_code for note in notes} == {200}


def background_work_is_shared(servers, database):
    training = {"text": "a b c d e f\n" * 30}
    for server in servers:
        server.client().post("/api/lab/glove", json=training)
    for reader in (server.client() for server in servers):
        wait_until(lambda reader=reader: reader.get("/api/lab/glove", params=training).json()["ready"])
    with database.reading() as session:
        assert session.scalars(select(Job.crashes).where(Job.kind == "training")).all() == [0]


def one_is_killed_under_load(browser, owner, servers, database):
    """A page that is asked for is always served. Only an answer that was inside the dead server can fail."""
    answers, stop = Answers(database), threading.Event()

    def study():
        with browser() as student:
            failed = 0
            while not stop.is_set():
                assert student.get("/en/course/n-grams/").is_success
                failed += not answers.send(student).is_success
            return failed

    with ThreadPoolExecutor(6) as pool:
        students = [pool.submit(study) for _ in range(6)]
        try:
            wait_until(lambda: len(answers.acknowledged) > 40)
            servers[0].kill()
            wait_until(lambda: len(answers.acknowledged) > 120)
        finally:
            stop.set()
    assert max(student.result() for student in students) <= 1
    assert answers.acknowledged <= answers.stored()
    assert owner.get("/en/studio/").is_success
    training = {"text": "g h i j k l\n" * 30}
    wait_until(lambda: owner.post("/api/lab/glove", json=training).json()["ready"], pause=0.5)
