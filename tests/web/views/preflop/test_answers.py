import pytest
from web.browsers import wait_for

from troef import poker

FORM = {"stacks": "Ann 24 Bob 24", "blinds": "1/2", "opens": "2", "raises": "all-in", "rake": "5%"}


def test_a_line_gives_what_the_library_does_and_a_flop_that_the_solver_reads(client):
    def ask(route, **question):
        return client.post(f"/_page/{route}", json=question).json()

    key = ask("preflop/read", form=FORM, solve=True)["key"]
    wait_for(lambda: ask("preflop/state", key=key)["solution"])
    solution = poker.solve_preflop({"Ann": 12, "Bob": 12}, opens="2", raises="all-in", rake=0.05)
    point = ask("preflop/point", key=key, line="Ann raises, Bob")
    assert point["steps"] == [{"name": "raise 2", "who": "Ann"}]
    assert point["decision"]["frequencies"] == pytest.approx(solution.node("raise").frequencies, abs=0.01)
    assert len(point["decision"]["hands"]) == 169
    assert point["decision"]["hands"]["AA"]["strategy"][0] == 0

    fields = ask("preflop/point", key=key, line="raise, call")["flop"]["fields"]
    assert (fields["pot"], fields["stack"], fields["rake"]) == ("4", "10", "5%")
    assert ask("solver/read", form=fields | {"board": "Ks7d2c9h3s"}, strokes={})["errors"] == {}
    ended = ask("preflop/point", key=key, line="raise, all-in 12, call")
    assert ([step["who"] for step in ended["steps"]], "flop" in ended) == (["Ann", "Bob", "Ann"], False)
    assert "is no action" in ask("preflop/point", key=key, line="raise 7")["fault"]
