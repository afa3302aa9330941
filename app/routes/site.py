"""Static files and the health check."""

from fastapi import APIRouter
from fastapi.responses import FileResponse, PlainTextResponse, Response

from app.core.addresses import Url
from app.core.errors import NotFound
from app.web import fonts
from app.web.assets import assets
from app.web.dependencies import (
    CurrentCourse,
    SiteSettings,
)

router = APIRouter()
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}


@router.get(Url.HEALTH)
async def health(_course: CurrentCourse) -> Response:
    return PlainTextResponse("ok")


@router.get(Url.FONT)
def font(name: str, settings: SiteSettings) -> Response:
    if name not in fonts.SOURCES:
        raise NotFound
    return FileResponse(fonts.font_file(settings, name), media_type="font/woff2", headers=FOR_GOOD)


@router.get(Url.ASSET)
async def asset(name: str) -> Response:
    if name not in assets():
        raise NotFound
    return Response(assets()[name].content, media_type=assets()[name].media_type, headers=FOR_GOOD)
