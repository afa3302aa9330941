"""An instructor's hands on the studio's forms."""

from tests.pages import HTMX, filled, soup, succeeded

PAGE = "kneser-ney"
CONFIRMED = {"confirmed": "yes"}


class Editor:
    """One open editor, which saves as the browser's does."""

    def __init__(self, client, item=PAGE, part="_"):
        self.client = client
        self.page = soup(client.get(f"/en/studio/item/{item}", params={"edit": part}))
        self.action = self.page.select_one("#editor")["action"]
        self.fields = filled(self.page.select_one("#editor"))

    def save(self, changes=None, do=""):
        self.fields |= changes or {}
        self.fields["_edits"] = str(int(self.fields["_edits"]) + 1)
        return self.client.post(self.action, data=self.fields | {"_do": do}, headers=HTMX)


def first_block(site, kind="prose", skip=0):
    return [block for block in site.courses.current().pages[PAGE].document.blocks if block.kind == kind][skip]


def publish(client, item=PAGE):
    return client.post(f"/en/studio/item/{item}/publish")


def create(client, parent="", **fields):
    """Returns the new item's id."""
    url = succeeded(client.post("/en/studio/new", data={"parent": parent, **fields})).url
    return url.params.get("focus", "").removeprefix("add-") or url.path.rpartition("/")[2]


def add_block(client, kind, item=PAGE, after="_"):
    response = client.post(f"/en/studio/item/{item}/blocks", data={"kind": kind, "after": after})
    return Editor(client, item, response.url.params["edit"])


def publish_after_review(client, item=PAGE, **choices):
    """Confirms the review too, if there is one. `same` answers its question about each changed wording."""
    response = publish(client, item)
    return confirm(client, soup(response), **choices) if response.url.path.endswith("/changes") else response


def confirm(client, page, same=None):
    form = page.select_one("form#publish, form#decide, form#apply, form#confirm")
    chosen = {it["name"]: same or it["value"] for it in page.select(".marks input[checked]")}
    agreed = {it["name"]: it["value"] for it in page.select("#losses input")}
    return client.post(form["action"], data=filled(form) | chosen | agreed)
