"""`kill -9` while a server takes answers, publishes, imports and builds; then a look at what it kept."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx2
from sqlalchemy import func, select

from app.assessment.models import Answer
from app.course.models import Item, Revision
from app.course.published import PublishedCourses
from app.data.library import Library, builds_of
from app.data.packing import is_intact
from app.db.database import Database
from app.study.models import Memory
from tests.answering import Answers
from tests.quiz_files import confirm, propose
from tests.sites import Server, login_for, wait_until
from tests.studio import Editor, publish

QUESTIONS_A_FILE, WORDS_A_CORPUS = 60, 60_000
PAGE = "window-size"


class Crashes:
    def __init__(self, settings, seed):
        self._settings, self._database, self._chance = settings, Database(settings), random.Random(seed)
        self._login = login_for(self._database, "owner", "instructor")
        self._blocks = [block.id for block in self._page().document.blocks if block.kind == "prose"][:2]
        self.answers, self.version, self.published, self.publishes = Answers(self._database), 0, 0, 0
        self.imported, self.uploaded = set(), set()
        self.cut_short = Counter()  # how often a kill found each kind of work under way
        self._under_way, self._acknowledged = set(), set()

    def kill_once(self):
        """During a build, once every kind of work has been acknowledged, so that there is much to lose."""
        self._acknowledged, started = set(), time.time()
        with self._server() as server, ThreadPoolExecutor(4) as pool:
            works = (self._answer, self._publish, self._import, self._upload)
            stop = threading.Event()
            running = [pool.submit(self._repeat, work, server, stop) for work in works]
            try:
                wait_until(lambda: len(self._acknowledged) == len(works) or any(it.done() for it in running))
                time.sleep(self._chance.uniform(0, 1))
                wait_until(lambda: self._is_building_since(started) or running[-1].done(), 300, pause=0.01)
            finally:
                self.cut_short.update(self._under_way.copy())
                server.kill()
                stop.set()
        self.cut_short["build"] += self._is_building_since(started)
        assert "Traceback" not in (log := server.log.read_text()), log
        for work in running:
            work.result()
        self._check_the_database()

    def recover(self):
        """A last start must finish every upload that was acknowledged, with no help."""
        with self._server() as server, server.client() as client:
            for name in self.uploaded:
                wait_until(lambda name=name: name in self._ready(), 300)
                shelf = Library(self._settings).shelf()
                assert shelf.corpus(shelf.data_sets[name]).corpus.word_count == WORDS_A_CORPUS
            assert self._text() in client.get(self._page().url("en")).text
        self._database.engine.dispose()

    def _check_the_database(self):
        assert self.answers.acknowledged <= self.answers.stored()
        first, second = (block.text.en for block in self._page().document.blocks if block.id in self._blocks)
        assert first == second
        assert int(first.removeprefix("Version ")) >= self.published
        with self._database.reading() as session:
            answered = select(func.count(Answer.learner_id.distinct()))
            assert session.scalar(answered) == session.scalar(select(func.count()).select_from(Memory))
            drafts = select(Revision.document).join(Item, Item.draft_id == Revision.id)
            prompts = [it["prompt"]["en"] for it in session.scalars(drafts.where(Item.kind == "question"))]
        files = Counter(prompt.split()[0] for prompt in prompts)
        assert self.imported <= files.keys()
        assert set(files.values()) == {QUESTIONS_A_FILE}
        assert all(map(is_intact, self._settings.folder("built").glob("upload-*")))

    def _repeat(self, work, server, stop):
        with server.client(self._login) as client, suppress(httpx2.TransportError):
            while not stop.is_set():
                work(client, stop)

    @contextmanager
    def _writing(self, kind):
        self._under_way.add(kind)
        try:
            yield
        finally:
            self._under_way.discard(kind)
        self._acknowledged.add(kind)

    def _answer(self, client, _stop):
        client.cookies.clear()  # a new guest, whose learner, attempt and memory must all arrive together
        with self._writing("answer"):
            assert self.answers.send(client).is_success

    def _publish(self, client, _stop):
        self.version += 1
        for block in self._blocks:
            texts = {"text.en": f"Version {self.version}", "text.ar": f"النسخة {self.version}"}
            assert Editor(client, PAGE, block).save(texts).is_success
        with self._writing("publish"):
            assert publish(client, PAGE).is_redirect
        self.published, self.publishes = self.version, self.publishes + 1

    def _import(self, client, _stop):
        name = self._name("file")
        questions = (f"{name} {self._name('asks')} {self._name('of')} {{T}}" for _ in range(QUESTIONS_A_FILE))
        preview = propose(client, "\n\n".join(questions))
        with self._writing("import"):
            assert confirm(client, preview).is_redirect
        self.imported.add(name)

    def _upload(self, client, stop):
        name = self._name("upload-")
        words = (f"w{int(self._chance.paretovariate(0.4)) % 3_000}" for _ in range(WORDS_A_CORPUS))
        text = "".join(word + " \n"[place % 20 == 0] for place, word in enumerate(words, 1))
        fields = {"name": name, "kind": "corpus", "language": "en", "tokenized": "1"}
        with self._writing("upload"):
            assert client.post("/en/studio/data", data=fields, files={"file": ("a.txt", text)}).is_redirect
        self.uploaded.add(name)
        while not (stop.wait(0.05) or builds_of(self._settings, name)):
            pass

    def _is_building_since(self, moment):
        """What an earlier kill left behind does not count."""
        with suppress(FileNotFoundError):
            return any(it.stat().st_mtime > moment for it in self._settings.folder("scratch").iterdir())
        return False

    def _name(self, start):
        return f"{start}{self._chance.getrandbits(48):x}"

    def _server(self):
        return Server(self._settings.data_dir, SULLAM_DATABASE_URL=self._settings.database_url)

    def _page(self):
        return PublishedCourses(self._database).current().pages[PAGE]

    def _text(self):
        return next(block.text.en for block in self._page().document.blocks if block.id == self._blocks[0])

    def _ready(self):
        shelf = Library(self._settings).shelf()
        return {name for name, data_set in shelf.data_sets.items() if shelf.is_ready(data_set)}
