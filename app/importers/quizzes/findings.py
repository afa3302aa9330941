"""What turns up while one question's texts are read: its pictures, and what it loses."""

import base64
import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from app.core.errors import Problem
from app.core.translations import Message
from app.course.pictures import picture_name


@dataclass(slots=True)
class Findings:
    files: dict[str, bytes] = field(default_factory=dict)  # that a text may show, by their addresses
    pictures: dict[str, bytes] = field(default_factory=dict)  # that it does show, by their names here
    notes: list[Message] = field(default_factory=list)

    def note(self, message: Message) -> None:
        if all(message.text != earlier.text for earlier in self.notes):
            self.notes.append(message)

    def attach(self, address: str, encoded: str) -> None:
        try:
            self.files[address] = base64.b64decode(encoded)
        except ValueError:
            self.files[address] = b""

    def picture(self, address: str, description: str) -> str:
        """As Markdown."""
        description = " ".join(re.sub(r"[\[\]\\`*<$]", " ", description).split())
        if (content := self.files.get(unquote(address.partition("?")[0]))) is None:
            self.note(Message("A picture is not in the file itself. A 🖼 marks its place."))
            mark = f"[🖼 {description or '…'}]"
            return f"{mark}({quote(address, safe=':/?#@&=+,;%~')})" if re.match("https?:", address) else mark
        try:
            self.pictures[name := picture_name(content)] = content
        except Problem as problem:
            self.note(Message("A 🖼 marks the place of a picture: %(reason)s", reason=problem.message))
            return f"[🖼 {description or '…'}]"
        return f"![{description}](media:{name})"
