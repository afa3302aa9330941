"""5,000 questions in two languages, with feedback and maths, through the command and through the studio."""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import httpx2

from app.core.settings import Settings
from app.db.database import Database
from tests.bench.report import Row, timed
from tests.pages import filled, soup
from tests.quiz_files import FORMATS, bank, file_of, propose
from tests.sites import Server, login_for, with_course
from tests.studio import PAGE

SIZE = 5_000


def run(shelf, quick):
    documents = bank(SIZE)
    for to in FORMATS[:1] if quick else FORMATS:
        with tempfile.TemporaryDirectory(dir=Settings().data_dir.parent) as scratch:
            (file := Path(scratch, "quiz")).write_bytes(file_of(documents, to))
            command = [
                sys.executable,
                "-c",
                "from app.cli import main; main()",
                "quiz",
                "convert",
                file,
                "--to",
                "json",
            ]
            seconds, printed = timed(partial(subprocess.check_output, command))
            all_read = len(json.loads(printed)["questions"]) == SIZE
            yield Row(f"convert {SIZE:,} questions from {to}", seconds, None, 5, quality_holds=all_read)
            yield from _in_the_studio(with_course(Path(scratch, "data")), file.read_bytes(), to)


def _in_the_studio(settings, content, to):
    cookies = {"sullam_login": login_for(Database(settings), "benchmark", "instructor")}
    with (
        Server(settings.data_dir) as server,
        httpx2.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=120) as client,
    ):
        workbench = partial(client.get, f"/en/studio/item/{PAGE}")
        workbench()
        previewing, preview = timed(partial(propose, client, content))
        form = soup(preview).select_one("#confirm")
        importing, done = timed(partial(client.post, form["action"], data=filled(form)))
        all_in = done.is_redirect and form.select_one(".totals dd").text == str(SIZE)
        work = f"preview and import {SIZE:,} questions from {to}"
        yield Row(
            work, previewing + importing, None, 5, note=f"preview {previewing:.1f} s", quality_holds=all_in
        )
        if to == FORMATS[0]:
            yield Row("open their page in the studio", 1000 * timed(workbench)[0], None, 500, "ms")
            yield Row("preview the same file again", timed(partial(propose, client, content))[0], None, 5)
