"""Lists of words, as the demos of vectors take them."""

import re

from app.core.errors import Problem
from app.demos.source import Source

MAX_WORDS = 60
_WORD = re.compile(r"[^\s,،;؛]+")

# Four categories each, a category a line.
CATEGORIES = {
    "minilm-en": "horse cow rabbit lion camel\napple banana grape peach mango\n"
    "cairo paris tokyo baghdad rome\nwrist ankle shoulder knee elbow",
    "sotu": "france spain russia germany italy\nwheat cotton corn sugar tobacco\n"
    "january march june july december\ntexas ohio kansas oregon california",
    "teaching-en": "horse cow rabbit lion camel\npear banana melon peach mango\n"
    "cairo paris tokyo baghdad rome\nfather mother brother sister uncle",
    "arwiki": "القاهرة بغداد دمشق بيروت الرياض\nيناير مارس يونيو أكتوبر ديسمبر\n"
    "الأحمر الأزرق الأخضر الأصفر الأبيض\nالقمح الأرز الشعير القطن الزيتون",
    "teaching-ar": "القاهرة بغداد دمشق بيروت باريس\nالحصان الدب القرد الفيل الأرنب\n"
    "التفاح البرتقال الموز العنب الرمان\nالطبيب المهندس المعلم القاضي الفلاح",
}


def word_groups(text: str, source: Source) -> list[list[int]]:
    """The ids of the words on each line. A repeated word keeps its first place."""
    lines = [_WORD.findall(line) for line in text.splitlines()]
    if sum(map(len, lines)) > MAX_WORDS:
        raise Problem("Give at most %(limit)s words.", limit=MAX_WORDS).at("words")
    line_of: dict[int, int] = {}
    for number, words in enumerate(lines):
        for word in words:
            line_of.setdefault(source.word_in(word, "words"), number)
    return [[i for i in line_of if line_of[i] == number] for number in sorted(set(line_of.values()))]


def example_words(source: Source) -> str:
    """As many of the categories' words as the data has; otherwise some fairly common words."""
    known = (
        "\n".join(" ".join(filter(source.knows, line.split())) for line in text.splitlines()).strip()
        for text in CATEGORIES.values()
    )
    best = max(known, key=lambda text: len(text.split()))
    return best if len(best.split()) >= 6 else " ".join(source.common_words(12))


def listed_words(text: str, input_name: str, least: int, most: int) -> list[str]:
    """Between spaces, commas or semicolons, each once."""
    words = list(dict.fromkeys(_WORD.findall(text)))
    if not least <= len(words) <= most:
        raise Problem("Give from %(least)s to %(most)s different words.", least=least, most=most).at(
            input_name
        )
    return words
