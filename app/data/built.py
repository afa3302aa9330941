"""The folder of builds. Each is a folder named NAME.FORMAT.TIME, which never changes once it is there.

Windows cannot delete or rename a file that a process has mapped. A build that cannot be deleted gets a
mark beside it. Every process then lets go of it, and a later sweep deletes both.
"""

import shutil
from pathlib import Path

_DISCARDED = ".discarded"


def builds_in(built: Path) -> list[Path]:
    """By name, and so each data set's oldest first."""
    names = {path.name for path in built.iterdir()}
    live = (name for name in names if not name.endswith(_DISCARDED) and name + _DISCARDED not in names)
    return [built / name for name in sorted(live)]


def discard(build: Path) -> None:
    shutil.rmtree(build, ignore_errors=True)
    mark = build.with_name(build.name + _DISCARDED)
    if build.exists():
        mark.touch()
    else:
        mark.unlink(missing_ok=True)


def sweep(built: Path) -> None:
    for mark in built.glob(f"*{_DISCARDED}"):
        discard(mark.with_suffix(""))
