"""What students typed for a training. It lies beside the model, in a folder that no backup holds."""

import json
import shutil
from contextlib import suppress
from datetime import datetime

from app.core.files import written_whole
from app.core.settings import Settings
from app.db.base import Json
from app.demos.running import Run
from app.demos.training.checkpoints import is_private

_INPUTS, _OWNER = "inputs.json", "owner-"  # an empty file names each requester who has sent them


def save(run: Run, requester: str) -> None:
    assert run.source
    assert run.model_key
    home = run.source.shelf.settings.folder("trained") / run.model_key
    home.mkdir(exist_ok=True)
    (home / f"{_OWNER}{requester}").touch()
    if not (home / _INPUTS).exists():
        with written_whole(home / _INPUTS) as file:
            inputs = {"demo": run.demo.name, "values": run.values, "language": run.source.language}
            file.write_text(json.dumps(inputs))


def load(settings: Settings, model_key: str) -> Json | None:
    try:
        inputs: Json = json.loads((settings.folder("trained") / model_key / _INPUTS).read_text())
    except FileNotFoundError:
        return None
    return inputs


def disown(settings: Settings, requester: str) -> list[str]:
    """Returns the keys of the models that were theirs alone."""
    owner_files = list(settings.folder("trained").glob(f"*/{_OWNER}{requester}"))
    for file in owner_files:
        file.unlink(missing_ok=True)
    return [file.parent.name for file in owner_files if not any(file.parent.glob(f"{_OWNER}*"))]


def untouched_since(settings: Settings, moment: datetime) -> list[str]:
    keys = []
    for home in settings.folder("trained").iterdir():
        with suppress(FileNotFoundError):  # another process has just removed it
            if home.stat().st_mtime < moment.timestamp():
                keys.append(home.name)
    return keys


def discard(settings: Settings, model_key: str) -> None:
    """The inputs, and the model too if it was trained on pasted text."""
    home = settings.folder("trained") / model_key
    for file in (home / _INPUTS, *home.glob(f"{_OWNER}*")):
        file.unlink(missing_ok=True)
    if is_private(model_key) or not any(home.glob("[0-9]*")):
        shutil.rmtree(home, ignore_errors=True)
