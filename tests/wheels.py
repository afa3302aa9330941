"""Checks that installing Sullam needs no compiler. It asks the package index: python -m tests.wheels"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]
PLATFORMS = {
    "macOS 13 on Apple's processors": "aarch64-apple-darwin",
    "macOS 13 on Intel's": "x86_64-apple-darwin",
    "Windows": "x86_64-pc-windows-msvc",
    "Linux": "x86_64-manylinux_2_28",
}


def oldest_and_newest_python():
    claimed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    versions = list(SpecifierSet(claimed).filter(f"3.{minor}" for minor in range(50)))
    return versions[0], versions[-1]


def fault_on(platform, python):
    """Of the versions in constraints.txt."""
    options = "pyproject.toml --extra postgresql --constraints constraints.txt --only-binary :all: --quiet"
    target = f"--python-platform {platform} --python-version {python} --python {sys.executable}"
    resolved = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", *options.split(), *target.split(maxsplit=5)],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"},
        capture_output=True,
        text=True,
    )
    return resolved.stderr if resolved.returncode else None


def main():
    faults = 0
    for name, platform in PLATFORMS.items():
        for python in oldest_and_newest_python():
            fault = fault_on(platform, python)
            print(f"{name}, Python {python}: {'wheels only' if fault is None else fault}")
            faults += fault is not None
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
