"""A subject is anything that can be answered. Its name outlives every edit to the course."""

QUESTIONS, EXERCISES, RECAP_CARDS = "question.", "exercise.", "card."


def question_subject(question_id: str) -> str:
    return QUESTIONS + question_id


def exercise_subject(family: str) -> str:
    return EXERCISES + family


def card_subject(page_id: str, block_id: str, card_id: str) -> str:
    return f"{RECAP_CARDS}{page_id}.{block_id}.{card_id}"
