"""Each refusal in docs/limits.md, tried on a real server that has little memory and processor time."""

import gzip
import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import timedelta
from http.client import HTTPConnection
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from filelock import FileLock
from PIL import Image
from sqlalchemy import insert

from app.accounts.models import Hit, Learner
from app.classes.models import Member
from app.core.clock import now
from app.core.settings import RESOURCES
from app.demos.registry import demos
from app.studio.archives import zipped
from app.web.state import ApplicationState
from tests.demos import teaching_presets
from tests.pages import HTMX, soup, words
from tests.sites import PASSWORD, Server, copy_of, environment_of, login_for
from tests.studio import PAGE, Editor, add_block, create, first_block

pytest.importorskip("resource")
CAPS = "r.setrlimit(r.RLIMIT_DATA, (1 << 30,) * 2); r.setrlimit(r.RLIMIT_CPU, (60, 60))"
CAPPED = [sys.executable, "-c", f"import resource as r; {CAPS}; from app.cli import main; main()"]
DOCUMENTED = (RESOURCES / "docs" / "limits.md").read_text("utf-8")
REPORT = f"/en/report/{PAGE}/"
QUIZ_FILE, COURSE_ZIP = f"/en/studio/item/{PAGE}/import", "/en/studio/files"


@pytest.fixture(scope="module")
def site(course_settings, tmp_path_factory):
    site = ApplicationState(copy_of(course_settings, tmp_path_factory.mktemp("limits") / "site"))
    yield site
    site.database.engine.dispose()


@pytest.fixture(scope="module")
def server(site):
    # While the lock is held, the server cannot spend its time on building the data that it starts with.
    with (
        FileLock(site.settings.lock_file("data-sotu")),
        Server(site.settings.data_dir, "--workers", "1", command=CAPPED) as server,
    ):
        yield server
        assert "MemoryError" not in server.log.read_text()


@pytest.fixture(scope="module")
def owner(server, site):
    with server.client(login_for(site.database, "owner", "instructor"), follow_redirects=True) as client:
        yield client


@pytest.fixture
def guest(server):
    with server.client(headers=HTMX) as client:
        client.get("/en/")
        yield client


def assert_refused(response, limit, said=None):
    """`limit` is as the docs give it, and as the message does unless that is `said`."""
    assert response.status_code in (400, 413, 422, 429)
    assert (said or limit) in words(soup(response))
    assert limit in DOCUMENTED


def test_every_input_of_every_demo(guest):
    for demo in demos().values():
        if demo.name == "contextual":  # it reads no input until its model has been downloaded
            continue
        preset = teaching_presets(demo)[0]
        for name, control in demo.controls.items():
            if (longest := getattr(control, "max_length", None)) or hasattr(control, "high"):
                beyond = "a" * (longest + 1) if longest else control.high + 1
                response = guest.post(f"/api/lab/{demo.name}", json={**preset.values, name: beyond})
                assert (response.status_code, response.json().get("field")) == (422, name), demo.name


@pytest.mark.parametrize(
    ("path", "fields", "limit", "said"),
    [
        ("/en/lab/zipf", {"text": "a" * 4_000_001}, "4 MB", None),
        ("/en/lab/zipf", {"a": ["1"] * 20_001}, "20,000 fields", "could not be understood"),
        ("/en/lab/zipf", {"text": "a " * 150_001}, "300,000 characters", None),
        ("/en/lab/zipf", {"text": "ﷺ" * 17_000}, "300,000 characters", None),
        ("/en/lab/tf-idf", {"text": "a\n" * 101}, "100 lines", None),
        ("/en/lab/tf-idf", {"text": "a\n" + "b " * 10_000}, "20,000 characters", None),
        ("/en/lab/dendrogram", {"vectors": "teaching-en", "words": "a " * 61}, "60 words", None),
        (
            "/en/lab/kn-ladder",
            {"text": "a", "discount": "0." + "5" * 99},
            "100 characters",
            "is not a number",
        ),
        ("/en/exam/", {"minutes": "241"}, "240", None),
        ("/en/account/sign-up", {"name": "a" * 61, "password": PASSWORD}, "60 letters", None),
        ("/en/account/sign-up", {"name": "a", "password": "a" * 1_001}, "1,000", "1000 characters"),
        (f"/en/notes/{PAGE}/BLOCK", {"text": "a" * 10_001}, "10,000 characters", None),
        (f"{REPORT}BLOCK", {"text": "a" * 2_001}, "2,000 characters", None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_anyone_can_send(guest, site, path, fields, limit, said):
    assert_refused(guest.post(path.replace("BLOCK", first_block(site).id), data=fields), limit, said)


@pytest.mark.parametrize(("kind", "limit"), [("short", 300), ("written", 20_000)])
def test_an_answer(guest, site, kind, limit):
    question = next(q for q in site.courses.current().questions.values() if q.document.kind == kind)
    fields = {"ticket": f"{question.revision}.0.x", "typed": "a" * (limit + 1)}
    assert_refused(guest.post(f"/en/quiz/{question.id}", data=fields), f"{limit:,} characters")


def test_a_page_in_the_editor(owner, site):
    def save(text, do=""):
        return Editor(owner, part=first_block(site).id).save({"text.en": text}, do)

    assert_refused(save("a" * 300_001), "300,000 characters")
    assert_refused(save("a\n\n" * 2_001, "split"), "2,000 blocks")
    for formula in ("a" * 5_001, "{" * 501):
        add_block(owner, "formula").save({"latex": formula})
    assert owner.get(f"/en/studio/item/{PAGE}/changes").text.count("The formula is too long") == 2
    editor = Editor(owner, create(owner, PAGE, kind="single"))
    assert editor.save({f"answers.{n}.id": f"a{n}" for n in range(100)}).is_success
    assert_refused(editor.save(do="add:answers"), "100 entries")
    assert_refused(editor.save({"answers.100.id": "more"}), "100 entries")


def test_a_plans_length_and_a_pages_number(owner):
    assert_refused(owner.get("/en/plan?minutes=3001"), "3,000 minutes", "to 3000")
    assert_refused(owner.post(f"/en/studio/item/{PAGE}/place", data={"number": "9001"}), "9,000", "to 9000")


def test_an_image(owner):
    Image.new("1", (8_001, 8_000)).save(vast := BytesIO(), "PNG")
    upload = add_block(owner, "image").action.replace("/save/", "/upload/")
    assert_refused(owner.post(upload, files={"file": vast.getvalue()}), "64 million pixels")


@pytest.mark.parametrize(
    ("path", "limit"),
    [(f"/en/studio/item/{PAGE}/upload/_", 50), (QUIZ_FILE, 60), (COURSE_ZIP, 500), ("/en/studio/data", 2000)],
)
def test_an_upload_is_refused_before_it_is_sent(server, owner, path, limit):
    headers = {"Cookie": f"sullam_login={owner.cookies['sullam_login']}", "Content-Length": limit * 10**6 + 1}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", path, headers=headers)
        response = connection.getresponse()
        assert response.status == 413
        assert f"larger than {limit} MB" in BeautifulSoup(response.read(), "lxml").get_text()


def claiming(name, size):
    """A zip whose one file says that it unpacks to that size."""
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(name, b"a")
        archive.getinfo(name).file_size = size
    return content.getvalue()


def course(text, picture_size=0):
    return zipped(
        {
            "media/a.png": bytes(picture_size),
            "1-a/lecture.yaml": b"id: a",
            "1-a/1-p.yaml": f"id: p\n{text}".encode(),
        }
    )


FILES = {
    "quiz bytes": (QUIZ_FILE, lambda: b"a" * 30_000_001, "30 MB"),
    "quiz lines": (QUIZ_FILE, lambda: b"\n" * 1_100_001, "1,100,000 lines", "too much"),
    "questions": (QUIZ_FILE, lambda: b"a {T}\n\n" * 20_001, "20,000 questions"),
    "XML depth": (QUIZ_FILE, lambda: b"<quiz>" + b"<a>" * 100_000, "40 deep"),
    "XML size": (QUIZ_FILE, lambda: b"<quiz>" + b"<a></a>" * 2_000_001, "2,000,000 elements", "too much"),
    "workbook": (QUIZ_FILE, lambda: claiming("xl/a.xml", 50_000_001), "50 MB"),
    "course text": (COURSE_ZIP, lambda: claiming("1-a/lecture.yaml", 30_000_001), "30 MB"),
    "course media": (COURSE_ZIP, lambda: claiming("media/a.png", 500_000_001), "500 MB"),
    "course files": (COURSE_ZIP, lambda: zipped({f"{n}/": b"" for n in range(50_001)}), "50,000 files"),
    "course picture": (
        COURSE_ZIP,
        lambda: course("blocks: [{id: a, kind: image, image: a.png}]", 50_000_001),
        "50 MB",
    ),
    "course blocks": (COURSE_ZIP, lambda: course("blocks:\n" + "- a\n" * 2_001), "2,000", "2,000 entries"),
    "course list": (COURSE_ZIP, lambda: course("sources:\n" + "- a\n" * 101), "100 entries"),
    "course prose": (COURSE_ZIP, lambda: course("slides: " + "a" * 300_001), "300,000 characters"),
    "course depth": (COURSE_ZIP, lambda: course("a: " + "[" * 31 + "]" * 31), "30 deep", "nested too deeply"),
    "course alias": (COURSE_ZIP, lambda: course("a: &a [b]\nc: [*a, *a]"), "aliases", "needs quotes"),
    "course size": (COURSE_ZIP, lambda: course("questions: [" + "a," * 1_500_000), "1,500,000 keys"),
}


@pytest.mark.parametrize("case", FILES)
def test_a_file(owner, case):
    path, make, *expected = FILES[case]
    assert_refused(owner.post(path, files={"file": make()}), *expected)


def test_a_course_full_of_faults_lists_the_first_hundred(owner):
    response = owner.post(COURSE_ZIP, files={"file": course("questions:\n" + "- a\n" * 5_000)})
    assert response.text.count("this needs an id") == 100


def test_a_quiz_files_long_question_is_skipped(owner):
    gift = "a" * 50_001 + " {T}\n\nb {=a" + "".join(f" ~{n}" for n in range(100)) + "}\n\nc {T}"
    preview = words(soup(owner.post(QUIZ_FILE, files={"file": gift.encode()})))
    assert all(limit in preview and limit in DOCUMENTED for limit in ("50,000 characters", "100 entries"))


@pytest.mark.parametrize(
    ("kind", "content", "limit"),
    [
        ("corpus", gzip.compress(b"a " * 500_000) * 301, "300 MB"),
        ("vectors", b"500000 401\na" + b" 1" * 401, "200,000,000 numbers"),
    ],
    ids=["corpus", "vectors"],
)
def test_a_data_set(tmp_path, kind, content, limit):
    (file := tmp_path / "file").write_bytes(content)
    command = [*CAPPED, "data", "add", "own", file, "--kind", kind, "--language", "en"]
    result = subprocess.run(command, env=environment_of(tmp_path / "data"), capture_output=True, text=True)
    assert (result.returncode, limit in result.stderr, limit in DOCUMENTED) == (1, True, True)


def test_a_class(owner, guest, site):
    room = owner.post("/en/studio/classes", data={"name": "Full"})
    assignment = {"page": PAGE, "due": "2100-01-01T09:00", "tries": "21"}
    assert_refused(owner.post(f"{room.url.path}/assign", data=assignment), "20 tries", "from 1 to 20")
    with site.database.writing("test") as session:
        ids = session.scalars(
            insert(Learner).returning(Learner.id), [{"guest_hash": str(n)} for n in range(5_000)]
        )
        member = {"classroom_id": int(room.url.path.rpartition("/")[2]), "name": "A"}
        session.execute(insert(Member), [member | {"learner_id": n, "student_number": str(n)} for n in ids])
    joining = {"code": words(soup(room).select_one(".secret")), "name": "B", "number": "B"}
    for too_long in ({"name": "a" * 101}, {"number": "1" * 31}):
        assert_refused(
            guest.post("/en/classes/join", data=joining | too_long), "100 characters; 30", "Give your name"
        )
    assert_refused(guest.post("/en/classes/join", data=joining), "5,000 students", "is full")


def test_rates_for_one_visitor(guest, site):
    reports = [guest.post(REPORT + first_block(site).id, data={"text": n}).status_code for n in range(21)]
    guesses = [guest.post("/en/classes/join", data={"code": n}).status_code for n in range(11)]
    assert (reports, guesses) == ([200] * 20 + [429], [422] * 10 + [429])


@pytest.mark.parametrize(
    ("rate", "times", "path", "fields"),
    [
        ("training by address", 200, "/en/lab/seq2seq", {"_train": "1", "seed": "99"}),
        ("sign-ups by address", 600, "/en/account/sign-up", {"name": "late", "password": PASSWORD}),
        ("reports by address", 300, f"{REPORT}BLOCK", {"text": "a"}),
    ],
)
def test_rates_for_one_address(guest, site, rate, times, path, fields):
    key, soon = site.rates._key(rate, ("127.0.0.1",)), now() + timedelta(minutes=5)
    with site.database.writing("test") as session:
        session.execute(
            insert(Hit), [{"key": key, "expires_at": soon + timedelta(seconds=n)} for n in range(times)]
        )
    response = guest.post(path.replace("BLOCK", first_block(site).id), data=fields)
    assert_refused(response, f"{times} ", "Too many requests")
