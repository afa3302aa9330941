"""What the titles of a spreadsheet's columns mean, in English or Arabic."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from app.core.errors import Problem
from app.core.translations import Language
from engine.text.tokens import normalise

_ALIKE = str.maketrans("أإآىة", "ااايه")
_ARABIC_LETTERS = "ابجدهوزحطي"
_ORDINALS = ("اول", "ثاني", "ثالث", "رابع", "خامس", "سادس")


def words_of(title: str) -> list[str]:
    """Without case, vowel marks, the Arabic article, and spellings that people interchange."""
    words = re.findall(r"\d+|[^\W\d_]+", normalise(title[:100]).lower().translate(_ALIKE))
    return [re.sub(r"^(?:بال|ال)(?=..)", "", word) for word in words]


def vocabulary(**meanings: str) -> dict[str, str]:
    """From each name in a comma-separated list, as `words_of` leaves it, to its meaning."""
    return {
        " ".join(words_of(name)): meaning for meaning, names in meanings.items() for name in names.split(",")
    }


_LANGUAGES = vocabulary(en="en,eng,english,إنجليزي,إنجليزية,إنكليزية", ar="ar,arabic,عربي,عربية")
_FIELDS = vocabulary(
    id="id,idnumber,id number,question id,المعرف",
    name="name,title,question name,الاسم,العنوان",
    kind="kind,type,question type,النوع,نوع السؤال",
    question="question,questions,prompt,stem,question text,questiontext,السؤال,نص السؤال,الأسئلة",
    answer="answer,key,correct,correct answer,correct answers,right answer,answer key,correct option,"
    "الإجابة,الجواب,الإجابة الصحيحة,الجواب الصحيح",
    tolerance="tolerance,السماحية,هامش الخطأ",
    explanation="explanation,feedback,general feedback,model answer,الشرح,التفسير,التعليل",
    teaches="teaches",
    format="format,الصيغة",
    marking="marking,التصحيح,طريقة التصحيح",
    fixed_order="fixed order,ترتيب ثابت",
)
_OPTION_FIELDS = vocabulary(
    text=",option,choice,answer,الخيار,الاختيار,البديل,الإجابة",
    match="match,المقابل",
    value="value,القيمة",
    tolerance="tolerance,السماحية,هامش الخطأ",
    weight="weight,الوزن",
    feedback="feedback,option feedback,التعليق",
    misconception="misconception",
    last="last,الأخير",
    gap="gap,الفراغ",
    offered="offered,معروض",
    teaches="teaches",
)


_TRUTH = vocabulary(true="true,t,صح,صحيح,صحيحة,صواب", false="false,f,خطأ,خاطئ,خاطئة,غلط")
_TICKS, _CROSSES = "✓✔☑✅√🗸", "✗✘✕✖☒❌×"


class Column(NamedTuple):
    field: str
    option: int = 0  # from 1; 0 for the question's own fields
    language: Language | None = None

    @property
    def title(self) -> str:
        name = "" if self.field == "text" else self.field.replace("_", " ")
        parts = (self.option and option_label(self.option), name, self.language and f"({self.language})")
        return " ".join(part for part in parts if part)


def column_of(title: str) -> Column | None:
    words = words_of(title)
    named = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    language: Language | None = None if not named else "ar" if named[0] == "ar" else "en"
    words = [word for word in words if word not in _LANGUAGES]
    if name := _FIELDS.get(" ".join(words)):
        return Column(name, 0, language)
    for index, word in enumerate(words):
        name = _OPTION_FIELDS.get(" ".join(words[:index] + words[index + 1 :]))
        if name and (option := option_number(word)):
            return Column(name, option, language)
    return None


def option_number(label: str) -> int | None:
    """B, ب, 2 and الثاني are all 2."""
    label = label.lower().translate(_ALIKE).removesuffix("ـ")
    if label.isdecimal():
        return int(label) if len(label) <= 3 else None
    for labels in (ascii_lowercase, _ARABIC_LETTERS) if len(label) == 1 else (_ORDINALS,):
        if label in labels:
            return labels.index(label) + 1
    return None


def option_label(option: int) -> str:
    return ascii_lowercase[option - 1].upper() if option <= len(ascii_lowercase) else str(option)


def truth_of(text: str) -> bool | None:
    """True or false, as a word or as a tick or a cross."""
    if len(sign := text.strip("() \ufe0f")) == 1 and sign in _TICKS + _CROSSES:
        return sign in _TICKS
    word = None if re.search(r"[*+?|\\^$]", text) else _TRUTH.get(" ".join(words_of(text)))
    return None if word is None else word == "true"


def no_such_option(key: str) -> Problem:
    return Problem("The answer “%(answer)s” does not name one of the options.", answer=key[:40])
