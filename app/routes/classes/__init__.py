from fastapi import APIRouter

from app.routes.classes import insight, learning, teaching

router = APIRouter()
for part in (learning, teaching, insight):
    router.include_router(part.router)
