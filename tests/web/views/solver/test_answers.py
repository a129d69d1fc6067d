import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import msgspec
import pytest
from starlette.applications import Starlette

from troef import IllegalError
from troef.poker.solver import Solver, read_spot
from troef.poker.study import spot_key
from troef.poker.tree import NAMED_TREES, read_sizes, sizes_by_street
from troef.web import solutions
from troef.web.server.files import upload_route
from troef.web.views import Host
from troef.web.views.solver.form import Form, fields_of, read_form
from troef.web.views.solver.sizes import named_trees

SPOT = {"oop": "AA,QQ", "ip": "KK", "board": "Ts3h2h5c9s", "pot": "100", "stack": "100"}


def form_of(fields):
    return fields | {"sizes": {name: text for name, text in fields.items() if isinstance(text, str)}}


def spot_of(**changes):
    reading = read_form(msgspec.convert(form_of(SPOT | changes), Form), {})
    assert not reading.faults
    return reading.solver.spot


@pytest.fixture
def ask(client):
    return lambda route, **question: client.post(f"/_page/solver/{route}", json=question).json()


def test_a_spot_has_one_key_however_it_is_typed():
    assert spot_key(spot_of()) == spot_key(spot_of(oop="QQ, AA", board="ts 3h 2h 5c 9s", pot="0.1k"))
    assert spot_key(spot_of()) != spot_key(spot_of(river_bets="50%"))
    old = spot_of(locks='{"x": {"b": "KhKs", "x": 1}}')
    assert spot_key(old) == spot_key(spot_of(lock=["check: check=100%, bet=KhKs"])) != spot_key(spot_of())


@pytest.mark.parametrize(
    "changes",
    [
        {"pot": "5.50", "rake": "4.1%", "rake_cap": "3", "river_bets": "", "ip_river_bets": "50%,all-in"},
        {"lock": ["check=100%", "x: x=33.3%, b75=66.7%"], "lines": "check, bet 37, raise 80\nbet 12"},
        {"board": "Ts3h2h5c", "donks": "none; river oop=e", "all_in_at": "ip=67%", "most_raises": "0"},
        {"stacks": "Ann 140 Bob 1,250 Cy 900", "payouts": "1,200 700", "after": "check, bet 20"},
    ],
)
def test_a_spots_fields_give_it_back(changes):
    spot = spot_of(**changes)
    assert spot_of(**fields_of(spot)).to_dict() == spot.to_dict() != spot_of().to_dict()


def test_the_boxes_of_a_named_tree_give_that_tree():
    for name in NAMED_TREES:
        assert spot_of(board="Ts3h2h5c", stack="10", **named_trees()[name]).sizes == sizes_by_street(name, 2)


def test_each_fault_is_at_its_field():
    wrong = {"ip": "", "board": "Ts3h", "stack": "0", "rake": "5", "payouts": "x", "target": "0%"}
    faults = read_form(Form(**SPOT | wrong, locks="{", sizes={"turn_raises": "1x", "donks": "9"}), {}).faults
    assert faults.keys() == {*wrong, "lock", "turn_raises", "donks"}


def test_an_opened_solution_keeps_its_own_tree_and_is_not_replaced_by_a_rougher_one(client, ask):
    given = {"board": "Ts3h2h5c8d", "pot": 2, "stack": 9}
    rounded = read_spot("AA,QQ", "KK", **given, sizes=read_sizes(bets=["50%"])).tree
    spot = read_spot("AA,QQ", "KK", **given, sizes=read_sizes(bets=["33%"]), tree=rounded)
    solution = Solver(spot, target=0.0001).run()
    fields = client.post("/_page/files/solver/open", content=bytes(solution)).json()["fields"]
    assert fields["target"] == "0.01%"
    [entry] = client.post("/_page/library/contents", json={"words": "Ts3h2h5c8d"}).json()["solutions"]
    assert (entry["key"], entry["is_saved"]) == (fields["solution"], False)

    reading = ask("read", form=form_of(fields | {"target": "0.5%"}), strokes={}, solve=True)
    assert reading["state"]["solution"]["exploitability"] == solution.exploitability
    assert ask("point", key=reading["key"], line="")["decision"]["actions"] == ["check", "bet 1"]
    assert ask("lock", form=form_of(fields), line="bet 1", parts={"call": "1"}) == {"lock": ["bet 1: call=1"]}
    assert ask("read", form=form_of(fields | {"solution": ""}), strokes={})["state"]["solution"] is None


def test_a_tree_past_the_limit_is_refused(ask):
    wide = {"oop": "random", "ip": "random", "board": "Ks7s2s", "pot": "5", "stack": "100"}
    sizes = {f"{street}_bets": "25%,50%,100%,all-in" for street in ("flop", "turn", "river")}
    reading = ask("read", form=wide | {"sizes": sizes, "target": "0.01%"}, strokes={}, solve=True)
    assert ("the page may use" in reading["errors"]["spot"], reading["state"]["job"]) == (True, None)


def test_the_oldest_solutions_make_room(monkeypatch):
    monkeypatch.setattr(solutions, "MOST_SOLUTIONS", 2)
    kept = solutions.Solutions(Host(library=None), str, dict)
    for key in "abc":
        kept.keep(key, key)
    assert [kept.find(key) for key in "cb"] == ["c", "b"]
    with pytest.raises(IllegalError, match="is gone"):
        kept.find("a")
    kept.keep("d", SimpleNamespace(memory=solutions.MOST_MEMORY + 1))
    assert [key for key in "bcd" if kept.get(key)] == ["d"]


def test_an_upload_has_a_limit_whether_or_not_it_states_its_size():
    app = Starlette(routes=[upload_route("/", lambda file: {"size": file.tell()}, 4)])

    async def pieces():
        yield b"123"
        yield b"45"

    async def statuses():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost"
        ) as client:
            return [
                (await client.post("/", content=body)).status_code for body in (b"1234", b"12345", pieces())
            ]

    assert ThreadPoolExecutor(1).submit(asyncio.run, statuses()).result() == [200, 413, 413]
