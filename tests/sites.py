"""Data folders and running servers, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection

import httpx2
import psutil
import pytest

from app.accounts.credentials import hash_password
from app.accounts.logins import SHORT, start_login
from app.accounts.people import create_account
from app.cli.setup import ready_database
from app.core.settings import Settings
from app.course.models import FIRST_COURSE
from app.data.build import make_usable
from app.data.catalogue import shipped_data_sets

PASSWORD = "three plain words"
SULLAM = [sys.executable, "-c", "from app.cli import main; main()"]


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def with_course(folder, database_url=None):
    settings = Settings(data_dir=folder, offline=True, database_url=database_url)
    ready_database(settings, with_course=True).engine.dispose()
    return settings


def build(settings, *names):
    for name in names:
        make_usable(settings, shipped_data_sets()[name], lambda *_: None)
    return settings


def copy_of(settings, folder, database_url=None):
    """Builds never change, so they are linked and not copied."""
    shutil.copytree(
        settings.data_dir,
        folder,
        ignore=shutil.ignore_patterns("built", "queue", "trained", "locks", "scratch", "*.db-*"),
    )
    shutil.copytree(settings.folder("built"), folder / "built", copy_function=os.link)
    return Settings(data_dir=folder, offline=True, database_url=database_url)


def lend_builds(source, settings):
    """So that a server has nothing to build while it is being timed."""
    for build in source.folder("built").iterdir():
        shutil.copytree(build, settings.folder("built") / build.name, copy_function=os.link)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment_of(data_dir, **variables):
    ours = {"SULLAM_DATA_DIR": str(data_dir), "SULLAM_OFFLINE": "1", "SULLAM_PRETRAIN": "0"}
    return os.environ | ours | {name: value for name, value in variables.items() if value is not None}


def sullam(settings, *arguments, **options):
    """Runs a command on that site."""
    environment = environment_of(settings.data_dir, SULLAM_DATABASE_URL=settings.database_url)
    return subprocess.run(
        [*SULLAM, *map(str, arguments)], env=environment, capture_output=True, text=True, **options
    )


class Server:
    """`sullam serve` on a free port of loopback, with downloads off."""

    def __init__(self, data_dir, *options, command=SULLAM, cwd=None, **variables):
        self.port = free_port()
        self.url, self.log = (
            f"http://127.0.0.1:{self.port}",
            data_dir.with_name(f"{data_dir.name}-{self.port}.log"),
        )
        self._started = time.perf_counter()
        with self.log.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", str(self.port), *options],
                env=environment_of(data_dir, **variables),
                cwd=cwd,
                stdout=output,
                stderr=output,
            )

    def __enter__(self):
        try:
            wait_until(lambda: self.process.poll() is not None or is_healthy(self.port), pause=0.02)
            assert self.process.poll() is None, self.log.read_text()
        except BaseException:
            self.__exit__()
            raise
        self.seconds_to_start = time.perf_counter() - self._started
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)

    def family(self):
        return [parent := psutil.Process(self.process.pid), *parent.children(recursive=True)]

    def kill(self):
        """`kill -9`, to every process."""
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def client(self, login=None, **options):
        cookies = {"sullam_login": login} if login else {}
        return httpx2.Client(base_url=self.url, trust_env=False, timeout=120, cookies=cookies, **options)


def is_healthy(port):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False


def wait_until(condition, seconds=120, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return found


@cache
def _password_hash():
    return hash_password(PASSWORD)


def login_for(database, name, role):
    """The cookie of a new account whose password is PASSWORD."""
    with database.writing("test") as session:
        return start_login(
            session,
            create_account(session, name, _password_hash(), FIRST_COURSE if role == "instructor" else None),
            SHORT,
        )
