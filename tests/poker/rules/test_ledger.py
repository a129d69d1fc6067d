from decimal import Decimal

from troef.poker import Deal
from troef.poker.games import GAMES, Game
from troef.poker.history import read, to_phh
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.raises import raise_bounds
from troef.poker.rules.setup import make_setup


def test_dead_money_goes_to_the_main_pot_and_an_uncalled_bet_goes_back():
    ledger = Ledger([10, 50, 80])
    ledger.post(2, dead=3, blind=2)
    assert [ledger.bet(0, 10), ledger.bet(1, 50), ledger.bet(2, 77)] == [10, 50, 75]
    assert ledger.end_street() == (2, 27)
    assert ledger.pots([0, 1, 2]) == [(33, [0, 1, 2]), (80, [1, 2])]
    assert (ledger.stacks, ledger.spent(2)) == ([0, 0, 27], 53)


def test_a_copy_leaves_the_original_alone():
    ledger = Ledger([10, 10])
    other = ledger.copy()
    other.post(0, ante=1, dead=1, blind=1)
    other.bet(1, Decimal("2.50"))
    other.refund(1, 1)
    other.collect()
    assert (ledger.pot, ledger.stacks, other.pot) == (0, [10, 10], Decimal("4.50"))


def test_the_bounds_of_a_raise_need_no_deal():
    setup = make_setup([200] * 3, limit="pot-limit")
    assert raise_bounds(setup, Ledger.opened(setup), 2, 0, 2, 2, False, 2, 1) == (4, 7)


def test_a_game_with_other_streets_is_only_a_row(monkeypatch, tmp_path):
    streets = ("preflop", "pair", "rest")
    monkeypatch.setitem(GAMES, "quick", Game("quick", "quick", 2, streets=streets, board_sizes=(0, 2, 5)))
    deal = Deal([50, 50], game="quick", limit="fixed-limit", holes=["AsAh", "KsKh"], board="2c 7d 9h Js 3d")
    seen = {}
    while not deal.is_over:
        seen[deal.street] = len(deal.board), deal.raise_range[0]
        deal = deal.call()
    assert seen == {"preflop": (0, 4), "pair": (2, 2), "rest": (5, 4)}
    (tmp_path / "a.phh").write_text(to_phh(deal))
    (record,) = read(tmp_path / "a.phh")
    assert (record.turns, record.replay().net) == (deal.turns, (2, -2))
