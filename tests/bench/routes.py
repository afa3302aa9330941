"""Every kind of page, exercise and studio action, beside a bare route of as many bytes; slowest first.

Students and an instructor go through the site in both languages. Each request is timed under its route.
"""

import re
import statistics
import time
from collections import defaultdict
from io import BytesIO

from fastapi.routing import iter_route_contexts
from PIL import Image

from app.course.published import PublishedCourses
from app.exercises.registry import families
from app.main import create_app
from app.study.items import study_items
from tests.bench.bare import bare_server
from tests.bench.inputs import answer_form, chance, search_words
from tests.bench.report import Row, median_seconds
from tests.bench.scratch import scratch_site
from tests.pages import HTMX, filled, soup
from tests.quiz_files import confirm, propose
from tests.sites import PASSWORD, Server, login_for
from tests.studio import PAGE, Editor, add_block, create, publish
from tests.studio import confirm as confirm_course


class Stopwatch:
    def __init__(self, app):
        self.routes = {
            (method, route.path): re.compile(
                re.sub(r"\{.*?\}", "[^/]+", route.path.replace("{lang:language}", ".."))
            )
            for route in iter_route_contexts(app.routes)
            for method in route.methods
        }
        self.times, self.sizes, self.met = defaultdict(list), {}, set()
        self.hooks = {"request": [self._start], "response": [self._stop]}

    def _start(self, _request):
        self._started = time.perf_counter()

    def _stop(self, response):
        response.read()
        took, method, path = time.perf_counter() - self._started, response.request.method, response.url.path
        assert response.status_code < 400, (method, path, response.status_code)
        route = next(it for it, pattern in self.routes.items() if it[0] == method and pattern.fullmatch(path))
        self.met.add(route)
        name = f"{method} {path[3:] if '/practice/' in path else route[1].removeprefix('/{lang:language}')}"
        self.times[name].append(1000 * took)
        self.sizes[name] = len(response.content)


def run(shelf, quick):
    with scratch_site() as (settings, database), Server(settings.data_dir) as server, bare_server() as bare:
        app, course = create_app(settings), PublishedCourses(database).current()
        watch = Stopwatch(app)
        options = {"event_hooks": watch.hooks, "follow_redirects": True}
        owner = server.client(login_for(database, "owner", "instructor"), **options)
        for turn in range(2 if quick else 8):
            language, student = ("en", "ar")[turn % 2], server.client(**options)
            _join(student, language, f"student {turn}")
            _study(student, language, course, app.state.sullam.secret)
            _edit(owner, language, course)
            _teach(owner, student, language)
            _administer(owner, server.client(**options), language, f"colleague {turn}")
            _leave(student, language)
        missed = sorted(
            f"{method} {path.removeprefix('/{lang:language}')}"
            for method, path in watch.routes.keys() - watch.met
        )
        yield Row("routes timed", len(watch.met), unit="", note=f"not timed here: {', '.join(missed)}")
        for name, times in sorted(watch.times.items(), key=lambda entry: -statistics.median(entry[1][1:])):
            limit = 1000 * median_seconds(lambda name=name: bare.get(f"/{watch.sizes[name]}"), 9)
            yield Row(
                f"`{name}`", statistics.median(times[1:]), limit, None, "ms", f"first {times[0]:.0f} ms"
            )


def _submit(client, response, selector="main form[method=post]", **fields):
    form = soup(response).select_one(selector)
    return client.post(form.get("action") or response.url, data=filled(form) | fields)


def _join(student, language, name):
    for path in ("sign-in", "recover", "sign-up"):
        student.get(f"/{language}/account/{path}")
    form = {"name": name, "password": PASSWORD}
    code = soup(student.post(f"/{language}/account/sign-up", data=form)).select_one(".secret").text
    student.post(f"/{language}/account/recover", data=form | {"code": code})
    student.post(f"/{language}/account/sign-out")
    student.post(f"/{language}/account/sign-in", data=form)


def _leave(student, language):
    student.get(f"/{language}/account/data.json")
    for action in ("sign-out-elsewhere", "dismiss-notices", "recovery-code", "password", "delete"):
        student.post(f"/{language}/account/{action}", data={"current": PASSWORD, "password": PASSWORD})


def _study(student, language, course, secret):
    page = chance.choice(list(course.pages.values()))
    block = f"{page.id}/{page.document.blocks[0].id}"
    for path in ("/", "/healthz", "/sitemap.xml", "/static/site.css", "/static/fonts/plex-regular-1.woff2"):
        student.get(path)
    student.get("/api/lab/kn-ladder")
    student.post("/api/lab/kn-ladder", json={"order": chance.randint(2, 5)})
    student.post(f"/{language}/lab/kn-ladder", data={"order": chance.randint(2, 5)})
    for question in page.questions:
        student.get(f"/{language}/quiz/{question.id}", headers=HTMX)
        student.post(f"/{language}/quiz/{question.id}", data=answer_form(question, secret), headers=HTMX)
    for name in families():
        form = filled(soup(student.get(f"/{language}/practice/{name}", headers=HTMX)).form)
        student.post(f"/{language}/practice/{name}", data=form | {"typed": "0.5"}, headers=HTMX)
    card = chance.choice([key for key, item in study_items(course).items() if item.is_card])
    student.post(f"/{language}/review/rate/{card}", data={"rating": 3, "occasion": "a"})
    for path in (f"notes/{block}", f"report/{block}"):
        student.get(f"/{language}/{path}", headers=HTMX)
        student.post(f"/{language}/{path}", data={"text": "A few words."}, headers=HTMX)
    paths = "about lab/ lab/analogy practice/ review/ review/drill?missed=1 review/sullam.apkg progress plan"
    own = (
        f"notes glossary account/ classes/ page/{page.id} sheet/{page.lecture.id} course/{page.lecture.slug}/"
    )
    for path in f"{paths} {own}".split():
        student.get(f"/{language}/{path}")
    student.get(f"/{language}/search", params={"q": chance.choice(search_words(course))[1]})
    paper = _submit(student, student.get(f"/{language}/exam/"), page=list(course.pages), minutes=60)
    for form in soup(paper).select("form:has(textarea, .typed)[action*='/answer/']"):
        student.post(form["action"], data=filled(form) | {"typed": "0.5"}, headers=HTMX)
    student.post(f"{paper.url}/finish")


def _edit(owner, language, course):
    studio = f"/{language}/studio"
    lecture = create(owner, **{"title.en": f"Lecture {chance.random()}"})
    page = create(owner, lecture, **{"title.en": "A page", "title.ar": "صفحة"})
    owner.post(f"{studio}/item/{page}/place", data={"slug": "moved"})
    for action in ("down", "delete", "restore", "delete"):
        owner.post(f"{studio}/item/{lecture}/do/{action}")
    image = add_block(owner, "image")
    image.save({"text.en": "Noise", "text.ar": "ضجيج"})
    Image.effect_noise((1600, 1200), 20).save(photo := BytesIO(), "JPEG")
    shown = owner.post(
        image.action.replace("/save/", "/upload/"), files={"file": ("a.jpg", photo.getvalue())}
    )
    owner.get(soup(shown).select_one("img[src^='/media/']")["src"])
    owner.post(f"{studio}/item/{PAGE}/blocks/{image.action.rpartition('/')[2].partition('?')[0]}/remove")
    prose = next(block for block in course.pages[PAGE].document.blocks if block.kind == "prose")
    Editor(owner, PAGE, prose.id).save({f"text.{language}": f"{prose.text[language]} {chance.random()}"})
    board = owner.get(f"{studio}/translation")
    _submit(owner, board, "form[action$='/agrees']")
    owner.get(f"{studio}/item/{PAGE}/changes")
    publish(owner)
    owner.get(f"{studio}/item/{PAGE}/history")
    owner.post(f"{studio}/item/{PAGE}/history/{course.pages[PAGE].revision}")
    question = course.pages[PAGE].questions[0].id
    rehearsal = soup(owner.get(f"{studio}/try/{question}", headers=HTMX)).form
    owner.post(rehearsal["hx-post"], data=_any_answer(rehearsal), headers=HTMX)
    for path in f"inbox people data files quiz-template.xlsx item/{PAGE}/import item/{PAGE}/export".split():
        owner.get(f"{studio}/{path}")
    owner.get(f"{studio}/item/{PAGE}/export/xlsx")
    for action in ("invite", "revoke-invitations"):
        owner.post(f"{studio}/people/{action}")
    archive = owner.get(f"{studio}/files/course.zip").content
    owner.post(f"{studio}/item/analogies/place", data={"slug": "moved"})
    confirm_course(owner, soup(owner.post(f"{studio}/files", files={"file": ("a.zip", archive)})))
    for asked in ("do/delete", f"blocks/{prose.id}/remove", "place"):
        owner.get(f"{studio}/item/{PAGE}/{asked}")
    confirm(owner, propose(owner, f"Is {chance.random()} small? {{T}}"))


def _teach(owner, student, language):
    settings = owner.post(f"/{language}/studio/classes", data={"name": "A class"})
    root = settings.url.path
    owner.post(f"{root}/assign", data={"page": PAGE, "due": "2099-01-01T09:00"})
    owner.post(f"{root}/exam", data={"when": "2099-01-01T09:00", "page": PAGE})
    code = soup(owner.post(f"{root}/new-code")).select_one(".secret").text
    joining = student.get(f"/{language}/classes/join", params={"code": code})
    _submit(student, joining, name="A student", number="1")
    for path in ("mistakes", "questions", "students", "results.xlsx"):
        owner.get(f"{root}/{path}")
    owner.get(f"/{language}/studio/classes")
    quiz = create(owner, "n-grams", **{"title.en": f"Quiz {chance.random()}", "title.ar": "اختبار"})
    Editor(owner, quiz).save({"class_only": "true"})
    file = {"file": ("a.txt", f"Is {chance.random()} small? {{T}}")}
    confirm(owner, owner.post(f"/{language}/studio/item/{quiz}/import", files=file))
    publish(owner, quiz)
    assigned = owner.post(f"{root}/assign", data={"page": quiz, "due": "2099-01-01T09:00"})
    link = soup(student.get(f"/{language}/classes/")).select_one("a[href*='/classes/quiz/']")
    form = soup(student.get(link["href"])).select_one("main form[hx-post]")
    student.post(form["hx-post"], data=_any_answer(form), headers=HTMX)
    _submit(owner, assigned, "form[action*='/unassign/']")
    owner.post(f"{root}/teachers")
    owner.post(f"{root}/remove/0")
    student.post(f"/{language}/classes/{root.rpartition('/')[2]}/leave")


def _administer(owner, colleague, language, name):
    studio = f"/{language}/studio"
    link = re.search(r"/\w\w/account/link\?token=[\w-]+", owner.post(f"{studio}/people/invite").text)[0]
    _submit(colleague, colleague.get(link), name=name, password=PASSWORD)
    _submit(owner, owner.get(f"{studio}/people", params={"name": name}), "form[action$='/disable']")
    _submit(owner, owner.get(f"{studio}/inbox"), "form[action*='/inbox/']")
    fields = {"name": "own", "kind": "corpus", "language": language}
    owner.post(f"{studio}/data", data=fields, files={"file": ("a.txt", "one two three")})
    _wait_for_builds(owner, studio)
    _submit(owner, owner.get(f"{studio}/data/own/reading"), "form.data-reading")
    _wait_for_builds(owner, studio)
    for action in ("sotu/fetch", "own/remove"):
        owner.post(f"{studio}/data/{action}")


def _wait_for_builds(owner, studio):
    while soup(owner.get(f"{studio}/data")).select(".rows progress"):
        time.sleep(0.5)


def _any_answer(form):
    option = form.select_one("[name=option]")
    return filled(form) | ({"option": option["value"]} if option else {"typed": "0.5"})
