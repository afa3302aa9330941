"""Windows' rule for open files, kept on another system: none that is open or mapped is deleted or renamed."""

import errno
import os
from pathlib import Path

import psutil


def in_use():
    process = psutil.Process()
    return [Path(file.path) for file in (*process.open_files(), *process.memory_maps())]


def keep_windows_rules(monkeypatch):
    """A folder cannot be renamed either while a file inside it is in use."""

    def guarded(function, paths):
        def call(*arguments, dir_fd=None, **options):
            folder = Path() if dir_fd is None else Path(f"/proc/self/fd/{dir_fd}").readlink()
            for path in arguments[:paths]:
                if any(used.is_relative_to((folder / path).resolve()) for used in in_use()):
                    raise PermissionError(errno.EACCES, "It is being used by another process", str(path))
            return function(*arguments, **options, **({} if dir_fd is None else {"dir_fd": dir_fd}))

        return call

    for name, paths in {"unlink": 1, "remove": 1, "rename": 2, "replace": 2}.items():
        monkeypatch.setattr(os, name, guarded(getattr(os, name), paths))
