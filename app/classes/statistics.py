"""How hard each question is, and how well it tells strong students from weak ones."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from app.assessment.grading import FULL_MARKS
from engine.arrays import Floats

ENOUGH_STUDENTS = 20  # below this nothing is flagged, since the figures are mostly chance


@dataclass(frozen=True)
class Figures:
    students: int
    success: float  # the share who were right at the first try
    discrimination: float | None

    @property
    def flag(self) -> Literal["backwards", "hardly-anyone"] | None:
        if self.students < ENOUGH_STUDENTS:
            return None
        # Two standard errors below zero, so that a sound question is seldom accused.
        if self.discrimination is not None and self.discrimination < -2 / self.students**0.5:
            return "backwards"
        return "hardly-anyone" if self.success < 0.1 else None


def figures_of(scores: Floats) -> list[Figures]:
    """`scores` has a row for each student and a column for each question, with NaN where there is no answer.

    Discrimination is Pearson's r between a question's score and the student's mean on the other questions.
    """
    answered = ~np.isnan(scores)
    totals, counts = np.nansum(scores, axis=1), answered.sum(axis=1)
    found = []
    for column, took_it in zip(scores.T, answered.T, strict=True):
        usable = took_it & (counts > 1)
        own = column[usable]
        rest = (totals[usable] - own) / (counts[usable] - 1)
        varies = len(own) > 2 and np.ptp(own) > 1e-9 and np.ptp(rest) > 1e-9
        right, students = int(np.count_nonzero(column >= FULL_MARKS)), int(took_it.sum())
        found.append(
            Figures(
                students, right / max(students, 1), float(np.corrcoef(own, rest)[0, 1]) if varies else None
            )
        )
    return found
