import re

from app.core.settings import RESOURCES, Settings
from app.demos.registry import demos

DOCS = RESOURCES / "docs"


def test_every_setting_and_every_demo_parameter_is_documented():
    settings = (DOCS / "deploying.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`SULLAM_{name.upper()}`" not in settings] == []
    rows = dict(re.findall(r"^\| `([a-z0-9-]+)` \|(.*)", (DOCS / "api.md").read_text("utf-8"), re.MULTILINE))
    for name, demo in demos().items():
        assert [p for p in demo.parameters if p != "text" and f"`{p}`" not in rows.get(name, "")] == [], name


def test_links_between_the_docs_lead_somewhere():
    followed = 0
    for page in (RESOURCES / "README.md", *DOCS.glob("*.md")):
        text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
            assert (page.parent / link).exists(), (page.name, link)
            followed += 1
    assert followed > 10
