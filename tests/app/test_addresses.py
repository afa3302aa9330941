import re

from fastapi.routing import iter_route_contexts

from app.core.addresses import Url, in_language
from app.core.settings import RESOURCES
from app.main import create_app


def test_the_routes_listen_at_just_the_listed_addresses(course_settings):
    assert {route.path for route in iter_route_contexts(create_app(course_settings).routes)} == set(Url)


def test_no_address_is_built_anywhere_else():
    by_hand = re.compile(
        r"""/\{\{ ?lang|"/" ~ lang|f"/\{[\w.]*language\}/\w|(?:href|action|src|hx-get|hx-post)="/"""
    )
    files = [*RESOURCES.glob("app/**/*.py"), *RESOURCES.glob("templates/**/*.html")]
    assert len(files) > 300
    assert [it.name for it in files if by_hand.search(it.read_text("utf-8"))] == [
        "anki.py"
    ]  # which reads links


def test_every_address_that_a_template_names_exists():
    named = {
        name
        for file in RESOURCES.glob("templates/**/*.html")
        for name in re.findall(r"(?<![\w.])url\.(\w+)", file.read_text("utf-8"))
    }
    assert "home" in named
    assert named <= {name.lower() for name in Url.__members__}


def test_a_users_text_stays_inside_its_place():
    built = Url.NOTE.at(
        "ar", "a/b", "c?d", q="x&y", blank="", none=None, zero=0, many=["1", "2"], anchor="top"
    )
    assert built == "/ar/notes/a%2Fb/c%3Fd?q=x%26y&zero=0&many=1&many=2#top"
    assert in_language("/ar/search?q=/ar/", "en") == "/en/search?q=/ar/"
