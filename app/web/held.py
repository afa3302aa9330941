"""A request that met an ended sign-in travels in the sign-in form, and is sent again afterwards."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import parse_qsl

from fastapi import Request
from pydantic import BaseModel, Field, ValidationError

OUR_PAGE = r"/(en|ar)/[!-~]*"
_PASSWORDS = {"password", "current"}  # the names that templates/accounts/parts.html is given


class HeldRequest(BaseModel):
    method: Literal["get", "post"]
    address: Annotated[str, Field(pattern=f"^{OUR_PAGE}$")]
    fields: list[tuple[str, str]]

    @classmethod
    def of(cls, request: Request) -> Self | None:
        """None for a form with a file or a password, which no page may carry: it is filled in again."""
        address = address_of(request)
        if not re.fullmatch(OUR_PAGE, address):
            return None
        if request.method == "GET":
            return cls(method="get", address=address, fields=request.query_params.multi_items())
        if (body := getattr(request.state, "form_body", None)) is None:
            return None
        fields = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
        has_password = any(name in _PASSWORDS for name, _ in fields)
        return None if has_password else cls(method="post", address=address, fields=fields)

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return None


def address_of(request: Request) -> str:
    return request.url.path + "?" * bool(request.url.query) + request.url.query
