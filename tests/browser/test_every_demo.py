from urllib.parse import urlencode

import pytest

from app.data.library import Library
from app.demos.registry import demos
from tests.browser.looking import faults_of
from tests.demos import first_teaching_preset, ran


@pytest.mark.parametrize("name", demos())
def test_axe_finds_nothing_and_nothing_overflows(visit, served_settings, name):
    for language, phone, theme in (("en", False, "light"), ("ar", True, "dark")):
        preset = first_teaching_preset(demos()[name], language)
        values = preset.values if preset else {}
        ran(name, Library(served_settings).shelf(), language, **values)
        page = visit(f"/{language}/lab/{name}?{urlencode(values)}", phone=phone, color_scheme=theme)
        assert page.locator(".output .headline, .waiting").count(), language
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert faults_of(page) == [], language
