"""The key terms of all pages together, and marking them where a page uses them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.core.translations import LANGUAGES, Language
from app.course.documents import Card, Recap
from app.course.published import Page, PublishedCourse
from app.search.words import WORD, folded, stem, words_in
from app.text.markdown import plain_text
from engine.text.tokens import language_of

Name = tuple[str, ...]  # stems
_LONGEST_NAME = 5
_BUTTON = '<button type="button" class="term" popovertarget="{}">{}</button>'
_TAG = re.compile(r"(<[^>]*>|&\w+;)")
_GLOSS = re.compile(r"\(.*?\)")
_NEVER_INSIDE = re.compile(r"<(/?)(?:a|code|pre|math|th)\b")


@dataclass(frozen=True, eq=False)
class Term:
    page: Page
    block_id: str
    card: Card

    @property
    def anchor(self) -> str:
        return f"term--{self.page.id}--{self.block_id}--{self.card.id}"

    @cached_property
    def names(self) -> dict[str, Name]:
        """By language, without a gloss in brackets."""
        written = {own: _GLOSS.sub("", plain_text(self.card.front[own])) for own in LANGUAGES}
        return {own: tuple(map(stem, words_in(name))) for own, name in written.items() if words_in(name)}

    def has_other_senses(self, name: Name) -> bool:
        return any(_GLOSS.search(self.card.front[own]) for own in LANGUAGES if self.names.get(own) == name)


@lru_cache(2)
def terms_of(course: PublishedCourse) -> list[Term]:
    return [
        Term(page, block.id, card)
        for page in course.pages.values()
        for block in page.document.blocks
        if isinstance(block, Recap) and block.kind == "terms"
        for card in block.cards
    ]


@lru_cache(2)
def glossary_fingerprint(course: PublishedCourse) -> int:
    """For cache keys: a page must be rendered again when a term changes, but not when another page does."""
    return hash(tuple((term.anchor, term.page.lecture.id, term.card) for term in terms_of(course)))


class TermMarker:
    """Marks each term once in each language, the first time that a page's prose has it.

    A name with a gloss, such as "order (of a model)", has other senses, so it is marked only in bold.
    """

    def __init__(self, course: PublishedCourse, page: Page) -> None:
        # A single word such as "order" is a term only in the lecture that defines it.
        nearest_last = sorted(
            terms_of(course), key=lambda term: (term.page.lecture is page.lecture, term.page is page)
        )
        self._terms = {
            name: term
            for term in nearest_last
            for name in term.names.values()
            if len(name) > 1 or term.page.lecture is page.lecture
        }
        self._marked: set[Name] = set()
        self.used: dict[Term, None] = {}

    def mark(self, html: str) -> str:
        pieces, depth, is_bold = _TAG.split(str(html)), 0, False
        for index, piece in enumerate(pieces):
            if index % 2 == 0:
                pieces[index] = piece if depth else "".join(self._mark_text(piece, is_bold))
            elif piece in ("<strong>", "</strong>"):
                is_bold = piece == "<strong>"
            elif tag := _NEVER_INSIDE.match(piece):
                depth += -1 if tag[1] else 1
        return "".join(pieces)

    def _mark_text(self, text: str, is_bold: bool) -> Iterator[str]:
        words, done = list(WORD.finditer(text)), 0
        stems = [stem(word[0]) for word in words]
        for first, word in enumerate(words):
            if text.endswith("-", 0, word.start()):  # a log-linear classifier is no "linear classifier"
                continue
            for last in reversed(range(first, min(first + _LONGEST_NAME, len(words)))):
                name, start, end = tuple(stems[first : last + 1]), word.start(), words[last].end()
                if start >= done and name in self._terms and not re.search("[.,;:،؛()]", text[start:end]):
                    shown, term = text[start:end], self._terms[name]
                    if name not in self._marked and (is_bold or not term.has_other_senses(name)):
                        self._marked.add(name)
                        self.used[term] = None
                        shown = _BUTTON.format(term.anchor, shown)
                    yield text[done:start] + shown
                    done = end
        yield text[done:]


def in_alphabetical_order(course: PublishedCourse, language: Language) -> list[tuple[Term, str]]:
    """Each with the spelling that it is sorted by. The reader's own script comes first."""
    names = {
        term: " ".join(map(folded, words_in(plain_text(term.card.front.best(language)))))
        for term in terms_of(course)
    }
    return sorted(names.items(), key=lambda entry: (language_of(entry[1][:1]) != language, entry[1]))
