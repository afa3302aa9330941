from fastapi import APIRouter

from app.routes.study import exams, notes, progress, review
from app.web.context import IN_A_LANGUAGE

router = APIRouter(prefix=IN_A_LANGUAGE)
for part in (review, exams, progress, notes):
    router.include_router(part.router)
