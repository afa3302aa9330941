"""Matching: each option's text is paired with a match. An option with a match and no text is a distractor."""

from collections.abc import Iterator

from rapidfuzz import fuzz

from app.assessment.grading import Grade, StudentResponse, share
from app.assessment.kind import Fields, Kind, Tokens, too_few_options
from app.core.errors import Problem
from app.core.translations import LANGUAGES, Message
from app.course.documents import Option, QuestionDocument
from app.course.findings import Finding
from app.text.bilingual import Text


class Matching(Kind):
    name = "matching"
    title = Message("Matching")
    instruction = Message("Match each item")
    menu_position = 60
    first_weights = (0, 0, 0)

    def key_faults(self, question: QuestionDocument) -> Iterator[Finding]:
        if not prompts_to_match(question) or len({option.match for option in question.answers}) < 2:
            yield too_few_options()

    def missing_field(self, option: Option) -> str | None:
        return None if option.match else "match"

    def shown_options(self, question: QuestionDocument, token: Tokens) -> list[Option]:
        return [option for option in super().shown_options(question, token) if option.text]

    def shown_matches(self, question: QuestionDocument, token: Tokens) -> list[Option]:
        return sorted(_one_for_each_match(question), key=lambda option: token(option, "match"))

    def read(self, question: QuestionDocument, token: Tokens, fields: Fields) -> StudentResponse:
        """A picked match is stored as the id of an option that has it."""
        form, ids = dict(fields), {token(option, "match"): option.id for option in question.answers}
        picks = {option.id: form.get(f"match-{token(option)}", "") for option in question.answers}
        return StudentResponse(matches={prompt: ids[pick] for prompt, pick in picks.items() if pick in ids})

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        if any(prompt.id not in response.matches for prompt in prompts_to_match(question)):
            raise Problem("Match every item first.")

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        prompts, match_of = (
            prompts_to_match(question),
            {option.id: option.match for option in question.answers},
        )
        wrong = tuple(it for it in prompts if match_of.get(response.matches.get(it.id, "")) != it.match)
        return Grade(share([prompt for prompt in prompts if prompt not in wrong], prompts), wrong, wrong)

    def wording(self, question: QuestionDocument) -> list[tuple[str, Text]]:
        """Which option holds which match is the key, and no part of the wording."""
        prompts = ((f"option {option.id}", option.text) for option in prompts_to_match(question))
        return [("prompt", question.prompt), *prompts, *(("match", it.match) for it in question.answers)]

    def carried_over(
        self, response: StudentResponse, asked: QuestionDocument, corrected: QuestionDocument
    ) -> StudentResponse:
        """A correction moves matches between options, so a pick follows its text and not its id."""
        offered = _one_for_each_match(corrected)
        reworded = [it for it in offered if not any(it.match.agrees_with(old.match) for old in asked.answers)]

        def successor(picked: Option) -> str:
            """Empty for a match that was taken out: it must not pass for another that the student saw."""

            def likeness(option: Option) -> tuple[float, bool]:
                shared = (own for own in LANGUAGES if option.match[own] and picked.match[own])
                ratios = (fuzz.ratio(option.match[own], picked.match[own]) for own in shared)
                return max(ratios, default=0), option.id == picked.id

            unchanged = [it for it in offered if it.match.agrees_with(picked.match)]
            best = max(unchanged or reworded, key=likeness, default=None)
            return best.id if best else ""

        successors = {option.id: successor(option) for option in asked.answers}
        return StudentResponse(matches={prompt: successors[it] for prompt, it in response.matches.items()})


def prompts_to_match(question: QuestionDocument) -> tuple[Option, ...]:
    return tuple(option for option in question.answers if option.text)


def _one_for_each_match(question: QuestionDocument) -> list[Option]:
    """Several prompts may share a match."""
    return list({option.match: option for option in question.answers}.values())


KIND = Matching()
