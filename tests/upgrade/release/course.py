"""An instructor's own lecture, so that what people see does not change with the shipped course."""

from copy import deepcopy

import yaml

# It comes first, so the exercises belong to its page whichever shipped pages have them too.
FOLDER = "0-own"
EXERCISES = ("perplexity", "cosine", "add-k")
CARDS = ("token", "type", "bigram", "corpus")
REMARK = "# A remark that only the file holds.\n"


def both(text):
    return {"en": text, "ar": text}


def _option(id_, text, weight=0, **more):
    return {"id": id_, "text": both(text), "weight": weight, **more}


def _slip(id_):
    return {"misconception": id_, "feedback": both("Count again.")}


QUESTIONS = {
    "single": (
        "Which is a bigram?",
        [
            _option("a", "the cat", 1),
            _option("b", "cat", **_slip("one-word-taken")),
            _option("c", "the cat sat"),
        ],
    ),
    "multiple": (
        "Which are verbs?",
        [_option("a", "ate", 1), _option("b", "sat", 1), _option("c", "cat", **_slip("noun-taken"))],
    ),
    "true-false": ("A type may have many tokens.", [{"id": "true", "weight": 1}, {"id": "false"}]),
    "numeric": (
        "How many bigrams do five words make?",
        [
            {"id": "a", "value": 4, "weight": 1},
            {"id": "b", "value": 5, **_slip("words-counted")},
            {"id": "c", "value": 6, "weight": 0.5},
        ],
    ),
    "short": (
        "Name a collection of texts.",
        [{"id": "a", "text": {"en": "corpus", "ar": "مدونة"}, "weight": 1}, _option("b", "library", 0.5)],
    ),
    "matching": (
        "Match each word with its class.",
        [
            _option("a", "cat", match=both("noun")),
            _option("b", "sat", match=both("verb")),
            _option("c", "red", match=both("adjective")),
        ],
    ),
    "written": ("Why do we smooth?", [_option("a", "unseen words"), _option("b", "no zeros")]),
}
RIGHT = {
    "single": ["the cat"],
    "multiple": ["ate", "sat"],
    "true-false": ["True"],
    "numeric": "٨/٢",
    "short": "مدونة",
    "matching": {"cat": "noun", "sat": "verb", "red": "adjective"},
    "written": "So that nothing is impossible.\nحتى لا يكون الاحتمال صفرًا.",
}
WRONG = {
    "single": ["cat"],
    "multiple": ["cat"],
    "true-false": ["False"],
    "numeric": "5",
    "short": "heap",
    "matching": {"cat": "verb", "sat": "adjective", "red": "noun"},
    "written": "=no idea",
}
PARTIAL = {
    "multiple": ["ate"],
    "numeric": "6",
    "short": "library",
    "matching": {"cat": "verb", "sat": "noun", "red": "adjective"},
}
# After the correction, the wrong choice and number are right, and so is the partial matching.
CORRECTIONS = {
    "single": {"answers.0.weight": "0", "answers.1.weight": "1", "answers.1.misconception": ""},
    "numeric": {"answers.0.value": "5", "answers.1.value": "4"},
    "matching": {
        f"answers.{row}.match.{language}": match
        for row, match in enumerate(("verb", "noun"))
        for language in ("en", "ar")
    },
}


def _page(id_, kinds, *blocks, **fields):
    questions = [
        {
            "id": f"{id_}-{kind}",
            "kind": kind,
            "prompt": both(QUESTIONS[kind][0]),
            "answers": deepcopy(QUESTIONS[kind][1]),
            "explanation": both("The page says why."),
        }
        for kind in kinds
    ]
    opening = {"id": "opening", "kind": "prose", "text": {"en": "We count words.", "ar": "نعدّ الكلمات."}}
    title = both(id_.replace("-", " ").capitalize())
    return {"id": id_, "title": title, **fields, "blocks": [opening, *blocks], "questions": questions}


def write_lecture(course):
    cards = [{"id": name, "front": both(f"What is a {name}?"), "back": both("See above.")} for name in CARDS]
    pages = [
        _page(
            "own-words",
            QUESTIONS,
            {"id": "aside", "kind": "prose", "text": both("This will be removed.")},
            *({"id": name, "kind": "exercise", "family": name} for name in EXERCISES),
            {"id": "recap", "kind": "recap", "cards": cards},
        ),
        _page("own-edits", ("single", "numeric", "short")),
        _page("own-keys", CORRECTIONS),
        _page("open-quiz", QUESTIONS, class_only=True),
        _page("past-quiz", QUESTIONS, class_only=True),
        _page("corrected-quiz", CORRECTIONS, class_only=True),
        *(_page(f"own-{fate}", ("single",)) for fate in ("moved", "deleted", "withdrawn")),
    ]
    files = {f"{number}-{page['id']}": page for number, page in enumerate(pages, 1)}
    (course / FOLDER).mkdir()
    for name, fields in ({"lecture": {"id": "own", "title": both("Our lecture")}} | files).items():
        text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)
        (course / FOLDER / f"{name}.yaml").write_text(REMARK + text, "utf-8")
