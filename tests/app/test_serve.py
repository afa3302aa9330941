"""`sullam serve` as a process."""

import subprocess
import sys

import httpx2
import psutil
import pytest

from app.core.settings import RESOURCES
from tests.pages import KNESER_NEY
from tests.sites import SULLAM, Server, environment_of, wait_until

pytestmark = pytest.mark.slow


def test_a_first_start_serves_builds_in_the_background_and_leaves_no_process(tmp_path):
    with (
        Server(tmp_path / "data", "--workers", "2") as server,
        httpx2.Client(base_url=server.url, trust_env=False, timeout=120) as client,
    ):
        assert client.get(f"/ar{KNESER_NEY}").is_success
        wait_until(lambda: client.get("/api/lab/kn-ladder?corpus=sotu&context=private").json()["ready"], 300)
        port = server.url.rpartition(":")[2]
        second = subprocess.run([*SULLAM, "serve", "--port", port], capture_output=True, text=True)
        assert (second.returncode, "Try another --port" in second.stderr) == (1, True)
        children = psutil.Process(server.process.pid).children(recursive=True)
    assert len(children) >= 3  # two for the web, and one for jobs
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, 10)[1])
    log = server.log.read_text()
    assert "sotu: making word vectors" in log
    assert "private" not in log
    assert "Traceback" not in log


def test_a_server_without_jobs_leaves_them_to_sullam_worker(built_settings):
    folder, url = built_settings.data_dir, built_settings.database_url
    training, environment = {"text": "a b c d e f\n" * 30}, environment_of(folder, SULLAM_DATABASE_URL=url)
    with Server(folder, "--no-jobs", SULLAM_DATABASE_URL=url) as server, server.client() as client:
        assert client.post("/api/lab/glove", json=training).json()["training"]["state"] == "queued"
        assert len(server.family()) == 1
        with subprocess.Popen([*SULLAM, "worker"], env=environment) as worker:
            try:
                wait_until(lambda: client.get("/api/lab/glove", params=training).json()["ready"])
                [job_process] = psutil.Process(worker.pid).children()
            finally:
                worker.terminate()
    assert (worker.returncode, job_process.is_running()) == (0, False)


@pytest.mark.hub
def test_it_serves_when_installed_outside_the_checkout_from_a_wheel_and_from_git(tmp_path):
    def run(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)

    python, constraints = tmp_path / "venv" / "bin" / "python", RESOURCES / "constraints.txt"
    run("venv", "--without-pip", tmp_path / "venv")
    run("build", "--wheel", "--outdir", tmp_path, RESOURCES)
    sources = {"wheel": next(tmp_path.glob("*.whl")), "git": f"git+{RESOURCES.as_uri()}"}
    expected = {f"/ar{KNESER_NEY}": "اختبر نفسك", "/static/site.css": "--teal", "/static/htmx.js": "htmx"}
    for name, source in sources.items():
        run("pip", "--python", python, "install", "--no-compile", "-c", constraints, source)
        with Server(
            tmp_path / name, command=[python.with_name("sullam")], cwd=tmp_path, PYTHONPATH=""
        ) as server:
            for path, text in expected.items():
                assert text in httpx2.get(server.url + path, trust_env=False, timeout=60).text
        run("pip", "--python", python, "uninstall", "--yes", "sullam")
