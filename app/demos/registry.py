"""Every module under app/demos/catalogue that has a DEMO is a demo."""

from functools import cache
from typing import Any

from app.core.discovery import declared_in
from app.core.errors import NotFound
from app.demos import catalogue
from app.demos.demo import Demo


@cache
def demos() -> dict[str, Demo[Any]]:
    return {demo.name: demo for demo in declared_in(catalogue, "DEMO")}


def demo_named(name: str) -> Demo[Any]:
    if name not in demos():
        raise NotFound
    return demos()[name]
