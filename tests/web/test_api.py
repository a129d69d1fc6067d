import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from troef.web.app import create_app
from troef.web.server.request_pool import LARGEST_BODY

SPOT = {"players": ["AhKh", "QQ+"], "board": "Ks7d2c", "dead": "", "game": "holdem"}
QUESTIONS = {
    "/api/odds": SPOT | {"by": ["category"], "method": "sample", "target_error": 0.05, "seed": 1},
    "/_page/setup": {},
} | {
    f"/_page/{samples.parent.name}/{route}": question
    for samples in sorted(Path(__file__).parent.glob("views/*/questions.json"))
    for route, question in json.loads(samples.read_text(encoding="utf-8")).items()
}


def test_only_one_route_is_public():
    paths = [route.path for route in create_app().routes]
    assert [path for path in paths if not path.startswith("/_page/")] == ["/", "/api/odds"]
    assert set(paths) == {"/", "/_page/static", "/_page/files", *QUESTIONS}


@pytest.mark.parametrize(
    ("question", "arguments"),
    [
        ({"players": ["AhKh", "QQ+"]}, "AhKh QQ+"),
        (
            {"players": [["Ah", "Kh"], "QQ+"], "board": ["Ks", "7d", "2c"], "dead": "3c", "by": "next-card"},
            "AhKh QQ+ --board Ks7d2c --dead 3c --by next-card",
        ),
        (
            {"players": ["AsAh????", "random"], "game": "omaha-hilo", "target_error": 0.01, "seed": 3},
            "AsAh???? random --game omaha-hilo --target-error 0.01 --seed 3",
        ),
        (
            {
                "players": ["AA", "KK"],
                "method": "sample",
                "target_error": 0.01,
                "seed": 3,
                "by": ["category"],
            },
            "AA KK --method sample --target-error 0.01 --seed 3 --by category",
        ),
    ],
)
def test_odds_are_what_the_command_prints(client, run, question, arguments):
    printed = json.loads(run("odds", *arguments.split(), "--json").stdout)
    assert client.post("/api/odds", json=question).json() == printed


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('{"players": ["AhKh", "AhQd"]}', "Ah is in player 1's hand and in player 2's hand"),
        ('{"players": "AA KK"}', "players must be a list"),
        ('{"players": ["AA", "KK"], "bord": "Ks7d2c"}', "'bord' is no field here"),
        ('{"players": ["AA", "KK"], "board": "Ks7d2c", "board": ""}', "'board' is given twice"),
        ('{"players": ["AA", "KK"], "seed": true}', "seed must be a whole number"),
        ('{"players": ["AA", "KK"], "target_error": NaN}', "target error must be"),
        ('{"players": ["AA", "\\ud800"]}', "is no hand or range"),
        ("{}", "players is missing"),
        ("[]", "must be a JSON object"),
        ("", "not JSON"),
        (b"\xff{", "not JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(json.dumps({"players": ["random"] * 9, "method": "exact"}), "would take", id="endless"),
    ],
)
def test_bad_input_gets_400_and_a_reason(client, body, reason):
    response = client.post("/api/odds", content=body)
    assert response.status_code == 400
    assert reason in response.json()["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_may_come_as_windows_saves_it(client, encoding):
    body = '{"players": ["A♥ K♥", "QQ+"],\r\n"board": "K♠ 7♦ 2♣"}\r\n'.encode(encoding)
    assert client.post("/api/odds", content=body).json() == client.post("/api/odds", json=SPOT).json()


def test_the_size_of_a_body_is_capped(client):
    body = json.dumps(SPOT).ljust(LARGEST_BODY).encode()
    assert client.post("/api/odds", content=body).status_code == 200
    for too_large in body + b" ", iter([body, b" "]):
        response = client.post("/api/odds", content=too_large)
        assert (response.status_code, "1,048,576 bytes" in response.json()["error"]) == (413, True)


def test_hopeless_work_is_refused(client):
    response = client.post("/api/odds", json={"players": ["20%"] * 8, "target_error": 4e-6})
    assert (response.status_code, "30 seconds at most" in response.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    ("path", "status"), [("/api/odds", 405), ("/api", 404), ("/_page/static/no.js", 404)]
)
def test_a_wrong_path_or_method_gets_a_reason(client, path, status):
    response = client.get(path)
    assert (response.status_code, list(response.json())) == (status, ["error"])


WORDS = st.sampled_from(
    [
        *[
            "",
            " ",
            "AhKh",
            "Ah",
            "As??",
            "AA",
            "AKs:0",
            "QQ+:0.5",
            "0%",
            "AsAhKdQd",
            "2c3c4c",
            "2c3c4c5c6c7c",
        ],
        *["omaha", "shortdeck", "next-card", "combination", "exact", "nl", "board", "decks", "6:5", "early"],
        *["T T T", "A A", "A", "8 8 8 8 8", "1rsb", "3rhs", "\ud800", "\0"],
    ]
)
SCALARS = WORDS | st.text(max_size=8) | st.none() | st.booleans() | st.integers()
SCALARS |= st.sampled_from([0.5, -1.0, 1e300, float("nan"), float("inf"), 10**400])
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=6)


def spoiled(value):
    """The value, mostly with its shape kept, so that it gets past the first checks."""
    if isinstance(value, dict) and value:
        changes = st.sampled_from(list(value)).flatmap(
            lambda key: st.tuples(st.just(key), spoiled(value[key]))
        )
        return st.lists(changes, min_size=1, max_size=2).map(lambda pairs: value | dict(pairs))
    if isinstance(value, list):
        return st.lists(spoiled(value[0]) if value else st.lists(WORDS, max_size=4), max_size=3) | VALUES
    return WORDS | VALUES if isinstance(value, str) or value is None else SCALARS


@pytest.mark.parametrize("path", QUESTIONS)
@settings(max_examples=40)
@given(data=st.data())
def test_any_body_gets_an_answer_or_a_reason(client, path, data):
    texts = st.one_of(*[spoiled(QUESTIONS[path]).map(json.dumps) for _ in range(6)], VALUES.map(json.dumps))
    response = client.post(path, content=data.draw(texts | st.binary(max_size=20)))
    assert (response.status_code, bool(response.json().get("error"))) in [(200, False), (400, True)]


@pytest.mark.parametrize("path", QUESTIONS)
def test_the_bodies_that_the_fuzzing_starts_from_are_sound(client, path):
    response = client.post(path, json=QUESTIONS[path])
    assert (response.status_code, response.json().get("errors", {})) == (200, {})
