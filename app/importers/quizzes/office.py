"""The archive that an Excel or a Word file is."""

import zipfile
from io import BytesIO
from xml.parsers.expat import ExpatError

from app.core.errors import Problem
from app.data.opening import cut_off, damage_reported
from app.importers.quizzes.nesting import refuse_deep_or_vast, too_much

MAX_UNPACKED = 50_000_000
MAX_MEMBERS = 1_000


def parts_of(content: bytes) -> dict[str, bytes]:
    """Raises Problem unless they are all within the limits."""
    with damage_reported(), zipfile.ZipFile(BytesIO(content)) as archive:
        members = archive.infolist()
        if not any(member.filename.startswith(("xl/", "word/")) for member in members):
            raise Problem("This archive or document is not a quiz file. Save it as DOCX, XLSX, CSV or text.")
        if len(members) > MAX_MEMBERS:
            raise too_much()
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise Problem("Unpacked, the archive holds more than %(limit)s MB.", limit=MAX_UNPACKED // 10**6)
        try:
            parts = {member.filename: archive.read(member) for member in members}
            for name, part in parts.items():
                if (
                    "/media/" not in name
                    and part.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<")
                    and ".vml" not in name
                ):
                    refuse_deep_or_vast(part)
        except (ExpatError, RuntimeError, LookupError, ValueError, OSError):
            raise cut_off() from None
    return parts
