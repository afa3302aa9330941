from fastapi import APIRouter

from app.routes.studio import data, editing, history, publishing, quiz_files, rehearsal, structure, transfer
from app.web.guards import INSTRUCTORS_ONLY

router = APIRouter(dependencies=INSTRUCTORS_ONLY)
for part in (structure, editing, publishing, history, quiz_files, rehearsal, data, transfer):
    router.include_router(part.router)
