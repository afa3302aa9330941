"""Permanent ids, and the words of an address."""

import re
import secrets


def new_id(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(4)}"


def slug_of(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower()))[:56].strip("-")
