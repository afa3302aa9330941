"""Makes the fixtures of a release: `python tests/upgrade/fill.py CHECKOUT`, where CHECKOUT is its git clone.

The release runs from a scratch copy that ships only a few pages. That keeps the fixtures small, and
leaves the next release the rest of its course to bring in.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHIPPED = {"3-n-grams/lecture.yaml", "3-n-grams/4-kneser-ney.yaml", "3-n-grams/5-perplexity.yaml"}


def main(checkout):
    release = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], cwd=checkout, text=True)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "release")
        subprocess.run(["git", "clone", "--quiet", checkout, copy], check=True)
        for file in (course := copy / "content" / "course").glob("*/*"):
            if file.relative_to(course).as_posix() not in SHIPPED:
                file.unlink()
        shutil.copytree(HERE, copy / "tests" / "upgrade", dirs_exist_ok=True)
        subprocess.run(
            [sys.executable, "-m", "tests.upgrade.release.recording", HERE / release.strip()],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": str(copy)},
            check=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
