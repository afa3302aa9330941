from fastapi import APIRouter

from app.routes.classes import insight, learning, teaching
from app.web.context import IN_A_LANGUAGE
from app.web.guards import INSTRUCTORS_ONLY

router = APIRouter(prefix=IN_A_LANGUAGE)
router.include_router(learning.router, prefix="/classes")
for part in (teaching, insight):
    router.include_router(part.router, prefix="/studio/classes", dependencies=INSTRUCTORS_ONLY)
