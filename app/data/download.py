"""Getting a data set's files: from the mirror folder or an installed package, otherwise from the network."""

import hashlib
import logging
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import requests

from app.core.errors import Problem
from app.core.settings import Settings
from app.data.catalogue import DataSet, RemoteFile
from app.data.opening import cut_off, damage_reported, refuse_web_page, streams

RETRY_PAUSES = (1, 3)
_TIMEOUTS = (10, 60)  # to connect, and between bytes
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
            path.unlink(missing_ok=True)
    for name in wanted:
        if (downloaded_into / name).exists():
            (downloaded_into / name).replace(settings.folder("downloads") / name)


def bytes_to_download(settings: Settings, data_set: DataSet) -> int:
    return sum(file.size for file in data_set.files if not mirrored(settings, file))


def can_fetch(settings: Settings, data_set: DataSet) -> bool:
    return not (settings.offline and bytes_to_download(settings, data_set))


def fetch_files(
    settings: Settings, data_set: DataSet, into: Path, progress: Callable[[float], None]
) -> list[Path]:
    if not can_fetch(settings, data_set):
        raise Problem("It needs a download, and downloads are switched off (SULLAM_OFFLINE).")
    paths, finished = [], 0

    def received(size: int) -> None:
        progress(min((finished + size) / data_set.download_size, 1))

    for file in data_set.files:
        if not (path := _sound_mirror_copy(settings, file)):
            path = into / file.name
            _download_with_retries(file, path, received)
        paths.append(path)
        finished += file.size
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


def _download_with_retries(file: RemoteFile, path: Path, received: Callable[[int], None]) -> None:
    for pause in RETRY_PAUSES:
        try:
            return _download(file, path, received)
        except Problem:
            time.sleep(pause)
    return _download(file, path, received)


def _download(file: RemoteFile, path: Path, received: Callable[[int], None]) -> None:
    host = urlsplit(file.url).hostname
    received(0)
    try:
        with requests.get(file.url, stream=True, timeout=_TIMEOUTS) as response, path.open("wb") as saved:
            if not response.ok:
                raise Problem(
                    "%(host)s answered with error %(status)s.", host=host, status=response.status_code
                )
            for chunk in response.iter_content(1 << 18):
                saved.write(chunk)
                received(saved.tell())
                if saved.tell() > 2 * file.size + (1 << 20):
                    break  # not the file that was promised, and verifying it says so
    except requests.exceptions.ChunkedEncodingError:
        raise cut_off() from None
    except requests.RequestException:
        raise Problem("%(host)s could not be reached.", host=host) from None
    _verify(file, path)


def _verify(file: RemoteFile, path: Path) -> None:
    with path.open("rb") as content:
        refuse_web_page(content.read(1024))
        content.seek(0)
        if file.sha256 and hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
            raise cut_off()
    if not file.sha256:
        # An archive's own checksum then finds a cut-off download, while it can still be tried again.
        with damage_reported():
            for stream in streams(path):
                while stream.read(1 << 20):
                    pass
