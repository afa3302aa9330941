"""Where a converted file goes. PowerShell's > re-encodes what a command prints, which spoils it."""

from pathlib import Path
from typing import Annotated

import typer

Output = Annotated[
    Path | None, typer.Option("--output", "-o", dir_okay=False, help="Write this file instead of printing.")
]


def write_out(content: bytes, output: Path | None) -> None:
    if output:
        output.write_bytes(content)
    else:
        typer.echo(content, nl=False)
