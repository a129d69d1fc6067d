"""Every request goes to the tests' own server: the other names only stand in its headers."""

import pytest

QUESTION = {"players": ["AhKh", "QsQd"]}


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8052", "127.0.0.1:9000", "[::1]:8052"])
def test_loopback_names_are_served_on_any_port(client, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/odds", json=QUESTION, headers=headers).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:80", ""])
def test_other_host_names_are_refused(client, host):
    for path in "/", "/_page/static/main.js":
        response = client.get(path, headers={"Host": host})
        assert (response.status_code, "answers to localhost" in response.json()["error"]) == (403, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
    ids=str,
)
def test_requests_from_other_sites_are_refused(client, headers):
    response = client.post("/api/odds", json=QUESTION, headers=headers)
    assert (response.status_code, response.json()) == (
        403,
        {"error": "requests from other sites are refused"},
    )


@pytest.mark.parametrize(("destination", "status"), [("document", 200), ("iframe", 403)])
def test_another_site_may_link_to_the_page_but_not_frame_it(client, destination, status):
    response = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination})
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_only_the_static_folder_is_served(client):
    assert client.get("/_page/static/main.js").headers["Content-Type"].startswith("text/javascript")
    assert client.get("/_page/static/%2e%2e/app.py").status_code == 404
