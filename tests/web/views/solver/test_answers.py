import asyncio
from decimal import Decimal

import httpx
import msgspec
import pytest
from starlette.applications import Starlette

from troef import IllegalError, LimitError
from troef.web.server.files import upload_route
from troef.web.views.solver import workshop
from troef.web.views.solver.form import Form, fields_of, key_of, read_form

SPOT = {"oop": "AA,QQ", "ip": "KK", "board": "Ts3h2h5c9s", "pot": "100", "stack": "100"}


def solver_of(**changes):
    reading = read_form(Form(**SPOT | changes), {})
    assert not reading.faults
    return reading.solver


def spot_of(**changes):
    return solver_of(**changes).spot


def test_a_spot_has_one_key_however_it_is_typed_and_its_fields_give_it_back():
    assert key_of(spot_of()) == key_of(spot_of(oop="QQ, AA", board="ts 3h 2h 5c 9s", pot="0.1k"))
    assert key_of(spot_of()) != key_of(spot_of(pot="100.0"))
    sizes = {"river_bets": "", "ip_river_bets": "50%,all-in"}
    spot = spot_of(pot="5.50", rake="4.1%", rake_cap="3", sizes=sizes, locks='{"x": {"b": "KhKs", "x": 1}}')
    assert (spot.tree.start.least_bet, spot.rake) == (Decimal("0.01"), 0.041)
    fields = fields_of(spot)
    assert key_of(read_form(msgspec.convert(fields | {"sizes": fields}, Form), {}).solver.spot) == key_of(
        spot
    )


def test_each_fault_is_at_its_field():
    wrong = {"ip": "", "board": "Ts3h", "stack": "0", "rake": "5", "locks": "{", "target": "0%"}
    faults = read_form(Form(**SPOT | wrong, sizes={"turn_raises": "1x"}), {}).faults
    assert faults.keys() == {*wrong, "turn_raises"}


def test_the_oldest_solutions_make_room_and_a_tree_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(workshop, "MOST_SOLUTIONS", 2)
    monkeypatch.setattr(workshop, "_SHORT_WAIT", 90)
    shop, solvers = workshop.Workshop(lambda: False), [solver_of(pot=pot, target="10%") for pot in "123"]
    for solver in solvers:
        shop.start(solver)
    assert [shop.find(key_of(solver.spot)).solution.pot for solver in solvers[1:]] == [2, 3]
    with pytest.raises(IllegalError, match="not kept"):
        shop.find(key_of(solvers[0].spot))
    monkeypatch.setattr(workshop, "MOST_MEMORY", 1)
    with pytest.raises(LimitError, match="the page may use"):
        shop.start(solvers[0])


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

    assert asyncio.run(statuses()) == [200, 413, 413]
