"""A class, its instructor's view of it, and its students' hands."""

from app.assessment.asking import ask
from app.assessment.tickets import QuestionTicket
from tests.pages import HTMX, opened, soup, succeeded, words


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
