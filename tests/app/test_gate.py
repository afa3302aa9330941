import pytest
from starlette.testclient import TestClient

from app.main import create_app
from app.web.middleware import BODY_LIMIT
from tests.pages import HTMX


def test_the_policy_allows_nothing_inline_and_no_other_host(client):
    policy = client.get("/en/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "http", "*", "data:"))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://127.0.0.1"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_form_is_taken_only_from_our_own_pages(client, headers, status):
    assert client.post("/en/lab/kn-ladder", data={"order": "2"}, headers=headers).status_code == status


def test_the_json_api_needs_no_origin_and_sets_no_cookie(client):
    response = client.post("/api/lab/kn-ladder", json={}, headers={"Sec-Fetch-Site": "cross-site"})
    assert response.status_code == 200
    assert not response.cookies


def test_on_loopback_only_loopback_and_the_public_name_are_served(client, site):
    assert client.get("/en/", headers={"Host": "localhost:8000"}).status_code == 200
    assert client.get("/en/", headers={"Host": "course.example"}).status_code == 400
    named = TestClient(create_app(site.settings.model_copy(update={"public_url": "https://course.example"})))
    response = named.get("/en/", headers={"Host": "course.example"})
    assert response.status_code == 200
    assert "Secure" in response.headers["set-cookie"]


def test_a_huge_body_is_refused_in_the_readers_language(client):
    response = client.post("/ar/lab/kn-ladder", data={"text": "a" * (BODY_LIMIT + 1)}, headers=HTMX)
    assert response.status_code == 413
    assert "ميغابايت" in response.text
