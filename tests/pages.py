"""Reading our HTML the way a browser's user would."""

import re

from bs4 import BeautifulSoup

HTMX = {"HX-Request": "true"}
KNESER_NEY = "/course/n-grams/kneser-ney"


def soup(response):
    return BeautifulSoup(response.text, "lxml")


def succeeded(response):
    """For a step that sets the scene: if it failed unnoticed, a later check might have nothing to find."""
    assert response.is_success, (response.status_code, response.url, words(soup(response))[-300:])
    return response


def opened(client, path, **options):
    """That very page. What must be absent from it is absent from an error or a sign-in page too."""
    response = succeeded(client.get(path, **options))
    assert not response.history, (path, response.url)
    return response


def unstamped(response):
    """Without the stamps of its forms, which differ at every showing."""
    return re.sub(rb'<input type="hidden" name="_stamp"[^>]*>', b"", response.content)


def words(element):
    return " ".join(element.get_text().split())


def filled(form):
    """What a browser would send for a form as it stands."""
    sent = {}
    for field in form.select("input[name], textarea[name], select[name]"):
        if field.name == "textarea":
            sent[field["name"]] = field.get_text().removeprefix("\n")
        elif field.name == "select":
            sent[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            sent[field["name"]] = field.get("value", "")
    return sent
