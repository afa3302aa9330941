from fastapi import APIRouter

from app.routes.studio import data, editing, history, quiz_files, rehearsal, structure, transfer
from app.web.context import IN_A_LANGUAGE
from app.web.guards import INSTRUCTORS_ONLY

router = APIRouter(prefix=IN_A_LANGUAGE + "/studio", dependencies=INSTRUCTORS_ONLY)
for part in (structure, editing, history, quiz_files, rehearsal, data, transfer):
    router.include_router(part.router)
