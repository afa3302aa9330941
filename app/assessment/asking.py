"""Putting a question to a student without giving its key away, and reading the form that comes back."""

import hmac
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from app.assessment.grading import Response, prompts_to_match
from app.core.errors import Problem
from app.course.documents import Answer, QuestionDocument

DEALS = 12  # orders of one question's options: few enough for all the course's forms to be cached


@dataclass(frozen=True)
class Ticket:
    """Travels in the form: which wording was asked, how its options were dealt, and on which occasion."""

    revision: int
    deal: int
    occasion: str

    @classmethod
    def issue(cls, revision: int) -> Self:
        return cls(revision, random.randrange(DEALS), f"{random.getrandbits(64):x}")

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            revision, deal, occasion = text[:60].split(".")
            return cls(int(revision) % 2**31, int(deal) % DEALS, occasion)
        except ValueError:
            raise Problem("This form is out of date. Reload the page and try again.") from None

    def __str__(self) -> str:
        return f"{self.revision}.{self.deal}.{self.occasion}"


@dataclass(frozen=True)
class Asked:
    """Ids such as `right` or `a` would betray the key, so the page gets only secret-keyed tokens."""

    document: QuestionDocument
    ticket: Ticket
    secret: str

    def token(self, answer: Answer, role: str = "option") -> str:
        message = f"{self.ticket.revision}.{self.ticket.deal}.{role}.{answer.id}"
        return hmac.digest(self.secret.encode(), message.encode(), "sha256").hex()[:12]

    @cached_property
    def options(self) -> list[Answer]:
        """Sorting by token is the shuffle. True comes before false, and a checklist keeps its order."""
        match self.document.kind:
            case "true-false":
                return sorted(self.document.answers, key=lambda answer: answer.id != "true")
            case "written":
                return list(self.document.answers)
            case "matching":
                return sorted(prompts_to_match(self.document), key=self.token)
        return sorted(self.document.answers, key=self.token)

    @cached_property
    def matches(self) -> list[Answer]:
        """One for each distinct match, since several prompts may share one."""
        distinct = {answer.match: answer for answer in self.document.answers}
        return sorted(distinct.values(), key=lambda answer: self.token(answer, "match"))

    def read(self, fields: Sequence[tuple[str, str]]) -> Response:
        form = dict(fields)
        match_ids = {self.token(answer, "match"): answer.id for answer in self.document.answers}
        picks = {answer.id: form.get(f"match-{self.token(answer)}", "") for answer in self.document.answers}
        return Response(
            typed=form.get("typed", "").replace("\r\n", "\n"),
            chosen=self._ids(value for name, value in fields if name == "option"),
            matches={prompt: match_ids[pick] for prompt, pick in picks.items() if pick in match_ids},
        )

    def _ids(self, tokens: Iterable[str]) -> tuple[str, ...]:
        sent = set(tokens)
        return tuple(answer.id for answer in self.document.answers if self.token(answer) in sent)
