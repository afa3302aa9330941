"""The `sullam` command."""

import gc
import io
import os
import sys

# A demo's matrix products are small and requests run side by side, so more BLAS threads only contend.
# This has to be set before NumPy loads; the job process and the web workers inherit it.
for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(variable, "1")


def main() -> None:
    from pydantic import ValidationError

    from app.core.errors import Problem
    from app.core.settings import Settings

    _use_utf8()
    try:
        Settings()
    except ValidationError as error:
        sys.exit("\n".join(f"Error: SULLAM_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors()))
    try:
        _run()
    except (Problem, OSError) as error:
        sys.exit(f"Error: {error}")
    except Exception as error:
        from app.db.outages import outage_from

        if outage := outage_from(error):
            sys.exit(f"Error: {outage.for_the_operator}")
        raise


def _use_utf8() -> None:
    """Windows gives a pipe or a file its old code page, which may have no Arabic letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run() -> None:
    if sys.argv[1:3] == ["quiz", "convert"]:
        # Loading the database and the demos, and collecting garbage, would double a conversion's time.
        from app.cli import quiz

        gc.disable()
        quiz.commands(sys.argv[3:], prog_name="sullam quiz convert")
    else:
        gc.disable()  # importing makes no garbage, and looking for it takes a fifth of the time
        from app.cli.commands import commands

        gc.freeze()
        gc.enable()
        commands()
