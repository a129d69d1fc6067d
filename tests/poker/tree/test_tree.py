import json
from decimal import Decimal

import pytest

from troef import Pile, TroefError, poker
from troef.errors import LimitError, NotationError
from troef.poker.tree import (
    NAMED_TREES,
    Line,
    Move,
    Payoffs,
    Sizes,
    Start,
    postflop_tree,
    read_sizes,
    tree_from_dict,
    tree_to_dict,
)
from troef.poker.tree.additions import build
from troef.poker.tree.nodes import CALL, CHECK, FOLD

TURN = Pile("Ks7d2c9h")


def after(line, pot=100, stack=400, lines=(), **sizes):
    return Line(postflop_tree(pot, stack, 2, Sizes(**sizes), lines=lines).root, TURN).follow(line)


def shape(node):
    return node.kind, node.street, node.player, node.paid, node.actions, [*map(shape, node.children)]


def all_in_or_fold(*stacks, **forced):
    def menu(situation):
        passive = [FOLD, CALL] if situation.deal.to_call else [CHECK]
        return passive + situation.raises_to([situation.effective])

    return build(Start(stacks, 0, 2, small_blind=1, **forced), menu)


@pytest.mark.parametrize(
    ("line", "options", "labels"),
    [
        ("", {"bets": "e"}, "check, bet 100"),
        ("x, x, 3s", {"bets": "e"}, "check, all-in 400"),
        ("", {"bets": "3e", "stack": 1300}, "check, bet 210"),
        ("b50", {"bets": "50%", "raises": "50%,2.5x,1.1x"}, "fold, call, raise 100, raise 125, raise 150"),
        ("x, b50, c, 3s", {"bets": "50%", "donks": "none"}, "check"),
        ("x, b50, c, 3s, x", {"bets": "50%", "donks": "none"}, "check, bet 100"),
        ("x, x, 3s", {"bets": "50%", "donks": "none"}, "check, bet 50"),
        ("b50, c, 3s", {"bets": "50%", "donks": "none"}, "check, bet 100"),
        ("bet", {"bets": "100%", "all_in_at": "67%"}, "fold, call, all-in 400"),
        ("bet, raise", {"bets": "10%", "most_raises": 1}, "fold, call"),
        ("x, b37", {"lines": ["check, bet 37, raise 140"]}, "fold, call, raise 111, raise 140"),
        ("b37.5, c, 2d", {"lines": ["b37.5, c, 3s, bet 999"]}, "check, bet 131, all-in 362.5"),
        ("", {"pot": 2, "stack": 99, "bets": "25%,33%"}, "check, bet 0.5, bet 0.66"),
    ],
)
def test_actions(line, options, labels):
    assert ", ".join(after(line, **options).choices()) == labels


def test_a_chip_of_ones_own_rounds_halves_up():
    assert postflop_tree(2, 99, 3, Sizes(bets="1%,125%"), chip=1).root.labels == ("check", "bet 1", "bet 3")


def test_an_all_in_is_dealt_to_the_river():
    line = after("all-in, call", bets="all-in")
    assert (line.node.kind, line.then("3s").node.kind) == ("chance", "terminal")


def test_a_typed_size_moves_to_the_nearest_within_a_tenth():
    assert after("bet 75").moved == ()
    assert after("bet 70").moved == ((Move("bet", 70), Move("bet", 75)),)
    with pytest.raises(TroefError, match="check or bet 75"):
        after("bet 60")


@pytest.mark.parametrize("line", ["bet 50, raise 60", "call", "bet 50, fold, check", "bat 5", "raise 50"])
def test_an_added_line_keeps_the_rules(line):
    with pytest.raises(TroefError):
        after("", lines=[line])


def test_equal_states_share_a_node_and_a_huge_tree_is_refused():
    start = after("")
    assert start.follow("b75, c").node is start.follow("x, b75, c").node
    with pytest.raises(LimitError, match="nodes"):
        postflop_tree(100, 10000, 1, Sizes(bets="10%,25%,50%,75%,100%", raises="2x,3x,4x"))


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"bets": "33,75"}, "add %, as in '33%,75%'"),
        ({"bets": "33,5%"}, "with a point"),
        ({"raises": "1x"}, "3x"),
        ({"all_in_at": "67"}, "67%"),
    ],
)
def test_bad_sizes_show_right_ones(options, advice):
    with pytest.raises(NotationError, match=advice):
        Sizes(**options)


def test_the_narrowest_typed_size_counts():
    sizes = read_sizes("lean", bets=["river ip=e", "ip=10%", "river=20%"], most_raises=["turn=none"])
    assert [side.bets for pair in sizes.values() for side in pair] == ["33%", "10%", "75%", "10%", "20%", "e"]
    assert [pair[0].most_raises for pair in sizes.values()] == [1, None, 1]


@pytest.mark.parametrize("name", NAMED_TREES)
def test_a_tree_is_read_back(name):
    tree = postflop_tree(Decimal("5.5"), 30, 1, name, lines=["x, bet 1.234"])
    assert shape(tree_from_dict(json.loads(json.dumps(tree_to_dict(tree)))).root) == shape(tree.root)


@pytest.mark.parametrize(
    "decisions", [[], [[]], [[["fold", None]]], [[["401", 0]]], [[["check", None]]], [[["check", -1]]], 7]
)
def test_a_damaged_tree_is_refused(decisions):
    with pytest.raises(NotationError):
        tree_from_dict(tree_to_dict(postflop_tree(100, 400, 3)) | {"decisions": decisions})


def test_side_pots_and_rake_before_the_flop():
    tree = all_in_or_fold(10, 40, 30, big_blind_ante=2)
    payoffs, start = Payoffs((10, 40, 30), rake=0.1, rake_cap=3.4), Line(tree.root)
    assert payoffs.at(start.follow("fold, all-in, fold").node) == [10, 44, 26]
    assert payoffs.at(start.follow("all-in, all-in, call").node, [2, 0, 1]) == pytest.approx([30.4, 12, 34.2])
    assert shape(tree_from_dict(tree_to_dict(tree)).root) == shape(tree.root)


def test_prizes_and_bounties():
    end = Line(all_in_or_fold(10, 40, 30).root).follow("all-in, fold, call").node
    payoffs = Payoffs((10, 40, 30), payouts=(50, 30, 20), others=(20,), bounties=(8, 4, 4), progressive=True)
    prizes = poker.icm([0, 39, 41, 20], payouts=[50, 30, 20])
    assert payoffs.at(end, [0, 1]) == pytest.approx(
        [0, prizes[1] + 12 * 39 / 80, prizes[2] + 4 + 12 * 41 / 80]
    )
