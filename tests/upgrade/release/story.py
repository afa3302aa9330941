"""Two weeks in the life of a site, told through the release's forms and commands."""

import re
from datetime import timedelta
from functools import partial
from io import BytesIO

from PIL import Image
from typer.testing import CliRunner

from app.cli.commands import commands
from app.exercises.registry import families
from app.jobs.runner import Runner
from app.studio.data_jobs import upload_job
from tests.crawling import picture
from tests.pages import HTMX, filled, soup, words
from tests.sites import PASSWORD
from tests.studio import Editor, add_block, create
from tests.upgrade.reading import browser, form_with
from tests.upgrade.release.course import (
    CARDS,
    CORRECTIONS,
    PARTIAL,
    QUESTIONS,
    RIGHT,
    WRONG,
    write_lecture,
)

FAR_OFF = "2100-01-01T09:00"
WORDS = "/en/course/own/own-words"
CORPUS = "The cat sat on the mat. The dog sat on the cat. A cat ate.\n"
VECTORS = "4 2\ncat 1 0\nkitten 0.9 0.1\ndog 0.6 0.4\nmat 0 1\n"
GIFT = "::one:: Is a word a token? {T}\n\n::two:: Which is a noun? {=mat ~sat ~red}\n"
TRAINING = {"corpus": "stories-en", "epochs": "1", "dimensions": "8", "seed": "7"}
STUDY = ("/en/progress", "/en/review/", "/en/practice/", "/en/notes", "/en/exam/", "/en/classes/", WORDS)
SCHEDULE = "/en/account/data.json"


def sullam(*arguments, typed=None):
    """In this process, whose clock is set."""
    result = CliRunner().invoke(commands, list(map(str, arguments)), typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


class Person:
    def __init__(self, app, clock):
        self.client, self._clock = browser(app), clock
        self.addresses = []  # of the pages whose reading is recorded

    def get(self, url, **options):
        response = self.client.get(url, **options)
        assert response.is_success, (url, response.status_code)
        return soup(response)

    def post(self, url, data=None, status=200, **options):
        self._clock.shift(7)
        response = self.client.post(url, data=data, **options)
        assert response.status_code == status, (url, response.status_code, words(soup(response))[-900:])
        return response

    def send(self, form, answer, status=200):
        """Returns the form that takes its place."""
        return soup(self.post(**form_with(form, answer), status=status, headers=HTMX)).form

    def ask(self, question):
        return self.get(f"/en/quiz/{question}", headers=HTMX).form

    def answer(self, question, *answers):
        """All on one occasion."""
        form = self.ask(question)
        for answer in answers:
            form = self.send(form, answer)
        return form

    def answer_all(self, page, answers):
        for kind, answer in answers.items():
            self.answer(f"{page}-{kind}", answer)

    def take(self, quiz, answers):
        for kind, answer in answers.items():
            self.send(self.get(quiz).select_one(f"form[id$=-quiz-{kind}]"), answer)

    def exercise(self, name, hints=0):
        form = self.get(f"/en/practice/{name}", headers=HTMX).form
        for _ in range(hints):
            form = soup(self.post(form["action"], filled(form) | {"hint": "1"}, headers=HTMX)).form
        return form, *solution(name, filled(form)["ticket"])

    def rate(self, card, rating):
        self.post(**self.rating(card, rating))

    def rating(self, card, rating):
        form = self.get("/en/review/drill", params={"page": f"card.own-words.recap.{card}"}).main.form
        return {"url": form["action"], "data": filled(form) | {"rating": str(rating)}}

    def start_exam(self, *pages, language="en"):
        fields = filled(self.get("/en/exam/").main.form) | {"page": list(pages), "language": language}
        address = self.post("/en/exam/", fields | {"minutes": "60"}).url.path
        self.addresses.append(address)
        forms = self.get(address).select(".question")
        return address, {form["action"].rpartition("/")[2].partition(".")[2]: form for form in forms}

    def exam_solution(self, address, name):
        [exam] = [exam for exam in self.client.get(SCHEDULE).json()["exam"] if exam["id"] in address]
        return solution(name, exam["paper"][f"exercise.{name}"]["ticket"], exam["language"])

    def publish(self, item):
        form = self.get(f"/en/studio/item/{item}/changes").select_one("form:has([name=seen])")
        assert not self.post(form["action"], filled(form)).url.path.endswith("/changes")

    def edit(self, item, changes, part="_"):
        self._clock.shift(3600)  # so that it is a version of its own
        assert Editor(self.client, item, part).save(changes).is_success


def solution(name, ticket, language="en"):
    """The right answer, and a foreseen slip."""
    exercise = families()[name].exercise(int(ticket.partition(".")[0]), language)
    return f"{exercise.answer:.6f}", f"{exercise.mistakes[0].value:.6f}"


def secret_in(response):
    return words(soup(response).select_one(".secret"))


class Story:
    def __init__(self, app, clock, scratch):
        self.app, self.clock, self.scratch = app, clock, scratch
        self.people, self.recovery_codes, self.links, self.forms, self.places = {}, {}, {}, {}, {}

    def tell(self):
        self.staff()
        self.classes()
        self.studying()
        self.merging()
        self.editing()
        self.correcting()
        self.media()
        self.shipped_pages()
        self.exams()
        self.next_day(3)
        self.keeping_up()
        self.accounts()
        self.data()
        self.unfinished_work()

    def next_day(self, days=1):
        self.clock.shift(timedelta(days))

    def guest(self, name, addresses=(*STUDY, SCHEDULE)):
        person = self.people[name] = Person(self.app, self.clock)
        person.addresses += ["/en/account/", *addresses]
        return person

    def enter(self, name, way, **fields):
        fields = {"name": name, "password": PASSWORD, "keep": "1"} | fields
        response = self.people[name].post(f"/en/account/{way}", fields)
        if way != "sign-in":
            self.recovery_codes[name] = secret_in(response)

    def student(self, name, addresses=(*STUDY, SCHEDULE)):
        person = self.guest(name, addresses)
        self.enter(name, "sign-up")
        return person

    def invitation(self):
        return secret_in(self.owner.post("/en/studio/people/invite")).partition("token=")[2]

    def staff(self):
        said = sullam("user", "add", "owner", "--role", "instructor", "--password-stdin", typed=PASSWORD)
        self.recovery_codes["owner"] = said.partition("code: ")[2].strip()
        self.owner = self.guest(
            "owner", [f"/en/studio/{path}" for path in ("", "people", "classes", "inbox")]
        )
        self.enter("owner", "sign-in")
        self.colleague = self.guest("second instructor", ["/en/studio/classes", "/en/studio/people"])
        self.enter("second instructor", "link", token=self.invitation())
        self.stranger = self.guest("stranger", ["/en/progress", "/en/notes"])
        sullam("course", "export", self.scratch / "course")
        write_lecture(self.scratch / "course")
        sullam("course", "import", self.scratch / "course", "--anyway")

    def new_class(self, name, teacher):
        response = teacher.post("/en/studio/classes", {"name": name})
        return response.url.path, secret_in(response)

    def assign(self, teacher, room, page, due=FAR_OFF, tries=1):
        teacher.post(f"{room}/assign", {"page": page, "due": due, "tries": tries})

    def join(self, name, code, number):
        """Returns the addresses of the class's quizzes."""
        person = self.people[name]
        page = soup(person.post("/en/classes/join", {"code": code, "name": name, "number": number}))
        quizzes = {words(link): link["href"] for link in page.select("a[href*='/classes/quiz/']")}
        person.addresses += quizzes.values()
        return quizzes

    def classes(self):
        owner = self.owner
        room, code = self.new_class("شعبة 1", owner)
        teachers = [box["value"] for box in owner.get(room).select("[name=teacher]")]
        owner.post(f"{room}/teachers", {"teacher": teachers})
        owner.post(f"{room}/exam", {"when": FAR_OFF, "page": ["own-words", "own-edits"]})
        self.assign(owner, room, "own-words")
        self.assign(owner, room, "open-quiz", "2099-01-01T09:00", tries=3)
        self.assign(owner, room, "past-quiz", "2026-12-05T09:00", tries=2)
        views = ["", "/mistakes", "/students", "/questions", "/results.csv"]
        views += [f"/questions?page={page}" for page in ("own-words", "own-edits", "open-quiz", "past-quiz")]
        views += [f"/results.csv?quiz={page}" for page in ("open-quiz", "past-quiz")]
        owner.addresses += [room + view for view in views]
        self.colleague.addresses.append(f"{room}/students")

        one, two = self.student("student one"), self.student("الطالب الثاني")
        guest = self.guest("guest one")
        leaver, removed = (self.student(name, ["/en/classes/"]) for name in ("leaver", "removed student"))
        self.guest("idle guest", ["/en/classes/"])
        for number, name in enumerate(
            ("student one", "الطالب الثاني", "guest one", "leaver", "removed student", "idle guest"), 101
        ):
            quizzes = self.join(name, code, number)
        open_quiz, past_quiz = quizzes["Open quiz"], quizzes["Past quiz"]
        for quiz in (open_quiz, past_quiz):
            one.take(quiz, WRONG)
            one.take(quiz, RIGHT)
            two.take(quiz, WRONG | PARTIAL)
            guest.take(quiz, {"single": WRONG["single"], "numeric": WRONG["numeric"]})
            leaver.take(quiz, {"numeric": "4"})
            removed.take(quiz, {"numeric": "5"})
        one.take(open_quiz, {"short": "library"})  # the last try
        leaver.post(f"/en/classes/{room.rpartition('/')[2]}/leave")
        owner.post(
            owner.get(f"{room}/students").select_one("tr:-soup-contains(removed) button")["formaction"]
        )
        self.stranger.addresses.append(open_quiz)
        self.places |= {"class": room, "class code": code, "open quiz": open_quiz, "past quiz": past_quiz}

    def studying(self):
        one, two, guest = (self.people[name] for name in ("student one", "الطالب الثاني", "guest one"))
        one.answer_all("own-words", {kind: RIGHT[kind] for kind in QUESTIONS if kind != "written"})
        one.answer("own-words-written", RIGHT["written"], ["no zeros"])
        two.answer_all("own-words", WRONG | PARTIAL)  # the written answer stays unmarked
        guest.answer("own-words-single", WRONG["single"], ["the cat sat"], RIGHT["single"])
        guest.answer("own-words-numeric", WRONG["numeric"], RIGHT["numeric"])
        guest.answer("own-words-matching", WRONG["matching"])
        for person, hints in ((one, 0), (two, 1)):
            form, right, _ = person.exercise("perplexity", hints)
            person.send(form, right)
        form, right, slip = one.exercise("cosine")
        one.send(one.send(form, slip), right)
        form, _, slip = guest.exercise("add-k", hints=1)
        guest.send(form, slip)
        for card, rating in zip(CARDS[:3], (3, 1, 4), strict=True):
            one.rate(card, rating)
        guest.rate("token", 2)

        self.next_day(2)
        one.rate("token", 3)
        one.rate("type", 2)
        one.answer("own-words-single", WRONG["single"])  # known, and then forgotten
        two.answer("own-words-single", WRONG["single"])
        two.answer("own-words-numeric", RIGHT["numeric"])
        self.next_day(6)
        one.rate("token", 1)
        one.rate("type", 3)
        one.answer("own-words-short", "Corpus")
        two.answer("own-words-single", RIGHT["single"])
        two.answer("own-words-numeric", WRONG["numeric"], RIGHT["numeric"])
        self.next_day()
        one.rate("token", 3)

        one.post("/en/notes/own-words/opening", {"text": "Ask about <s>.\nاسأل عن هذا."})
        one.post("/en/notes/own-words/aside", {"text": "On a block that will go."})
        one.post("/en/notes/own-words/q-own-words-single")
        guest.post("/en/notes/own-words/opening")
        two.post("/en/report/own-words/opening", {"text": "هنا خطأ."})
        guest.post("/en/report/own-words/q-own-words-short", {"text": "Is a library not right?"})
        self.owner.post(self.owner.get("/en/studio/inbox").select_one("main .card form")["action"])

    def merging(self):
        """A guest signs up. Later, as a guest on another device, they do other work, and sign in."""
        first = self.guest("merged student")
        first.answer("own-words-single", WRONG["single"])
        first.rate("bigram", 3)
        self.enter("merged student", "sign-up")
        second = self.guest("merged student")
        second.answer("own-words-numeric", RIGHT["numeric"])
        second.post("/en/notes/own-words/opening", {"text": "Written as a guest."})
        second.take(self.join("merged student", self.places["class code"], 107)["Open quiz"], PARTIAL)
        self.enter("merged student", "sign-in")

        # Where both have answered one question, the account's standing stays, and both mistakes count.
        self.student("student who answered twice").answer("own-words-single", RIGHT["single"])
        self.next_day()
        self.guest("student who answered twice").answer("own-words-single", WRONG["single"])
        self.enter("student who answered twice", "sign-in")

    def editing(self):
        owner, colleague, one = self.owner, self.colleague, self.people["student one"]
        one.answer_all("own-edits", {"single": RIGHT["single"], "numeric": "5", "short": "corpus"})
        for fate in ("moved", "deleted", "withdrawn"):
            one.answer(f"own-{fate}-single", RIGHT["single"])
            one.post(f"/en/notes/own-{fate}/opening", {"text": f"On a page that will be {fate}."})
        self.forms["earlier wording"] = form_with(self.guest("slow guest").ask("own-edits-numeric"), "4")

        # A new question in an old one's place is no correction: the marks stay.
        for question in ("own-edits-numeric", "open-quiz-numeric"):
            reworded = {"prompt.en": "How many bigrams do nine words make?", "answers.0.value": "8"}
            colleague.edit(question, reworded)
            colleague.publish(question)
        owner.post("/en/studio/item/own-edits-short/do/delete")
        owner.edit("own-edits", {"text.en": "We count tokens."}, "opening")
        owner.publish("own-edits")
        colleague.edit("own-edits", {"text.en": "We count types, in a draft."}, "opening")
        owner.post("/en/studio/item/own-words/blocks/aside/remove")
        owner.publish("own-words")
        owner.post("/en/studio/item/own-deleted/do/delete")
        owner.post("/en/studio/item/own-withdrawn/do/unpublish")

        lecture = create(owner.client, **{"title.en": "Our extras", "title.ar": "إضافاتنا"})
        page = create(owner.client, lecture, **{"title.en": "Imported"})
        preview = owner.post(f"/en/studio/item/{page}/import", files={"file": ("quiz.gift", GIFT)})
        form = soup(preview).select_one("#confirm")
        owner.post(form["action"], filled(form))
        owner.publish(page)
        draft = create(colleague.client, lecture, **{"title.en": "Never published"})
        owner.post("/en/studio/item/own-moved/place", {"parent": lecture, "number": "5", "slug": "new-home"})

        for item in ("own", "own-edits", "own-withdrawn", page, draft):
            owner.addresses.append(f"/en/studio/item/{item}")
        for item in ("own-words", "own-edits", "own-edits-numeric", "own-deleted", page):
            owner.addresses.append(f"/en/studio/item/{item}/history")
        self.stranger.addresses += [
            *(f"/en/course/own/own-{name}" for name in ("edits", "moved", "deleted", "withdrawn")),
            *(f"/en/course/our-extras/{slug}" for slug in ("imported", "never-published")),
            "/en/course/own/open-quiz",
        ]
        self.places |= {"lecture": lecture, "imported page": page}

    def correcting(self):
        """Keys are corrected after two classes have answered. Only one's results are opened afterwards."""
        teacher, rooms = self.colleague, {}
        for name in ("opened", "unopened"):
            rooms[name], code = self.new_class(f"Results {name}", teacher)
            self.assign(teacher, rooms[name], "corrected-quiz", tries=2)
            for number, answers in enumerate((RIGHT, WRONG, WRONG | {"matching": PARTIAL["matching"]}), 1):
                # Their own progress is left out: the release did not bring it up to date.
                person = self.guest(who := f"guest {number} of the {name} class", [])
                answers = {kind: answers[kind] for kind in CORRECTIONS}
                person.take(self.join(who, code, number)["Corrected quiz"], answers)
                person.answer_all("own-keys", answers)
        for room in rooms.values():
            self.assign(teacher, room, "corrected-quiz", "2026-12-10T09:00", tries=2)
        for page in ("own-keys", "corrected-quiz"):
            for kind, changes in CORRECTIONS.items():
                teacher.edit(f"{page}-{kind}", changes)
            teacher.publish(page)
        views = ("/mistakes", "/questions?page=own-keys", "/questions?page=corrected-quiz")
        for view in views:
            teacher.get(rooms["opened"] + view)
        for room in rooms.values():
            teacher.addresses += [room + view for view in (*views, "/results.csv?quiz=corrected-quiz")]
        self.owner.addresses.append(rooms["opened"])

    def media(self):
        owner, lecture = self.owner, self.places["lecture"]
        Image.new("RGB", (9, 9), "white").save(pdf := BytesIO(), "PDF")
        owner.post(f"/en/studio/item/{lecture}/upload/_", files={"file": ("slides.pdf", pdf.getvalue())})
        owner.publish(lecture)
        names = [owner.get("/en/course/our-extras/").select_one("[href^='/media/']")["href"]]
        pages = {self.places["imported page"]: "teal", "open-quiz": "red", "own-withdrawn": "blue"}
        for page, colour in pages.items():
            block = add_block(owner.client, "image", page)
            block.save({"text.en": f"A {colour} square"})
            shown = owner.post(block.action.replace("/save/", "/upload/"), files={"file": picture(colour)})
            names.append(soup(shown).select_one("img[src^='/media/']")["src"])
            if page != "own-withdrawn":
                owner.publish(page)
        for person in (owner, self.people["guest one"], self.stranger):
            person.addresses += names

    def shipped_pages(self):
        """Only what a later release's course cannot change is recorded of this reader."""
        reader = self.student("reader of the shipped course", ["/en/notes", SCHEDULE])
        page = reader.get(address := "/en/page/kneser-ney")
        for form in page.select("form[id^=q-]:has([type=radio])")[:2]:
            for box in form.select("[name=option]"):
                reader.post(form["action"], filled(form) | {"option": box["value"]}, headers=HTMX)
        note = page.select_one("a[href*='/notes/kneser-ney/']")["href"]
        reader.post(note, {"text": "On a shipped page."})
        reader.addresses.append(address)
        self.owner.edit("perplexity", {"title.en": "Perplexity, as we teach it"})
        self.owner.publish("perplexity")
        self.stranger.addresses.append("/en/page/perplexity")

    def exams(self):
        for name in ("الطالب الثاني", "guest with a marked exam"):
            person = self.people.get(name) or self.guest(name)
            address, forms = person.start_exam("own-words", "own-moved")
            answers = {"single": WRONG["single"], "true-false": ["True"], "short": "corpus"}
            for kind, answer in (answers | {"matching": PARTIAL["matching"], "multiple": ["sat"]}).items():
                person.send(forms[f"own-words-{kind}"], answer)
            person.send(forms["own-words-numeric"], "four", status=422)
            person.send(forms["cosine"], person.exam_solution(address, "cosine")[0])
            person.send(forms["add-k"], person.exam_solution(address, "add-k")[1])
            self.clock.shift(300)
            person.post(f"{address}/finish")

        # Its answers are marked when it is next looked at, so no time in its schedule is stored yet.
        person = self.guest("guest with an abandoned exam", ["/en/exam/", "/en/progress", "/en/practice/"])
        address, forms = person.start_exam("own-words", language="ar")
        person.send(forms["own-words-numeric"], WRONG["numeric"])
        person.send(forms["own-words-short"], RIGHT["short"])
        person.send(forms["perplexity"], person.exam_solution(address, "perplexity")[0])

    def keeping_up(self):
        """Nothing of theirs is due yet."""
        person = self.guest("guest who keeps up")
        for card, rating in zip(CARDS, (3, 4, 4, 3), strict=True):
            person.rate(card, rating)
        person.answer("own-words-single", RIGHT["single"])
        self.next_day()
        person.rate("token", 4)
        person.rate("type", 3)

    def accounts(self):
        self.student("disabled student", []).answer("own-words-single", RIGHT["single"])
        self.student("student with notices", [])
        self.student("forgetful student", []).answer("own-words-single", RIGHT["single"])
        self.student("student with a reset link", []).answer("own-words-single", RIGHT["single"])
        sullam("user", "disable", "disabled student")
        sullam("user", "disable", "student with notices")
        sullam("user", "enable", "student with notices")
        self.enter("student with notices", "sign-in", keep="")
        self.links["reset"] = re.search(
            r"token=(\S+)", sullam("user", "reset-link", "student with a reset link")
        )[1]
        self.links["invitation"] = self.invitation()

    def data(self):
        def upload(name, kind, text):
            fields = {"name": name, "kind": kind, "language": "en"}
            self.owner.post("/en/studio/data", fields, files={"file": (f"{name}.txt", text)})

        (self.scratch / "own.vec").write_text(VECTORS)
        sullam(
            "data", "add", "own-vectors", self.scratch / "own.vec", "--kind", "vectors", "--language", "en"
        )
        upload("own-corpus", "corpus", CORPUS)
        upload("unreadable-vectors", "vectors", CORPUS)
        site = self.app.state.site
        Runner(site.jobs, {"upload": partial(upload_job, site.settings)}).drain()
        upload("queued-corpus", "corpus", CORPUS * 2)
        self.guest("guest who trains", []).post("/en/lab/word2vec", TRAINING | {"_train": "1"}, headers=HTMX)
        self.owner.addresses.append("/en/studio/data")
        self.stranger.addresses += [
            "/api/lab/concordance?corpus=own-corpus&word=cat",
            "/api/lab/neighbours?vectors=own-vectors&word=cat",
        ]
        self.places["training"] = TRAINING

    def unfinished_work(self):
        """Forms that are on someone's screen when the site is stopped."""
        forms, person = self.forms, self.guest("guest with open forms")
        for kind in ("single", "multiple", "matching"):
            forms[kind] = form_with(person.ask(f"own-words-{kind}"), RIGHT[kind])
        form, right, _ = person.exercise("cosine", hints=1)
        forms["exercise"] = form_with(form, right)
        person = self.guest("guest between tries")
        retry = person.answer("own-words-numeric", WRONG["numeric"])
        forms["same answer"], forms["second try"] = (form_with(retry, typed) for typed in ("5", "4"))
        person = self.guest("guest yet to mark")
        forms["checklist"] = form_with(person.answer("own-words-written", RIGHT["written"]), ["no zeros"])
        forms["rating"] = self.people["student one"].rating("type", 3)
        quiz = self.people["الطالب الثاني"].get(self.places["open quiz"])
        forms["class quiz"] = form_with(quiz.select_one("#q-open-quiz-matching"), RIGHT["matching"])

        person = self.student("student in an exam")
        address, tasks = person.start_exam("own-words")
        for kind, answer in (("single", RIGHT["single"]), ("matching", PARTIAL["matching"]), ("short", "")):
            person.send(tasks[f"own-words-{kind}"], answer)
        person.send(tasks["own-words-numeric"], "four", status=422)
        person.send(tasks["cosine"], person.exam_solution(address, "cosine")[0])
        person.send(tasks["add-k"], person.exam_solution(address, "add-k")[1])
        forms["exam question"] = form_with(tasks["own-words-multiple"], RIGHT["multiple"])
        forms["exam exercise"] = form_with(
            tasks["perplexity"], person.exam_solution(address, "perplexity")[0]
        )
        self.places["running exam"] = address
