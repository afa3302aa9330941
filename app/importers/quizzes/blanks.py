"""The blanks in a sentence that someone has typed, as gaps."""

import re
from itertools import count

from app.assessment.kinds.gap_fill import GAP
from app.text.bilingual import Text

_BLANK = re.compile(r"(\$[^$]+\$|`[^`]+`)|(?:\\?_){3,}|\.{4,}|…[….]+|(?<!\w)(?:ـ{3,}|\.{3}|…)(?!\w)")


def with_gaps(prompt: Text) -> tuple[Text, int]:
    """Also how many gaps it has."""
    numbered = Text(en=_numbered(prompt.en), ar=_numbered(prompt.ar))
    return numbered, len(GAP.findall(numbered.best("en")))


def _numbered(source: str) -> str:
    numbers = count(1)
    return source if GAP.search(source) else _BLANK.sub(lambda it: it[1] or f"[[{next(numbers)}]]", source)
