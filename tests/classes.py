"""A class, its instructor's view of it, and its students' hands."""

import csv

from app.assessment.asking import ask
from app.assessment.tickets import QuestionTicket
from tests.pages import HTMX, filled, opened, soup, succeeded, words
from tests.studio import Editor, create, publish

LATER, EARLIER = "2100-01-01T09:00", "2020-01-01T09:00"


class Class:
    def __init__(self, teacher, new_client, site):
        self.teacher, self.new_client, self.site = teacher, new_client, site
        page = teacher.post("/en/studio/classes", data={"name": "شعبة 1"})
        self.url, self.code = page.url.path, words(soup(page).select_one(".secret"))

    def student(self, name, number):
        client = self.new_client()
        succeeded(client.post("/en/classes/join", data={"code": self.code, "name": name, "number": number}))
        return client

    def answer(self, client, question, option, occasion="a"):
        asked = ask(question, self.site.secret, QuestionTicket(question.revision, 0, occasion))
        form = {"ticket": str(asked.ticket), "option": asked.token(option)}
        succeeded(client.post(f"/en/quiz/{question.id}", data=form, headers=HTMX))

    def see(self, path=""):
        return soup(opened(self.teacher, self.url + path))


class Quiz:
    """Its first question's answer is 4242. One student has it open."""

    def __init__(self, class_, questions=1):
        self.class_, teacher = class_, class_.teacher
        self.page = create(teacher, "n-grams", **{"title.en": "Closed test"})
        Editor(teacher, self.page).save({"class_only": "true"})
        for _ in range(questions):
            self.question = create(teacher, self.page, kind="numeric")
            Editor(teacher, self.question).save({"prompt.en": "Quagga?", "answers.0.value": "4242"})
        publish(teacher, self.page)
        self.assign(due=LATER, tries="2")
        self.student = class_.student("A", "1")
        self.address = soup(self.student.get("/en/classes/")).select_one(".rows a")["href"]
        self.form = self.seen().select_one(".question")

    def assign(self, class_=None, **fields):
        class_ = class_ or self.class_
        return class_.teacher.post(class_.url + "/assign", data={"page": self.page} | fields)

    def close(self):
        self.assign(due=EARLIER, confirmed="1")

    def seen(self):
        return soup(self.student.get(self.address))

    def standing(self):
        form = self.seen().select_one(".question")
        return filled(form)["typed"], words(form.select_one("[data-saves]"))

    def save(self, typed, **fields):
        address = self.form.select_one("[data-saves]")["data-saves"]
        return self.student.post(address, data=filled(self.form) | {"typed": typed} | fields, headers=HTMX)

    def send(self, typed):
        return self.student.post(self.form["action"], data=filled(self.form) | {"typed": typed}, headers=HTMX)

    def download(self, query=""):
        content = self.class_.teacher.get(f"{self.class_.url}/results.csv{query}").content
        return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
