"""Every command but `serve` and `quiz convert`, from start to exit. The large site has a million answers."""

import shutil
from functools import partial

from app.classes.models import Classroom
from app.core.settings import Settings
from tests.bench.classes import enrol
from tests.bench.inputs import long_text
from tests.bench.report import Row, timed
from tests.bench.scratch import scratch_site
from tests.postgresql import running_postgresql
from tests.sites import PASSWORD, sullam


def run(shelf, quick):
    with scratch_site() as (settings, database), running_postgresql() as cluster:
        folder, rows = settings.data_dir.parent, []

        def time(work, *arguments, site=settings, **options):
            seconds, result = timed(partial(sullam, site, *arguments, cwd=folder, **options))
            assert result.returncode == 0, result.stderr
            rows.append(Row(f"`{' '.join(arguments[:2]).removesuffix(' b.zip')}`{work}", seconds))

        time("", "user", "add", "a", "--role", "student", "--password-stdin", input=PASSWORD)
        for command in ("user list", "user disable a", "user enable a", "user reset-link a", "data list"):
            time("", *command.split())
        time(", with all built", "data", "fetch")
        time("", "course", "export", "course")
        time(", with no change", "course", "import", "course")
        for language, name in (("en", "sotu"), ("ar", "arwiki")):
            for characters in (10**5,) if quick else (10**5, 10**6):
                (folder / "text").write_text(
                    long_text(shelf.corpus(shelf.data_sets[name]).corpus, characters)
                )
                adding = f"data add own-{language} text --kind corpus --language {language} --replace"
                time(f", {characters:,} characters, {language}", *adding.split())
        shutil.rmtree(settings.folder("uploads"))
        for size in ("a new site",) if quick else ("a new site", "the large site"):
            if size == "the large site":
                with database.writing("test") as session:
                    session.add(Classroom(course_id=1, name="All", code="all"))
                enrol(database, 1_000)
            time(f" of {size}", "backup", "b.zip")
            for name, url in (("SQLite", None), ("PostgreSQL", cluster.create())):
                other = Settings(data_dir=folder / f"{size} {name}", database_url=url)
                time(f" of {size} into {name}", "restore", "b.zip", site=other)
            time(f" of {size} from PostgreSQL", "backup", "b.zip", site=other)
    yield from sorted(rows, key=lambda row: -row.ours)
