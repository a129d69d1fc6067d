import httpx
from web.browsers import wait_for

from troef.poker.solver import PreflopPlan
from troef.poker.study import Library, preflop_key
from troef.web.questions import Faults
from troef.web.server.notes import route_warnings
from troef.web.solutions import Solutions
from troef.web.views import Host
from troef.web.views.preflop import Form, table_fields

SPOT = {"oop": "AA,JJ", "ip": "KK", "board": "Ts3h2h5c9d", "pot": "10", "stack": "10"}


def test_a_browser_without_the_token_solves_apart_from_the_owner_and_the_library(client, address):
    def read(asker, board, solve=False):
        question = {"form": SPOT | {"board": board}, "strokes": {}, "solve": solve}
        return asker.post("/_page/solver/read", json=question).json()

    with httpx.Client(base_url=address, trust_env=False, timeout=90) as guest:
        for solver, other, board in (client, guest, "Ts3h2h5c9d"), (guest, client, "Ts3h2h5c9c"):
            key = wait_for(lambda: read(solver, board, True), lambda it: it["state"]["solution"])["key"]  # noqa: B023
            assert read(other, board)["state"]["solution"] is None
            assert other.get(f"/_page/files/solver/save/{key}").status_code == 404
        assert guest.post("/_page/library/contents", json={"words": ""}).status_code == 403
    listed = client.post("/_page/library/contents", json={"words": "ts3h2h5c9"}).json()["solutions"]
    assert {"Ts3h2h5c9d", "Ts3h2h5c9c"} & {entry["title"][:10] for entry in listed} == {"Ts3h2h5c9d"}


def test_a_library_that_cannot_be_used_keeps_nobody_from_solving(tmp_path):
    (tmp_path / "file").touch()
    solutions = Solutions(Host(library=Library(tmp_path / "file")), str, lambda text: {"text": text})
    with route_warnings():
        solutions.start("key", {}, lambda library, report: f"solved with {library}")
        solution = wait_for(lambda: solutions.state(key="key")["solution"])
    assert solution["text"] == "solved with None"
    assert "is lost when Troef stops" in solution["warnings"][0]


def test_the_fields_of_a_preflop_solution_give_its_table():
    table = {"small_blind": 0.4, "ante": 0.125, "payouts": [1200, 700, 5], "others": [30], "bounties": [1, 2]}
    plan = PreflopPlan({"Ann Lee": 6, "2fast": 9.5}, opens="all-in", **table)
    form = Form(**table_fields(plan.solve(), ""))
    again = PreflopPlan(**form.table(Faults()), opens=form.opens, raises=form.raises, calls=form.calls)
    assert (again.lineup, preflop_key(again)) == (plan.lineup, preflop_key(plan))
