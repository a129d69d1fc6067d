import pickle
import random
from datetime import datetime
from decimal import Decimal

import pytest
from poker.history.support import GG, PHH, SITE_HANDS, STARS, amounts, parsed, site_hand

from troef import Pile, poker
from troef.poker import history
from troef.poker.history import HandError
from troef.poker.history.parse.formats.stars_style.header import read_description

RECORDS = {record.id: record for record in history.read([STARS, GG])}


def nets(text):
    (record,) = parsed(text)
    return tuple(record.net.values())


def reason(text):
    (error,) = parsed(text)
    return error.reason


@pytest.mark.parametrize(
    ("hand", "net", "rake"),
    [
        pytest.param("1001", "-0.05 -0.30 0 0 0.32 0", "0.03", id="uncalled bet"),
        pytest.param("1002", "7.60 -0.10 1.50 -10", "1", id="side pot"),
        pytest.param("1003", "-0.05 0.37 -0.35 0", "0.03", id="dead blind, chat, sitting out"),
        pytest.param("1004", "-1 -1", "2", id="run twice"),
        pytest.param("1005", "11.86 -22", "1", id="PokerStars cash-out"),
        pytest.param("1007", "400 -100 -300", "0", id="unsaid uncalled bet"),
        pytest.param("1008", "-1 -0.50 1.50", "0", id="button blind"),
        pytest.param("1009", "-125 -125 -10 260", "0", id="short ante, bounty"),
        pytest.param("RC2005", "1.85 -0.10 -1", "0.25", id="cash drop, jackpot"),
        pytest.param("HD2004", "9 7.10", "1", id="GGPoker cash-out"),
        pytest.param("OM2003", "-1 -2 6 -4.50", "1.50", id="straddle, run three times"),
        pytest.param("HD2002", "-0.05 -0.10 -0.10 0.25", "0", id="late blind"),
        pytest.param("TM2001", "-625 750 -125", "0", id="thousands"),
    ],
)
def test_net_is_the_money_as_the_site_paid_it(hand, net, rake):
    assert (tuple(RECORDS[hand].net.values()), RECORDS[hand].rake) == (amounts(net), Decimal(rake))


def test_a_record_is_plain_data():
    record = RECORDS["1002"]
    assert (record.site, record.hero, record.line) == ("PokerStars", "Wren", 38)
    assert record.time == datetime(2025, 3, 30, 20, 2, 10)
    assert record.players == ("lowTide", "quietMoth", "Wren", "Søren_å")
    assert record.positions == ("small blind", "big blind", "cutoff", "button")
    assert record.starting_stacks == amounts("4 10 10 12")
    assert record.holes == (Pile("7h6h"), Pile(""), Pile("AsAd"), Pile("KsQs"))
    assert (record.boards, record.live, record.pot) == ((Pile("Kh8h3c2d5h"),), (0, 2, 3), Decimal("24.10"))
    assert {pickle.loads(pickle.dumps(record))} == {record}


@pytest.mark.parametrize(
    ("hand", "game", "limit", "stakes", "unit", "big_blind"),
    [
        ("1004", "omaha", "pot-limit", "5 10", "EUR", "10"),
        ("1007", "omaha-hilo", "fixed-limit", "100 200", "play money", "100"),
        ("1008", "shortdeck", "no-limit", "0.50", "GBP", "0.50"),
        ("1009", "holdem", "no-limit", "100 200", "tournament chips", "200"),
        ("OM2003", "omaha5", "pot-limit", "1 2", "USD", "2"),
        pytest.param(
            "TM2001", "holdem", "no-limit", "500 1000", "tournament chips", "1000", id="level ahead"
        ),
    ],
)
def test_the_first_line(hand, game, limit, stakes, unit, big_blind):
    record = RECORDS[hand]
    assert (record.game, record.limit, record.unit) == (game, limit, unit)
    assert (record.stakes, record.big_blind) == (amounts(stakes), Decimal(big_blind))


@pytest.mark.parametrize(
    ("words", "game", "limit"),
    [
        ("5 Card Omaha Hi/Lo Pot Limit", "omaha5-hilo", "pot-limit"),
        ("6 Card Omaha Pot Limit", "omaha6", "pot-limit"),
        ("PLO6", "omaha6", "pot-limit"),
        ("Omaha (NL postflop)", "omaha", "no-limit"),
        ("ShortDeck No Limit", "shortdeck", "no-limit"),
        ("HOLD’EM POT LIMIT", "holdem", "pot-limit"),
    ],
)
def test_names_of_games(words, game, limit):
    (record,) = parsed(site_hand("1001", "Hold'em No Limit", words))
    assert (record.game, record.limit) == (game, limit)


@pytest.mark.parametrize(
    ("sign", "unit"), [("£", "GBP"), ("₹", "INR"), ("C$", "CAD"), ("Rs. ", "Rs."), ("₮", "₮")]
)
def test_any_currency_sign(sign, unit):
    (record,) = parsed(site_hand("1004", "€", sign))
    assert (record.unit, record.net) == (unit, RECORDS["1004"].net)


@pytest.mark.parametrize("stack", ["1250.50", "1.250,50", "1 250,50", "1\xa0250.5", "1'250.50"])
def test_any_thousands_separator(stack):
    (record,) = parsed(site_hand("1004", "1,250.50", stack))
    assert record.starting_stacks[1] == Decimal("1250.50")


@pytest.mark.parametrize(
    "name",
    ["a: b", "x (9 in chips)", "[Ah Kd]", "Ёж 猫", "Seat 6", "Wren: x", "Wren 2", "Wren: folds", 'q"', "$5"],
)
@pytest.mark.parametrize("old", ["lowTide", "Søren_å"])
def test_any_name(old, name):
    (record,) = parsed(site_hand("1002", old, name))
    assert name in record.players
    assert (record.holes, record.turns) == (RECORDS["1002"].holes, RECORDS["1002"].turns)
    assert tuple(record.net.values()) == tuple(RECORDS["1002"].net.values())


def test_chat_is_never_read():
    chat = 'lowTide said, "PokerStars Hand #5: x: bets $3 *** SUMMARY *** 2025/01/01 10:00:00"\n'
    assert nets(site_hand("1001", "lowTide: checks\n", f"lowTide: checks\n{chat}")) == nets(site_hand("1001"))


@pytest.mark.parametrize(
    "edits",
    [
        pytest.param(["Uncalled bet ($0.40) returned to Wren\n", ""], id="unsaid"),
        pytest.param(
            ["Uncalled bet ($0.40) returned to Wren\n", "", "0.62", "1.02", "0.65", "1.05"], id="in the pot"
        ),
        pytest.param(["Total pot $0.65", "Total pot $0.62"], id="pot after rake"),
        pytest.param(["Rake $0.03", "Rake $0.02 | Tax $0.01"], id="tax from the pot"),
        pytest.param(["Rake $0.03", "Rake $0.03 | Tax $0.01"], id="tax beside the pot"),
    ],
)
def test_other_ways_to_keep_the_same_books(edits):
    (record,) = parsed(site_hand("1001", *edits))
    assert (record.net, record.rake, record.pot) == (RECORDS["1001"].net, *amounts("0.03 0.65"))


def test_a_winner_who_cashed_out_on_ggpoker_pays_the_risk():
    edits = "Hero: Receives Cashout ($17.1)", "Hero: Pays Cashout Risk ($1.9)"
    assert nets(site_hand("HD2004", *edits, "0c0ffee3 collected", "Hero collected")) == amounts("-10 7.1")


def test_a_missed_blind_is_dead_money():
    edits = "Hero: posts big", "Hero: posts missed blind $0.05\nHero: posts big", "$0.35", "$0.4"
    assert nets(site_hand("HD2002", *edits)) == amounts("-0.05 -0.10 -0.15 0.30")


def test_without_a_small_blind_the_big_blind_comes_first():
    lines = "Søren_å: posts small blind $0.05\n", "", "Søren_å: folds\n", "", "0.62", "0.57", "0.65", "0.60"
    (record,) = parsed(site_hand("1001", *lines))
    assert (record.players[0], record.positions[:2]) == ("lowTide", ("big blind", "early"))


@pytest.mark.parametrize(
    ("hand", "edits", "words"),
    [
        ("1001", ["calls $0.20", "calls $0.10"], "does not add up"),
        ("1001", ["collected $0.62", "collected $0.63"], "does not add up"),
        ("1001", ["oxbow77: folds", "nobody: folds"], "'nobody' takes part in the hand but has no seat"),
        ("1001", ["Wren collected", "lowTide collected"], "folds and yet collects"),
        ("1001", ["lowTide: checks", "oxbow77: checks"], "has folded"),
        ("1001", ["Wren ($10 in", "Wren ($0.20 in"], "from a stack of 0.20"),
        ("1001", ["Wren: doesn't show hand", "Wren: tips $1"], "may be about money"),
        ("1001", ["[Ah Jh]", "[Ah Jh 2c]"], "has 3 cards"),
        ("1001", ["*** [Jc 7d 2s]", "*** [Jc 7d]"], "not the board of a flop"),
        ("1001", ["Seat 4: oxbow77 ($", "Seat 4: Wren ($"], "listed twice"),
        ("1001", ["2025/03/30 20", "2025/13/30 20"], "not a date"),
        ("1001", ["Hold'em No Limit", "Razz Limit"], "not supported"),
        ("1001", ["Hold'em No Limit", "Split Hold'em No Limit"], "not supported"),
        ("1001", ["Seat ", "Platz ", "SUMMARY", "ZUSAMMENFASSUNG"], "English"),
        ("1001", ["PokerStars Hand #1001", "Main PokerStars n°100100100"], "English"),
        ("1001", ["PokerStars Hand #1001:", ""], "first line is missing"),
        ("1005", ["Wren cashed out the hand", "Wren thinks"], "no line pays"),
        ("HD2004", ["Hero: Receives Cashout ($17.1)", ""], "no line pays"),
        ("1003", ["Seat 4: oxbow77 mucked [7c 6c]", ""], "cut short"),
        (
            "1005",
            ["Wren cashed", "Wren collected $43 from pot\nWren cashed", "pot not awarded", ""],
            "and yet",
        ),
    ],
)
def test_a_faulty_hand_is_reported(hand, edits, words):
    assert words in reason(site_hand(hand, *edits))


def test_a_cancelled_hand_is_no_error():
    assert parsed(site_hand("1006")) == []


@pytest.mark.parametrize("hand", ["1002", "1005", "HD2004"])
def test_a_hand_cut_anywhere_is_reported_or_right(hand):
    text = SITE_HANDS[hand]
    for end in range(text.index("\n"), len(text), 3):
        (result,) = parsed(text[:end] + "\n")
        assert isinstance(result, HandError) or result.net == RECORDS[hand].net


def test_an_error_names_the_line_and_costs_one_hand():
    before, error, after = parsed(site_hand("1001") + site_hand("1002")[:500] + "\n" + site_hand("1003"))
    assert (before.id, after.id) == ("1001", "1003")
    assert str(error) == "test, line 35, hand 1002: the hand is cut short: it has no summary"


@pytest.mark.parametrize(
    ("hand", "stacks"),
    [
        ("1002", "12.10 9.90 12 2"),
        ("1007", "5400 3100 3800"),
        ("1009", "3875 0 0 6260"),
        ("HD2002", "9.95 9.9 9.9 10.25"),
    ],
)
def test_a_replay_pays_before_rake(hand, stacks):
    assert RECORDS[hand].replay().stacks == amounts(stacks)


@pytest.mark.parametrize(
    ("hand", "words"), [("1003", "dead blind"), ("1004", "second board"), ("RC2005", "added")]
)
def test_a_replay_refuses_what_a_deal_cannot_express(hand, words):
    with pytest.raises(HandError, match=f"hand {hand}: .*{words}"):
        RECORDS[hand].replay()


def test_amounts_below_a_cent_are_kept():
    (record,) = parsed(site_hand("1001", "$12.40", "$0.125"))
    assert parsed(history.to_phh(record), PHH)[0].starting_stacks == record.starting_stacks


def test_a_player_without_chips_is_not_replayed():
    with pytest.raises(HandError, match="no chips"):
        parsed(site_hand("1001", "$12.40", "$0"))[0].replay()


def test_a_bet_that_folds_when_it_is_called():
    bet = (
        "Wren: bets $0.20\noxbow77: calls $0.20\n",
        "Wren: checks\noxbow77: Bet & Muck $0.20\nWren: calls $0.20\n",
    )
    (record,) = parsed(site_hand("1003", *bet, "oxbow77: mucks hand", "oxbow77: Bet & Muck folds"))
    assert (record.net, record.live) == (RECORDS["1003"].net, (1,))


def narrated(deal, ante):
    """A finished hold'em deal with blinds of 5 and 10, as PokerStars would tell it."""
    seats, stacks = range(len(deal.stacks)), deal.starting_stacks
    lines = ["PokerStars Hand #1: Tournament #1, Hold'em No Limit - Level I (5/10) - 2025/01/01 0:00:00 ET"]
    lines += [f"Table '1 1' 9-max Seat #{len(seats)} is the button"]
    lines += [f"Seat {seat + 1}: p{seat} ({stacks[seat]} in chips)" for seat in seats]
    lines += [f"p{seat}: posts the ante {min(ante, stacks[seat])}" for seat in seats if ante]
    for seat, size, blind in zip(
        (1, 0) if len(seats) == 2 else (0, 1), ("small", "big"), (5, 10), strict=True
    ):
        lines += [f"p{seat}: posts {size} blind {min(blind, stacks[seat] - ante)}"] * (stacks[seat] > ante)
    for street, size in ("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5):
        if size <= len(deal.board):
            cards = " ".join(f"{card:poker}" for card in deal.board[:size])
            lines += [f"*** {street.upper()} *** [{cards}]" if size else "*** HOLE CARDS ***"]
        for _, seat, kind, amount, total in [turn for turn in deal.turns if turn.street == street]:
            lines += [f"p{seat}: {kind}s " + (f"1 to {total}" if kind == "raise" else str(amount or ""))]
    lines += [f"p{seat}: shows [{deal.holes[seat]:poker}]" for seat in deal.live]
    lines += [f"p{award.seat} collected {award.amount} from pot" for pot in deal.pots for award in pot.awards]
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {deal.pot} | Rake 0", ""])


def test_random_deals_read_back_and_convert():
    rng = random.Random(1)
    for seed in range(400):
        ante = rng.choice([0, 2])
        stacks = [rng.choice([3, 8, 11, 25, 60, 200]) for _ in range(rng.randint(2, 6))]
        deal = poker.Deal(stacks, blinds=(5, 10), ante=ante, seed=seed)
        while not deal.is_over:
            moves = [deal.call(), deal.call(), deal.fold() if deal.to_call else deal.call()]
            deal = rng.choice(moves + [deal.raise_to(amount) for amount in deal.raise_range or ()])
        (record,) = parsed(narrated(deal, ante))
        (converted,) = parsed(history.to_phh(record), PHH)
        assert tuple(record.net.values()) == deal.net
        assert record.replay().stacks == converted.replay().stacks == deal.stacks
        assert (converted.net, converted.expected_net) == (record.net, record.expected_net)
        assert abs(sum(record.expected_net.values())) < 1e-5


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Omaha 5 Cards", "omaha5"),
        ("Omaha 6 Card", "omaha6"),
        ("5 Cards Omaha", "omaha5"),
        ("Omaha 5 Cards Hi/Lo", "omaha5-hilo"),
        ("Omaha Hi-Lo 5 Cards", "omaha5-hilo"),
    ],
)
def test_other_names_of_omaha(name, game):
    assert read_description(f"{name} Pot Limit ($1/$2)")[0].game.name == game
