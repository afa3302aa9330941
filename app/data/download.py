"""Getting a data set's files: from the mirror folder or an installed package, otherwise from the network."""

import hashlib
import logging
import os
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path

from app.core.errors import Problem
from app.core.settings import Settings
from app.data.catalogue import DataSet, RemoteFile
from app.data.opening import cut_off, damage_reported, refuse_web_page, streams

_HUB = "https://huggingface.co"
log = logging.getLogger("sullam.data")


def mirrored(settings: Settings, file: RemoteFile) -> Path | None:
    folders = filter(None, (settings.data_mirror, settings.data_dir / "downloads"))
    copies = [*(folder / file.name for folder in folders), *_installed(file)]
    return next(filter(Path.is_file, copies), None)


def _installed(file: RemoteFile) -> list[Path]:
    """Found without importing the package."""
    package, _, path = (file.installed or "").partition("/")
    found = find_spec(package) if package else None
    return [Path(folder, path) for folder in (found and found.submodule_search_locations) or ()]


def keep_for_others(settings: Settings, downloaded_into: Path, wanted: set[str]) -> None:
    """Two data sets may be built from one file, which is then downloaded once and kept until both are."""
    for path in settings.folder("downloads").iterdir():
        if path.name not in wanted:
            with suppress(OSError):  # on Windows, while another build reads it
                path.unlink()
    for name in wanted:
        with suppress(OSError):  # it was not downloaded, or another copy is being read
            (downloaded_into / name).replace(settings.folder("downloads") / name)


def bytes_to_download(settings: Settings, data_set: DataSet) -> int:
    return sum(file.size for file in data_set.files if not mirrored(settings, file))


def can_fetch(settings: Settings, data_set: DataSet) -> bool:
    return not (settings.offline and bytes_to_download(settings, data_set))


def fetch_files(
    settings: Settings, data_set: DataSet, into: Path, progress: Callable[[float], None]
) -> list[Path]:
    """What has arrived is kept when this fails or is cancelled, and the next call goes on from there."""
    if not can_fetch(settings, data_set):
        raise Problem("It needs a download, and downloads are switched off (SULLAM_OFFLINE).")
    paths, finished, partial = [], 0, settings.folder("partial") / data_set.name

    def received(size: int) -> None:
        progress(min((finished + size) / data_set.download_size, 1))

    for file in data_set.files:
        if not (path := _sound_mirror_copy(settings, file)):
            partial.mkdir(exist_ok=True)
            _download(file, path := partial / file.name, received)
        paths.append(path)
        finished += file.size
    paths = [path.replace(into / path.name) if path.parent == partial else path for path in paths]
    shutil.rmtree(partial, ignore_errors=True)
    return paths


def _sound_mirror_copy(settings: Settings, file: RemoteFile) -> Path | None:
    if path := mirrored(settings, file):
        try:
            _verify(file, path)
        except Problem as problem:
            if settings.offline:
                raise Problem("%(file)s: %(reason)s", file=path, reason=problem.message) from None
            log.warning("The mirror's copy of %s is faulty, so the file will be downloaded.", file.name)
            return None
    return path


def _download(file: RemoteFile, path: Path, received: Callable[[int], None]) -> None:
    from app.data.transfer import transfer  # here, since it is slow to load and most runs never need it

    def verify() -> None:
        try:
            _verify(file, path)
        except Problem:
            path.unlink()  # so that the next try adds nothing to it
            raise

    hub = os.environ.get("HF_ENDPOINT", "").rstrip("/") or _HUB
    url = hub + file.url.removeprefix(_HUB) if file.url.startswith(f"{_HUB}/") else file.url
    try:
        transfer(url, path, 2 * file.size + (1 << 20), verify, received)
    except OSError:
        path.unlink(missing_ok=True)  # the disk may be full, and students' answers need the room more
        raise


def _verify(file: RemoteFile, path: Path) -> None:
    with path.open("rb") as content:
        refuse_web_page(content.read(1024))
        content.seek(0)
        if file.sha256 and hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
            raise cut_off()
    if not file.sha256:
        # An archive's own checksum then finds a cut-off download, while it can still be tried again.
        with damage_reported(), closing(streams(path)) as opened:
            for stream in opened:
                while stream.read(1 << 20):
                    pass
