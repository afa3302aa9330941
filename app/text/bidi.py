"""Keeping each script in its own order inside text of the other.

Left to the browser, an Arabic paragraph turns `-0.5` into `0.5-` and `C++` into `++C`, and any
paragraph swaps the two words of `P(كتاب | قرأ)`. These functions take plain text and return HTML.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from html import escape

from app.core.translations import Language


class Role(StrEnum):
    """What a piece of HTML is to the text around it. Each is the control character that stands in for it."""

    OPENS = "\x01"
    CLOSES = "\x02"
    LATIN = "\x03"
    ARABIC = "\x04"
    BREAK = "\x05"


@dataclass(frozen=True)
class Html:
    html: str
    role: Role


_STAND_IN = re.compile(f"[{''.join(Role)}]")
_TAGS = Role.OPENS + Role.CLOSES
_TAG = re.compile(f"[{_TAGS}]")

_ARABIC = f"\u0620-\u065f\u066e-\u06d3\ufb50-\ufdff\ufe70-\ufefc{Role.ARABIC}"
_LATIN = f"A-Za-z0-9À-ÖØ-öø-\u02af\u0370-\u052f\u1e00-\u1eff⁰-ₜ²³¹¼-¾ℂ-ℤ∞_{Role.LATIN}"
_ARABIC_LETTER = re.compile(f"[{_ARABIC}]")
_WORD = rf"{Role.OPENS}{{0,9}}+(?:[{_ARABIC}]++|</?s>|<unk>){Role.CLOSES}*+"
_ARABIC_WORDS = re.compile(rf"{_WORD}(?: *+{_WORD})*+")
# Arabic words with the spaces, signs and Arabic punctuation between them: a phrase, or an analogy.
_ARABIC_PHRASE = re.compile(rf"{_WORD}(?:(?:[ ،؛:+−=≈→←\d-]|(?<=\d)\.(?=\d))*+{_WORD})*+؟?")

_CALL = re.compile(
    rf"(?<![{_LATIN}])(?!\d)[{_LATIN}]{{1,24}}+[+*'′]?{Role.CLOSES}?\([^()\n{Role.BREAK}]{{0,200}}+\)"
)
# A hyphen joins the two halves of كوفيد-19, but after a one-letter particle it is a minus: و-0.5.
_JOINER = rf"(?<=[{_ARABIC}]{{2}})(?<!\b[بلك]ـ)-"
_FOREIGN_STRETCH = re.compile(rf"(?!{_JOINER})(?:{_CALL.pattern}|[^{_ARABIC}،؛؟\n{Role.BREAK}])++")

_BRACKET = re.compile(rf'[()\[\]{{}}«»“”"{_TAGS}]')
_OPENERS_OF = {**dict.fromkeys(")]}", "([{"), "»": "«", "”": "“", '"': '"', Role.CLOSES: Role.OPENS}
_ABBREVIATION = r"(?:\b(?:al|vs|Dr|Mrs?|Ms|St|pp?)|\b[A-Za-z]\.[A-Za-z])\."
# The space at which the Arabic sentence takes over, although more Latin text or a citation's year follows.
_PAUSE = re.compile(
    rf"{_ABBREVIATION}|\b[A-Z]\.(?= [A-Z])|(?P<pause>(?:\.(?<!\.\.)|:(?<![ :]:)){Role.CLOSES}*+ | — "
    r"| (?=\((?:19|20)\d\d[a-z]?\)[ .:]*+$))"
)
_ANCHOR = re.compile(rf"[{_LATIN}]|(?<= )\?")
_SIGNS_BEFORE = re.compile(r"(?:</?|(?<= )/|[-−+±√∑∏#$|‖*\\^~@▁'‘]|(?<!\.)\.(?!\.))+$")
_SIGNS_AFTER = re.compile(rf"(?:[^\s.,:;!?–—=→←/\-{_TAGS}()\[\]{{}}«»“”\"]|[-/](?= ))*+(?: …)?")
_FINAL_ABBREVIATION = re.compile(rf"{_ABBREVIATION}$")
_TURNED = str.maketrans("→⇒⟶", "←⇐⟵")


def isolate(text: str, language: Language) -> str:
    """Running text in a paragraph of the given language."""
    return isolate_pieces([text], language)


def isolate_pieces(pieces: Sequence[str | Html], language: Language) -> str:
    """As `isolate`, for text with tags and formulas in it: `$n$-gram` and `**Kneser**-Ney` are one run."""
    text = "".join(piece.role if isinstance(piece, Html) else _STAND_IN.sub("", piece) for piece in pieces)
    html = (piece.html for piece in pieces if isinstance(piece, Html))
    return _STAND_IN.sub(lambda _: next(html), _in_arabic(text) if language == "ar" else _in_english(text))


def left_to_right(text: str) -> str:
    """A formula or code: it runs left to right, and each Arabic phrase in it stays where it was typed."""
    return _replace(_ARABIC_WORDS, text, _arabic, _escaped)


def code(text: str) -> Html:
    if _ARABIC_LETTER.search(text) and _ARABIC_PHRASE.fullmatch(text):
        return Html(f'<code lang="ar" dir="rtl">{_in_arabic(text)}</code>', Role.ARABIC)
    return Html(f'<code dir="ltr">{left_to_right(text)}</code>', Role.LATIN)


def _in_english(text: str) -> str:
    if not _ARABIC_LETTER.search(text):
        return _escaped(text)
    return _replace(
        _CALL, text, left_to_right, lambda rest: _replace(_ARABIC_PHRASE, rest, _arabic, _escaped)
    )


def _in_arabic(text: str) -> str:
    return _replace(_FOREIGN_STRETCH, text, _foreign, _right_to_left)


def _arabic(phrase: str) -> str:
    _, unpaired = _pairs(phrase, _TAG)
    return "".join(
        f'<bdi lang="ar" dir="rtl">{_in_arabic(part)}</bdi>'
        if _ARABIC_LETTER.search(part)
        else _escaped(part)
        for part in _cut(phrase, unpaired)
    )


def _foreign(stretch: str) -> str:
    """Cut at each bracket or tag whose partner lies outside the stretch, and where the sentence pauses."""
    pairs, unpaired = _pairs(stretch, _BRACKET)
    enclosed: set[int] = set()
    for start, end in sorted(pairs):
        if start not in enclosed:
            enclosed.update(range(start, end))
    pauses = {match.end() - 1 for match in _PAUSE.finditer(stretch) if match["pause"]} - enclosed
    return "".join(map(_isolated_core, _cut(stretch, [*unpaired, *pauses])))


def _isolated_core(part: str) -> str:
    """Latin text and numbers take their signs and brackets along; other punctuation is the sentence's."""
    anchors = [match.start() for match in _ANCHOR.finditer(part)]
    if not anchors:
        return _right_to_left(part)
    start, end = anchors[0], anchors[-1] + 1
    pairs, _ = _pairs(part, _BRACKET)
    for opens, closes in [(start, end), *pairs]:  # inner pairs come first
        around = opens < start and end < closes
        if opens <= end and start < closes and not (around and part[opens] == Role.OPENS):
            start, end = min(start, opens), max(end, closes)
            if before := _SIGNS_BEFORE.search(part, max(start - 9, 0), start):
                start = before.start()
            if after := _SIGNS_AFTER.match(part, end):
                end = after.end()
    end += bool(part[end : end + 1] == "." and _FINAL_ABBREVIATION.search(part, max(end - 4, 0), end + 1))
    core = f'<bdi dir="ltr">{left_to_right(part[start:end])}</bdi>'
    return _right_to_left(part[:start]) + core + _right_to_left(part[end:])


def _pairs(text: str, brackets: re.Pattern[str]) -> tuple[list[tuple[int, int]], list[int]]:
    """The span of each pair of brackets, in the order of closing, and the places of those left alone."""
    opened: list[int] = []
    unpaired: list[int] = []
    pairs = []
    for mark in brackets.finditer(text):
        sign, place = mark[0], mark.start()
        while sign == Role.CLOSES and opened and text[opened[-1]] != Role.OPENS:
            unpaired.append(opened.pop())
        if opened and text[opened[-1]] in _OPENERS_OF.get(sign, ""):
            if unpaired and unpaired[-1] > opened[-1]:
                unpaired += [opened.pop(), place]  # a cut inside a pair parts it
            else:
                pairs.append((opened.pop(), place + 1))
        elif sign not in _OPENERS_OF or (sign == '"' and text[place + 1 : place + 2] not in " .,:"):
            opened.append(place)
        else:
            unpaired.append(place)
    return pairs, unpaired + opened


def _cut(text: str, places: Sequence[int]) -> Iterator[str]:
    """The character at each place becomes a part of its own."""
    start = 0
    for place in sorted(places):
        yield from (text[start:place], text[place])
        start = place + 1
    yield text[start:]


def _right_to_left(text: str) -> str:
    # Brackets mirror by themselves and arrows do not: → is typed to mean "gives", whatever the script.
    return _escaped(text).translate(_TURNED)


def _escaped(text: str) -> str:
    return escape(text, quote=False)


def _replace(
    pattern: re.Pattern[str], text: str, inside: Callable[[str], str], outside: Callable[[str], str]
) -> str:
    pieces, end = [], 0
    for match in pattern.finditer(text):
        pieces += [outside(text[end : match.start()]), inside(match[0])]
        end = match.end()
    return "".join(pieces) + outside(text[end:])
