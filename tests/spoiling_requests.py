"""A request that a page offered, sent back with something wrong in it."""

import json
import re

from app.core.translations import LANGUAGES
from app.studio.archives import zipped
from tests.crawling import picture
from tests.pages import HTMX
from tests.quiz_files import FORMATS, bank, file_of
from tests.spoiling import FORM, TEXTS, as_query, escaped, spoiled

COOKIES = [f"sullam_{name}" for name in ("guest", "login", "zone", "view", "language", "page")]
HEADERS = (
    "Accept-Language",
    "Content-Type",
    "HX-Current-URL",
    "HX-History-Restore-Request",
    "Range",
    "Referer",
)


class Spoiler:
    def __init__(self, faults, chance, known, course_files):
        """`known` has values that are good elsewhere, such as another item's id."""
        self.faults, self.chance, self.known, self.course_files = faults, chance, known, course_files

    def at_random(self, client, offer, how_many):
        chance, changes = self.chance, {}
        values = _values_in(offer) | {("cookies", name): value for name, value in client.cookies.items()}
        places = [*_values_in(offer), *(("fields", name) for name in offer.fields)]
        places += [("cookies", chance.choice(COOKIES)), ("headers", chance.choice(HEADERS))]
        for part, name in chance.sample(places, how_many):
            good = values.get((part, name), "")
            changes[part, name] = (
                chance.choice(self.known) if chance.random() < 0.2 else spoiled(chance, good)
            )
            if part != "parameters" and chance.random() < 0.1:  # left out, or under another name
                changes[part, name] = None
                if part == "fields":
                    changes[part, spoiled(chance, name)] = good
        return self.send(client, offer, changes, how_many)

    def at_every_edge(self, client, offer):
        """Each value in turn is the likeliest of its kind to overflow a column, an index or a date."""
        for place, good in _values_in(offer).items():
            if re.fullmatch(r"\d{4}-\d\d-.*", good):
                edge = "0001-01-01T00:00+23:59"
            else:
                edge = re.sub(r"^\d+(?=\.|$)", "9" * 20, good) if good[:1].isdigit() else TEXTS[-1]
            self.send(client, offer, {place: edge})

    def send(self, client, offer, changes, file_faults=0):
        """The site clears a login cookie that it does not know, but only its copy was spoiled."""
        login = client.cookies.get("sullam_login")
        response = self._send(client, offer, changes, file_faults)
        if login and ("cookies", "sullam_login") in changes:
            client.cookies.set("sullam_login", login, domain="127.0.0.1")
        return response

    def _send(self, client, offer, changes, file_faults):
        parts = {name: dict(getattr(offer, name)) for name in ("parameters", "query", "fields")}
        parts |= {"cookies": dict(client.cookies), "headers": dict(self.chance.choice(({}, HTMX)))}
        parts["parameters"]["lang"] = self.chance.choice(LANGUAGES)
        parts["fields"].pop("_stamp", None)  # another visitor's would stop the request at the door
        for (part, name), value in changes.items():
            parts[part].pop(name, None)
            if value is not None:
                parts[part][name] = value if part == "fields" else value[:2000]
        url = re.sub(r"\{(\w+).*?\}", lambda match: escaped(parts["parameters"][match[1]]), offer.route)
        url += "?" + as_query(parts["query"].items())
        headers = {name: escaped(value) for name, value in parts["headers"].items()}
        headers["Cookie"] = "; ".join(f"{name}={escaped(value)}" for name, value in parts["cookies"].items())
        if not offer.takes_file:
            body = as_query(parts["fields"].items())
            return self.faults.send(client, offer.method, url, content=body, headers=FORM | headers)
        data = {
            escaped(name): value.encode(errors="surrogatepass") for name, value in parts["fields"].items()
        }
        file = data.pop("file", b"").decode(errors="replace"), self._file(offer.route, file_faults)
        return self.faults.send(client, "POST", url, data=data, files={"file": file}, headers=headers)

    def _file(self, route, how_many):
        """A sound file, or one with something wrong in its text or in its bytes."""
        chance, course_files = self.chance, self.course_files
        if "/upload/" in route:
            content = chance.choice((picture(), picture(), b"%PDF-1.4"))
        elif route.endswith("/files"):
            name = chance.choice([name for name in course_files if name.endswith(".yaml")])
            lines = course_files[name].decode().splitlines()
            for index in chance.sample(range(len(lines)), how_many):
                start, colon, value = lines[index].partition(": ")
                lines[index] = start + colon + chance.choice((str, json.dumps))(spoiled(chance, value))
            content = zipped(course_files | {name: "\n".join(lines).encode(errors="surrogatepass")})
        else:
            content = file_of(bank(2), to := chance.choice(FORMATS))
            if how_many and to != "xlsx":
                content = spoiled(chance, content.decode()).encode(errors="surrogatepass")
        at = chance.randrange(len(content) + 1)
        damaged = (content[:at], content[:at] + chance.randbytes(4) + content[at + 4 :])
        return chance.choice(damaged) if how_many > 1 else content


def _values_in(offer):
    parts = ("parameters", "query", "fields")
    return {
        (part, name): value
        for part in parts
        for name, value in getattr(offer, part).items()
        if name != "lang"
    }
