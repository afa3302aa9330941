"""The class that an instructor's address names."""

from typing import Annotated

from fastapi import Depends

from app.classes.models import Classroom
from app.classes.teaching import taught_by
from app.web.dependencies import Context, RowId, SiteDatabase
from app.web.guards import Instructor


def _taught(classroom_id: RowId, context: Context, teacher: Instructor, database: SiteDatabase) -> Classroom:
    with database.reading() as session:
        return taught_by(session, context.course_id, teacher.id, classroom_id)


TaughtClass = Annotated[Classroom, Depends(_taught)]
