"""Downloads on a poor or guarded network, played by a server on loopback."""

import hashlib
import random
import shutil
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import truststore

from app.core.errors import Problem
from app.data import transfer
from app.data.catalogue import RemoteFile, shipped_data_sets
from app.data.download import fetch_files
from app.jobs.runner import Cancelled
from tests.sites import skip_outside_ci

CONTENT = random.Random(0).randbytes(10_000)


class Handler(BaseHTTPRequestHandler):
    """Each request takes the next of the server's `turns`, and is served in full when none is left."""

    def do_GET(self):
        self.start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((self.path, self.start, time.time()))
        with suppress(OSError):
            (self.server.turns.pop(0) if self.server.turns else sending())(self)

    def log_message(self, *_):
        pass


def sending(most=None, *, ranges=True, pause=0, then_hang=False):
    def turn(handler):
        start = handler.start if ranges else 0
        if start >= len(CONTENT):
            return handler.send_error(416)
        handler.send_response(206 if start else 200)
        handler.send_header("Content-Length", str(len(CONTENT) - start))
        handler.end_headers()
        body = CONTENT[start:][:most]
        for piece in [body[i : i + 1] for i in range(len(body))] if pause else [body]:
            handler.wfile.write(piece)
            time.sleep(pause)
        return then_hang and hanging(handler)

    return turn


def answering(status, **headers):
    def turn(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()

    return turn


def hanging(handler):
    handler.rfile.read(1)  # until the client leaves


@contextmanager
def serving(context=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.turns, server.asked = [], []
        server.url = f"http{'s' * bool(context)}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def fetch(online_settings, tmp_path):
    def content_from(address, progress=lambda share: None):
        digest = hashlib.sha256(CONTENT).hexdigest()
        file = RemoteFile(name="file", url=f"{address}/file", size=len(CONTENT), sha256=digest)
        data_set = shipped_data_sets()["minilm-en"].model_copy(update={"files": (file,)})
        return fetch_files(online_settings, data_set, tmp_path, progress)[0].read_bytes()

    return content_from


def starts(server):
    return [start for _, start, _ in server.asked]


def test_a_download_goes_on_from_where_it_broke_as_often_as_it_gains(server, fetch, monkeypatch):
    monkeypatch.setattr(transfer, "LEAST_BYTES", 1000)
    server.turns = [sending(1500)] * 5
    assert fetch(server.url) == CONTENT
    assert starts(server) == [0, 1500, 3000, 4500, 6000, 7500]


def test_a_later_fetch_goes_on_from_a_failed_one(server, fetch, online_settings):
    server.turns = [sending(4000), answering(503), answering(503)]
    with pytest.raises(Problem, match="503"):
        fetch(server.url)
    assert fetch(server.url) == CONTENT
    assert starts(server) == [0, 4000, 4000, 4000]
    assert not any(online_settings.folder("partial").iterdir())


def test_a_server_without_ranges_starts_again_and_cannot_go_on_for_ever(server, fetch, monkeypatch):
    monkeypatch.setattr(transfer, "LEAST_BYTES", 1000)
    server.turns = [sending(size, ranges=False) for size in (4000, 2000) * 5]
    with pytest.raises(Problem, match="cut off"):
        fetch(server.url)
    server.turns = [sending(ranges=False)]
    assert fetch(server.url) == CONTENT


@pytest.mark.parametrize(("kept", "asked"), [(CONTENT, [10_000]), (b"of another file", [15, 0])], ids=len)
def test_what_was_kept_is_checked(server, fetch, online_settings, kept, asked):
    (folder := online_settings.folder("partial") / "minilm-en").mkdir()
    (folder / "file").write_bytes(kept)
    assert fetch(server.url) == CONTENT
    assert starts(server) == asked


def test_a_range_follows_a_redirection(server, fetch):
    server.turns = [sending(4000), answering(302, Location="/elsewhere")]
    assert fetch(server.url) == CONTENT
    assert server.asked[-1][:2] == ("/elsewhere", 4000)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_for(server, fetch, as_date):
    earliest = int(time.time()) + 2 if as_date else time.time() + 1
    server.turns = [answering(429, Retry_After=formatdate(earliest, usegmt=True) if as_date else "1")]
    assert fetch(server.url) == CONTENT
    assert server.asked[1][2] >= earliest - 0.05


def test_a_long_retry_after_is_reported_and_an_unreadable_one_ignored(server, fetch):
    server.turns = [answering(503, Retry_After="soon"), answering(503, Retry_After="3600")]
    with pytest.raises(Problem, match="again in 60 min"):
        fetch(server.url)
    assert len(server.asked) == 2


@pytest.mark.parametrize("turn", [sending(pause=0.02), hanging], ids=["trickle", "silence"])
def test_it_gives_up_on_a_trickle(server, fetch, monkeypatch, turn):
    monkeypatch.setattr(transfer, "PATIENCE", 0.3)
    server.turns = [turn] * 3
    with pytest.raises(Problem, match="too slowly"):
        fetch(server.url)


def test_a_slow_but_steady_download_may_take_its_time(server, fetch, monkeypatch):
    monkeypatch.setattr(transfer, "PATIENCE", 1)
    monkeypatch.setattr(transfer, "LEAST_BYTES", 2)
    server.turns = [sending(150, pause=0.01)]
    assert fetch(server.url) == CONTENT
    assert starts(server) == [0, 150]


@pytest.mark.parametrize(
    ("turn", "kept"),
    [(hanging, 0), (sending(4000, then_hang=True), 4000), (answering(429, Retry_After="200"), 0)],
    ids=["before an answer", "in the middle", "while told to wait"],
)
def test_it_can_be_cancelled_while_nothing_arrives(server, fetch, turn, kept):
    reports = []

    def cancel_soon(share):
        reports.extend([share] * len(server.asked))
        if len(reports) == 3:
            raise Cancelled

    server.turns = [turn]
    with pytest.raises(Cancelled):
        fetch(server.url, cancel_soon)
    assert fetch(server.url) == CONTENT
    assert starts(server) == [0, kept]


def test_hf_endpoint_stands_in_for_the_hub_alone(server, fetch, monkeypatch):
    monkeypatch.setattr("app.data.download._HUB", hub := f"{server.url}/hub")
    monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/campus/")
    assert fetch(f"{hub}/a/b") == fetch(f"{hub}-other") == CONTENT
    assert [path for path, *_ in server.asked] == ["/campus/a/b/file", "/hub-other/file"]


def test_the_proxy_is_used_and_a_faulty_setting_named(server, fetch, monkeypatch):
    with serving() as origin:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", server.url)
        assert fetch(origin.url) == CONTENT
        assert (server.asked[0][0], origin.asked) == (f"{origin.url}/file", [])
        monkeypatch.setenv("http_proxy", server.url.replace("http", "gopher"))
        with pytest.raises(Problem, match="proxy settings"):
            fetch(origin.url)


def test_an_untrusted_certificate_is_named_until_the_system_trusts_it(fetch, tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        skip_outside_ci("openssl is not installed")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out campus.pem -subj /CN=test -addext"
    )
    subprocess.run([*certify.split(), "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate := tmp_path / "campus.pem", tmp_path / "key.pem")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    with serving(context) as server:
        with pytest.raises(Problem, match=r"certificate of 127.0.0.1 is not trusted \(self.signed"):
            fetch(server.url)
        with monkeypatch.context() as named:
            named.setenv("SSL_CERT_FILE", str(certificate))
            assert fetch(server.url) == CONTENT

        def with_the_certificate(store, protocol, make=truststore.SSLContext.__init__):
            make(store, protocol)
            store.load_verify_locations(certificate)

        monkeypatch.setattr("platform.system", lambda: "Windows")  # whose store is not a file
        monkeypatch.setattr(truststore.SSLContext, "__init__", with_the_certificate)
        assert fetch(server.url) == CONTENT
