"""Many answers and marks at once, as a term of study would leave them."""

import itertools
import random
from datetime import timedelta

from sqlalchemy import func, insert, select

from app.assessment.grading import StudentResponse
from app.assessment.marks import mark_values
from app.assessment.models import Answer, Mark
from app.assessment.registry import kinds
from app.assessment.subjects import question_subject
from app.core.clock import now
from app.study.memories import rebuild
from app.study.models import Memory


def study(database, course, learner_ids, answers_each):
    """The first few learners answer at random, and the rest have copies of their records."""
    chance, questions = random.Random(0), list(course.questions.values())
    models, rest = learner_ids[:20], learner_ids[20:]
    with database.writing("benchmark") as session:
        connection, ids = (
            session.connection(),
            itertools.count((session.scalar(select(func.max(Answer.id))) or 0) + 1),
        )
        records = {}
        for learner_id, model in zip(learner_ids, itertools.cycle(models)):
            if model not in records:
                chance.shuffle(questions)
                records[model] = [
                    _answer(chance, it, age)
                    for age, it in zip(range(answers_each, 0, -1), itertools.cycle(questions))
                ]
            numbered = list(zip(records[model], ids, strict=False))
            connection.execute(
                insert(Answer),
                [answer | {"id": id_, "learner_id": learner_id} for (answer, _), id_ in numbered],
            )
            connection.execute(
                insert(Mark), [mark_values(id_, None, "key", grade) for (_, grade), id_ in numbered]
            )
        rebuild(session, [(id_, course.id, question_subject(it.id)) for id_ in models for it in questions])
        session.flush()
        memories = {
            id_: connection.execute(select(Memory).filter_by(learner_id=id_)).mappings().all()
            for id_ in models
        }
        for learner_id, model in zip(rest, itertools.cycle(models)):
            connection.execute(insert(Memory), [{**row, "learner_id": learner_id} for row in memories[model]])


def _answer(chance, question, minutes_ago):
    document = question.document
    response = StudentResponse(chosen=[chance.choice(document.answers).id])
    grade = kinds()["single"].grade(document, response)
    return {
        "course_id": 1,
        "subject": question_subject(question.id),
        "revision_id": question.revision,
        "place": "page",
        "occasion": f"{chance.getrandbits(64):x}",
        "response": response.stored,
        "language": "en",
        "created_at": now() - timedelta(minutes=minutes_ago),
    }, grade
