import pickle
from decimal import Decimal
from fractions import Fraction

import pytest

from troef import IllegalError, Rank, TroefError
from troef.blackjack import Hand, Round, Rules, Shoe, advise


def play(cards, moves="", bet=10, **rules):
    round = Round(Rules(**rules), bet=bet, cards=cards)
    for move in moves.split():
        round = getattr(round, move)()
    return round


# The cards go to the player, the dealer, the player and, with a peek, the hole.
@pytest.mark.parametrize(
    ("cards", "moves", "rules", "net"),
    [
        ("T 9 T T", "stand", {}, 10),
        ("T 9 9 T", "stand", {}, 0),
        ("T 6 6 T T", "stand", {}, 10),
        ("T 6 6 T T", "hit", {}, -10),
        ("T 6 8 A", "stand", {}, 10),
        ("T 6 8 A 2", "stand", {"hit_soft_17": True}, -10),
        ("6 9 5 T 2", "double", {}, -20),
        ("A 9 K T", "", {}, 15),
        ("A 9 K T", "", {"blackjack_pays": "6:5"}, 12),
        ("A T K A", "", {}, 0),
        ("T T 6 9", "surrender", {"surrender": "late"}, -5),
        ("T T 6 A", "", {"surrender": "late"}, -10),
        ("T T 6 A", "surrender", {"surrender": "late", "peek": False}, -10),
        ("T T 6 A", "surrender", {"surrender": "early"}, -5),
        ("6 T 5 A", "double", {"surrender": "early"}, -10),
        ("6 T 5 9 A", "double", {"peek": False}, -20),
        ("8 T 8 3 T T A", "split double stand", {"peek": False}, -30),
        ("8 6 8 T T T 9 T", "split hit stand", {}, 0),
        ("A 6 A T A 9 9 9 T", "split split", {"resplit_aces": True}, 30),
        ("A 7 A T 5 5 9", "split double stand", {"hit_split_aces": True}, 30),
        ("T T 6 A", "surrender", {"surrender": "early-ten"}, -5),
        ("T A 6 T", "decline_insurance", {"surrender": "early-ten"}, -10),
        ("8 T 8 3 T 5 T A", "split double hit", {"peek": False, "original_bets_only": True}, -10),
        ("8 T 8 3 2 5 T K", "split double hit", {"peek": False, "original_bets_only": True}, -30),
        ("2 6 2 T 3 3 4", "hit hit hit", {"charlie": 5}, 10),
        ("2 6 2 T 3 5 T", "hit hit hit", {"charlie": 5}, -10),
        ("2 T 2 3 3 A", "hit hit", {"charlie": 4, "peek": False}, -10),
        ("8 T 8 T 3 2 T", "split double stand", {"charlie": 3}, 10),
        ("T A 9 K", "insure", {}, 0),
        ("T A 9 K", "decline_insurance", {}, -10),
        ("6 A 5 K", "double", {}, -10),
        ("T A 9 7", "insure stand", {}, 5),
        ("A A K K", "insure", {}, 10),
        ("A A K 5", "insure", {}, 10),
        ("A A K 5", "stand", {}, 15),
        ("T A 6 T K", "insure hit", {"peek": False}, 0),
        ("T A 6 K", "insure surrender", {"surrender": "early"}, 5),
    ],
)
def test_payouts(cards, moves, rules, net):
    round = play(cards, moves, **rules)
    assert (round.net, round.rest, round.legal_actions, round.turn, round.hand) == (net, (), (), None, None)


def test_a_natural_beats_a_three_card_21_for_either_side():
    assert play("A 5 K 6 T").net == 15
    assert play("7 T 7 7 A", "hit", peek=False).net == -10


def test_a_split_ace_with_a_ten_pays_even_money():
    assert [hand.net for hand in play("A 9 A T K Q", "split").hands] == [10, 10]


def test_the_first_split_hand_is_finished_before_the_second_is_dealt_to():
    round = play("8 6 8 T 2 3 4 5", "split hit")
    assert [held.hand for held in round.hands] == [Hand("8 2 3"), Hand("8")]
    assert (round.stand().turn, round.stand().hand) == (1, Hand("8 4"))


def test_what_a_split_hand_may_do():
    assert play("8 6 8 T 8", "split", surrender="late").legal_actions == ("stand", "hit", "double", "split")
    assert play("8 6 8 T 8", "split", max_hands=2, double_after_split=False).legal_actions == ("stand", "hit")
    assert play("A 6 A T A", "split", resplit_aces=True).legal_actions == ("stand", "split")


def test_the_hole_card_stays_hidden():
    round = play("T 9 8 7 5")
    assert (round.dealer, round.up, repr(round)) == (Hand("9"), Rank.NINE, "<Round T 8 against 9>")
    assert round.stand().dealer == Hand("9 7 5")


def test_money_is_exact():
    assert play("A 9 K T", bet=Decimal("0.10"), blackjack_pays=1.2).net == Fraction(12, 100)
    assert play("T A 9 7", "insure", bet=Fraction(1, 3)).insurance == Fraction(1, 6)


def test_a_round_is_a_value():
    round = Round(Rules(), seed=1)
    before = pickle.loads(pickle.dumps(round))
    assert round.stand() != round
    assert {round, before, Round(Rules(), cards=Shoe.from_decks(6).shuffled(seed=1))} == {round}


def test_advice_counts_the_cards_on_the_table():
    round = play("8 6 8 T T 8 2 3", "split stand", decks=1)
    assert round.advice().values == advise("8 8", "6", Rules(decks=1), seen="8 T", after_split=True).values
    assert "split" not in play("8 6 8 T 8", "split", max_hands=2).advice().values
    shoe = Shoe([2, 3, 1, 4, 2, 3, 2, 1, 3, 14])
    assert play("T T 6 9").advice(shoe=shoe) == advise("T 6", "T", Rules(), shoe=shoe)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: play("T 9 6 7", "split"), "T 6 may not split here: stand, hit or double"),
        (lambda: play("T 9 6 7", "insure"), "only against an ace"),
        (lambda: play("T A 2 7 2", "hit insure"), "before any other choice"),
        (lambda: play("T 9 T T", "stand hit"), "the round is over"),
        (lambda: play("T 9 T T").net, "not over"),
        (lambda: play("T 9 6 7", "hit"), "more than the 4 cards"),
    ],
)
def test_what_the_rules_forbid_is_named(call, message):
    with pytest.raises(IllegalError, match=message):
        call()


@pytest.mark.parametrize(
    "call",
    [
        *(lambda bet=bet: play("T 9 T T", bet=bet) for bet in (0, -1, 0.1, "10", True, Decimal("NaN"))),
        lambda: play("T 9 T T").apply("fold"),
        lambda: Round(Rules(), cards="T 9 T T", seed=1),
        lambda: Round(6),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(TroefError):
        call()
