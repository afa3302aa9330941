"""`python -m tests.bench [--quick] [MODULE...]` prints the tables of docs/benchmarks.md.

It uses, and first builds, the real data in SULLAM_DATA_DIR. Each module here has `run(shelf, quick)`.
"""

import argparse
import importlib
import pkgutil
import platform
import subprocess
from pathlib import Path

import psutil

import app.cli  # noqa: F401 (caps BLAS threads before NumPy loads, as the server does)
from app.core.settings import Settings
from app.data.library import Library
from tests.bench.report import HEADER
from tests.sites import SULLAM

found = pkgutil.iter_modules([str(Path(__file__).parent)])
names = [
    module.name
    for module in found
    if module.name not in ("__main__", "bare", "inputs", "locustfile", "records", "report", "scratch")
]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("modules", nargs="*", metavar="MODULE", help=", ".join(names))
parser.add_argument("--quick", action="store_true", help="small inputs only")
arguments = parser.parse_args()

subprocess.run([*SULLAM, "data", "fetch"], check=False)
print(f"{psutil.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in arguments.modules or names:
    module = importlib.import_module(f"tests.bench.{name}")
    print(f"\n## {name}\n\n{HEADER}", flush=True)
    for row in module.run(Library(Settings()).shelf(), arguments.quick):
        print(row, flush=True)
