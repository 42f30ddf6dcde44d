"""Status codes, headers and proxies."""

import gzip
import re

import pytest

from webapp.settings import Settings


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/api/queens", b"{n: 4}", 400),
        ("POST", "/api/queens", b"[4]", 400),
        ("POST", "/api/queens", b"\xff", 400),
        ("POST", "/api/queens", b"[" * 100_000, 400),
        ("POST", "/api/queens", b'{"n": 4, "ofset": 1}', 422),
        ("POST", "/api/queens", b'{"n": 4, "paper": "cat"}', 422),
        ("POST", "/api/queens", b" " * (8 * 1024 * 1024 + 1), 413),
        ("POST", "/api/queens", b'{"n": %s}' % (b"9" * 5000), 422),
        ("POST", "/api/crush/trace", b"{}", 404),
        ("GET", "/api/queens", b"", 405),
    ],
    ids=lambda value: str(value)[:20],
)
def test_api_errors_are_json(client, method, path, body, status):
    response = client.open(path, method=method, data=body)
    assert response.status_code == status
    assert response.json["error"]["message"]


@pytest.mark.parametrize("path", ["/", "/subsets", "/subsets/picture.svg", "/boggle/daily"])
def test_an_address_that_is_not_utf8_is_refused(client, path):
    response = client.get(path, environ_overrides={"QUERY_STRING": "items=caf\xe9"})
    assert (response.status_code, "not UTF-8" in response.text) == (400, True)


def test_a_missing_page_is_a_plain_page(client):
    response = client.get("/nowhere")
    assert (response.status_code, response.mimetype) == (404, "text/html")


@pytest.mark.parametrize("path", ["/", "/queens", "/nowhere", "/boggle/play?embed=true", "/queens?embed=true"])
def test_only_the_embed_may_be_framed_and_nothing_is_inline(client, path):
    response = client.get(path)
    policy, is_embed = response.headers["Content-Security-Policy"], path == "/queens?embed=true"
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert ("frame-ancestors 'none'" not in policy) is ("X-Frame-Options" not in response.headers) is is_embed
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in response.headers
    assert not re.search(r'<script(?! src="/)|<style| style=| on\w+=|(src|href)="http', response.text)


def test_replies_are_compressed_and_static_files_cached(client):
    page = gzip.decompress(client.get("/crush", headers={"Accept-Encoding": "gzip"}).data).decode()
    with client.get(re.search(r"/static/\w+/js/main.js", page)[0], headers={"Accept-Encoding": "gzip"}) as script:
        assert "immutable" in script.headers["Cache-Control"]
        assert b"startStore" in gzip.decompress(script.data)


@pytest.mark.parametrize(("proxies", "scheme"), [(0, "http"), (1, "https")])
def test_forwarded_headers_count_only_behind_a_proxy(make_client, proxies, scheme):
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "elsewhere.example"}
    reply = make_client(proxies=proxies).post("/api/queens/link", json={"n": 8}, headers=headers)
    assert reply.json["url"] == f"{scheme}://localhost/queens?n=8"


def test_the_description_covers_every_route_with_a_working_example(client):
    description = client.get("/api/openapi.json").json
    routes = {rule.rule for rule in client.application.url_map.iter_rules() if rule.endpoint.startswith("api.")}
    assert description["paths"].keys() == routes
    docs = client.get("/api").text
    for path, item in description["paths"].items():
        example = item["post"]["requestBody"]["content"]["application/json"]["example"]
        assert client.post(path, json=example).status_code == 200, path
        assert f"curl http://localhost{path} " in docs
    assert description["components"]["schemas"]["combinations"]["properties"]["n"]["anyOf"][0]["maximum"] == 1000


def test_settings_come_from_the_environment():
    assert Settings.from_environment({"GRIDTRACE_SLOTS": " 3 ", "GRIDTRACE_PROXIES": ""}) == Settings(slots=3)
    with pytest.raises(SystemExit, match="GRIDTRACE_BUDGET_SECONDS must be a number"):
        Settings.from_environment({"GRIDTRACE_BUDGET_SECONDS": "soon"})
    with pytest.raises(SystemExit, match="DATABASE_URL must begin"):
        Settings.from_environment({"DATABASE_URL": "mysql://localhost/links"})
