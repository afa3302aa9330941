"""Options that speak of other options, as "Both A and B" and «جميع ما سبق» do."""

import re
from string import ascii_uppercase

from app.core.translations import Language
from app.course.documents import QuestionDocument

ABJAD = "أبجدهوزحطيكلمنسعفصقرشتثخذض"
ALPHABETS = (ascii_uppercase, ABJAD, "أبتثجحخدذرزسشصضطظعغفقكلمنه")
_LABEL = r"\(?(?:[a-h]|[أابتثجد]|هـ?)\)?"
_DIGIT = r"\(?[1-8١-٨]\)?"
_AND = r"(?:,? (?:and|or|nor|&) | (?:و|أو|ولا) ?|(?<=[ء-ي)]) ?\+ ?|(?<=\))و)"
_OPTIONS = (
    "(?:options?|answers?|choices?|الأجوبة|البدائل|(?:ال)?(?:خيار|اختيار|[إا]جاب|بديل|فقر)(?:ة|ات|ت?[اي]ن)?)"
)
_VERDICT = r"only|(?:are |is )?(?:both )?(?:correct|true|right|wrong|false)|معً?اً?|فقط|صحيح\w*|خاطئ\w*"
_ENDS = rf"(?: (?:{_VERDICT}))*[.!]?$"
_BY_LABEL = re.compile(
    rf"^(?:(?:both|only|either|neither|all of|كلٌ?ّ? من|كلا|لا) )?(?:{_OPTIONS} )?"
    rf"(?P<letters>{_LABEL}(?:[,،] ?{_LABEL})*(?:{_AND}{_LABEL})+){_ENDS}"
    rf"|^(?:both |كلا |(?:both )?{_OPTIONS} )"
    rf"(?P<digits>{_DIGIT}(?:[,،] ?{_DIGIT})*(?:{_AND}{_DIGIT})+){_ENDS}"
    rf"|\b(?:same as|as in|مثل) {_OPTIONS} (?P<letter>{_LABEL})(?!\w)",
    re.I | re.M,
)
_BY_PLACE = re.compile(
    r"^(?:(?:all|none|both|neither|either|any|some|one|two) (?:of )?(?:the )?"
    rf"(?:(?:above|below|these|those|them|previous|preceding|foregoing|others?)(?: {_OPTIONS})?"
    rf"|{_OPTIONS}(?: above)?)"
    r"|both|neither|كلاهما|كلتاهما"
    r"|(?:جميع|كلّ?|لا ?شي?[ءئ]|ليس (?:أيً?اً?|أي|شيء)|لا (?:أحد|واحد)|غير|بعض) ?"
    r"(?:م?ما ?(?:سبق|ذُ?كر|تقدّ?م|ورد)(?: ذكره| أعلاه)?"
    rf"|(?:من )?{_OPTIONS}(?: السابقة| أعلاه| المذكورة)?)){_ENDS}",
    re.I | re.M,
)


def refers_to_others(question: QuestionDocument) -> bool:
    texts = "\n".join(f"{option.text.en}\n{option.text.ar}" for option in question.answers)
    return bool(_BY_PLACE.search(texts) or _BY_LABEL.search(texts))


def names_by_label(question: QuestionDocument, language: Language) -> re.Match[str] | None:
    return _BY_LABEL.search("\n".join(option.text[language] for option in question.answers))


def labels(question: QuestionDocument, language: Language) -> list[str]:
    """For the options as they read in one language: the letters or digits by which they name each other."""
    alphabet = ABJAD if language == "ar" else ascii_uppercase
    if named := names_by_label(question, language):
        used = named[named.lastgroup or 0].lstrip("(")
        if named["digits"]:
            alphabet = ""
        elif used[0].isascii():
            alphabet = ascii_uppercase.lower() if used[0].islower() else ascii_uppercase
        else:
            alphabet = ALPHABETS[2] if re.search("[تث]", used) else ABJAD
    # Alone, ه looks like the digit ٥.
    return [
        alphabet[index].replace("ه", "هـ") if index < len(alphabet) else str(index + 1)
        for index in range(len(question.answers))
    ]
