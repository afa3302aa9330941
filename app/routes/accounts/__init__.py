from fastapi import APIRouter

from app.routes.accounts import entering, own, owner

router = APIRouter()
for part in (entering, own, owner):
    router.include_router(part.router)
