"""Starting, watching and stopping the job process."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

MAKING_WAY = 75  # the exit status of a job process that wants to be replaced
_SECONDS_TO_STOP = 2
log = logging.getLogger("sullam.jobs")


@contextmanager
def job_process() -> Iterator[None]:
    """Keep one job process alive. It ends when its standard input closes, so it never outlives the server."""
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            # -P keeps a folder called "app" in the working directory from shadowing ours.
            child = subprocess.Popen([sys.executable, "-P", "-m", "app.worker"], stdin=subprocess.PIPE)
            # From the start, so that its imports do not hold up the web workers'.
            with suppress(psutil.Error):
                low = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", max(psutil.Process().nice(), 10))
                psutil.Process(child.pid).nice(low)
            while child.poll() is None and not stopping.wait(0.5):
                pass
            try:
                child.communicate(timeout=_SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
            if child.returncode != MAKING_WAY and not stopping.wait(1):
                log.warning("The job process stopped with status %s; starting another.", child.returncode)

    supervisor = threading.Thread(target=supervise, name="job-supervisor")
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
