"""Saving with its preview, and publishing, on the longest page and on one ten times as long."""

import statistics
from functools import partial

import httpx2

from app.course import store
from app.course.models import Item
from app.course.published import PublishedCourses
from tests.bench.report import Row, timed
from tests.bench.scratch import scratch_site
from tests.sites import Server, login_for
from tests.studio import Editor, publish


def run(shelf, quick):
    with scratch_site() as (settings, database):
        page = max(
            PublishedCourses(database).current().pages.values(),
            key=lambda p: len(p.document.model_dump_json()),
        )
        block = next(block for block in page.document.blocks if block.kind == "prose")
        cookies = {"sullam_login": login_for(database, "benchmark", "instructor")}
        with (
            Server(settings.data_dir) as server,
            httpx2.Client(
                base_url=server.url, cookies=cookies, trust_env=False, timeout=120, follow_redirects=True
            ) as client,
        ):
            for times, name in ((1, "the longest page"), (10, "a page ten times as long")):
                _lengthen(database, page, times)
                editor = Editor(client, page.id, block.id)
                saves = [
                    timed(partial(editor.save, {"text.en": f"{block.text.en} $x_{{{n}}}$"}))
                    for n in range(40)
                ]
                assert all(response.is_success for _, response in saves)
                median = 1000 * statistics.median(seconds for seconds, _ in saves)
                yield Row(f"save and preview on {name}", median, None, 100 * times, "ms")
                opening = partial(client.get, f"/en/studio/item/{page.id}", params={"edit": block.id})
                yield Row(f"open the editor on {name}", 1000 * timed(opening)[0], unit="ms")
                yield Row(
                    f"check, publish and show {name}",
                    1000 * timed(partial(publish, client, page.id))[0],
                    unit="ms",
                )


def _lengthen(database, page, times):
    blocks = page.document.blocks
    copies = [block.model_copy(update={"id": f"{block.id}-{n}"}) for n in range(1, times) for block in blocks]
    with database.writing("test") as session:
        item = session.get(Item, (page.id, 1))
        store.publish(
            item,
            store.add_revision(
                session, item, page.document.model_copy(update={"blocks": (*blocks, *copies)})
            ),
        )
        store.announce_change(session, 1)
