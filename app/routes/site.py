"""Static files and the health check."""

from fastapi import APIRouter
from fastapi.responses import FileResponse, PlainTextResponse, Response

from app.core.errors import NotFound
from app.web import fonts
from app.web.assets import assets
from app.web.context import Context

router = APIRouter()
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}


@router.get("/healthz")
def health(visit: Context) -> Response:
    visit.site.course.current()
    return PlainTextResponse("ok")


@router.get("/static/fonts/{name}")
def font(name: str, visit: Context) -> Response:
    if name not in fonts.SOURCES:
        raise NotFound
    return FileResponse(fonts.font_file(visit.site.settings, name), media_type="font/woff2", headers=FOR_GOOD)


@router.get("/static/{name}")
async def asset(name: str) -> Response:
    if name not in assets():
        raise NotFound
    return Response(assets()[name].content, media_type=assets()[name].media_type, headers=FOR_GOOD)
