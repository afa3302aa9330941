from fastapi import APIRouter

from app.routes.study import exams, notes, progress, review

router = APIRouter()
for part in (review, exams, progress, notes):
    router.include_router(part.router)
