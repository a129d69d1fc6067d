"""Other wordings and rarer hands, made from the sites' samples."""

from decimal import Decimal

import pytest
from poker.history.support import PHH, amounts, detected, parsed, phh, sample, saved, site_hand

from troef.poker import history

PORTUGUESE = """
Mão PokerStars #7: Torneio #70, $ 2.00+$ 0.20 USD Hold'em No Limit - Nível II (15/30) - 2025/03/04 20:15 BRT
Mesa '70 1' 6-max Lugar #1 é o botão
Lugar 1: Torneio para (900 em fichas, Bounty de $ 1.50)
Lugar 2: passa (300 em fichas, Bounty de $ 1)
Lugar 3: Wren (1500 em fichas, Bounty de $ 1) está sit out
passa: paga o small blind 15
Wren: paga o big blind 30
*** CARTAS DA MÃO ***
Wren recebe [Ah Jh]
Torneio para: aumenta 370 para 400
passa disse, "Wren: aposta 5"
passa: iguala 285 e está all-in
Wren: iguala 370
*** FLOP *** [Jc 7d 2s]
Wren: aposta 100
Torneio para: desiste
Aposta não-igualada (100) voltou para Wren
*** TURN *** [Jc 7d 2s] [9h]
*** RIVER *** [Jc 7d 2s 9h] [3c]
*** SHOW DOWN ***
Wren recebeu 200 do pote secundário
passa: mostra [7c 7h] (trio)
passa recebeu 900 do pote principal
passa Acabou o torneio em 2º lugar e recebeu $ 1.00.
*** SUMÁRIO ***
Total pote 1100 Pote principal 900. Pote secundário 200. | comissão 0
"""
SIDE_POT = """
Game Hand #8 - $500 GTD Tournament #80 - Holdem(No Limit) - Level 1 (50.00/100.00)- 2025/03/04 21:00:00 UTC
Table '1' 8-max Seat #1 is the button
Seat 1: Fennel (300.00)
Seat 2: Wren (5000.00)
Seat 3: oxbow (5000.00)
Wren posts the small blind 50.00
oxbow posts the big blind 100.00
*** HOLE CARDS ***
Fennel raises 300.00 to 300.00 and is all-in
Wren calls 250.00
oxbow raises 700.00 to 800.00
Wren raises 2700.00 to 3000.00
oxbow folds
Uncalled bet (3200.00) returned to Wren
*** FLOP *** [Jc 7d 2s]
*** TURN *** [Jc 7d 2s] [9h]
*** RIVER *** [Jc 7d 2s 9h] [3c]
*** SUMMARY ***
Total pot 1400.00
Seat 1: Fennel showed [7c 7h] and won 900.00 with three of a kind
Seat 2: Wren (small blind) showed [Ah Jh] and won 500.00 with a pair
"""
PARTY_CASH_OUT = """
***** Hand History For Game 9abc *****
0.50/1 Texas Holdem Game Table (NL) - Tue Mar 04 20:15:09 EST 2025
Table Lantern (Real Money) -- Seat 1 is the button
Seat 1: Wren ($60)
Seat 2: Fennel ($40)
Wren posts small blind (0.50)
Fennel posts big blind (1)
** Dealing down cards **
Wren raises 59.50 to 60
Fennel calls (39)
Fennel Cash-out Premium % is 1.0
Fennel opted for cash-out
Fennel probabilty is 52.1
Fennel Cashout Amount is 39.70
** Dealing Flop ** :  [ Jc, 7d, 2s ]
** Dealing Turn ** :  [ 9h ]
** Dealing River ** :  [ 3c ]
** Summary **
Main Pot: $77 Rake: $3.0
Wren balance $20, bet $60, collected $20, lost $40[ Ah, Jh ]
Fennel Cashed out  balance $39.70, bet $40, collected $39.70, lost $0.30[ 7c, 7h ]
"""
OLD_BOVADA = """
Bovada Hand #10 TBL#1 HOLDEM No Limit - 2012-03-04 20:15:09
Seat 1: Dealer [ME] ($100 in chips)
Seat 3: Small Blind ($40 in chips)
Seat 5: Big Blind ($120 in chips)
Dealer  [ME] : Set dealer/Bring in spot [1]
Small Blind : Ante/Small Blind $0.50
Big Blind : Big blind/Bring in $1
*** HOLE CARDS ***
Dealer  [ME] : Raises $3
Small Blind : Calls $2.50
Big Blind : Folds
Small Blind : Bets $4
Dealer  [ME] : Raises $8
Small Blind : All-in(raise-timeout) $37
Dealer  [ME] : Calls $29
Small Blind : Hand result $78
*** SUMMARY ***
Total Pot($81) | Rake ($3)
Board [Jc 7d 2s 9h 3c]
"""
SHORT_BLIND = """
Ignition Hand #11: HOLDEM Tournament #110 TBL#1, Normal- Level 3 (50/100) - 2025-03-04 21:00:00
Seat 1204: Dealer [ME] (1,500 in chips)
Seat 3: Small Blind (1,500 in chips)
Seat 5: Big Blind (70 in chips)
Dealer [ME] : Ante chip 10
Small Blind : Ante chip 10
Big Blind : Ante chip 10
Small Blind : Small blind 50
Big Blind : All-in 60
*** HOLE CARDS ***
Dealer [ME] : Folds
Small Blind : Folds
Big Blind : Return uncalled portion of bet 10
Big Blind : Hand Result 130
*** SUMMARY ***
Total Pot(130)
"""


def only(text):
    (record,) = detected(text)
    return record


def test_portuguese():
    record = only(PORTUGUESE)
    assert record.net == {"passa": 600, "Wren": -200, "Torneio para": -400}
    assert (record.hero, record.tournament, record.bounties) == ("Wren", "70", amounts("1 1 1.5"))
    assert (record.table, record.zoned_time.utcoffset().total_seconds()) == ("70 1", -3 * 3600)
    other = (
        PORTUGUESE.replace("PokerStars #7", "#8 da PokerStars")
        .replace("aumenta", "sobe")
        .replace("paga o", "é")
    )
    assert [hand.net for hand in detected(other + site_hand("1001"))] == [
        record.net,
        only(site_hand("1001")).net,
    ]


def test_a_side_pot_inside_an_uncalled_bet():
    record = only(SIDE_POT)
    assert (record.net, record.pot, record.tournament) == (
        {"Wren": 200, "oxbow": -800, "Fennel": 600},
        1900,
        "80",
    )
    assert record.replay().pot == 1900


def test_the_site_keeps_the_pot_of_a_player_who_cashed_out():
    record = only(PARTY_CASH_OUT)
    assert (record.net, record.rake) == ({"Fennel": Decimal("-0.3"), "Wren": -40}, 3)
    assert sum(record.expected_net.values()) == -3
    record = detected(sample("ipoker", 'win="€78"', 'win="€70" cashout="1"'))[0]
    assert (tuple(record.net.values()), record.rake) == ((30, -1, -40), None)
    record = detected(sample("ipoker", 'win="€23"', 'win="€6" cashout="1"'))[0]
    assert (tuple(record.net.values()), record.rake) == ((38, -1, -34), 3)


def test_the_oldest_bovada_text_marks_no_streets():
    record = only(OLD_BOVADA)
    assert [(turn.street[0], turn.total) for turn in record.turns] == [
        *zip("pppffff", [3, 3, 1, 4, 8, 37, 37], strict=True)
    ]
    assert (tuple(record.net.values()), len(record.boards[0])) == ((38, -1, -40), 5)


@pytest.mark.parametrize("lost", ["", "Seat 3: Small Blind (1,500 in chips)\n"])
def test_a_blind_that_is_all_in(lost):
    record = only(SHORT_BLIND.replace(lost, ""))
    assert (tuple(record.net.values()), record.positions[1]) == ((-60, 70, -10), "big blind")


def test_a_winamax_bounty_is_no_part_of_the_stack():
    _, record = detected(sample("winamax", "(1500", "(640, 115€ bounty"))
    assert (record.starting_stacks, record.bounties) == ((640,) * 3, (115,) * 3)


@pytest.mark.parametrize(
    "cards",
    [
        "AHerz JHerz JKreuz 7Karo 2Pik",
        "Ah Bh Bc 7d 2s",
        "Eh Knh Knc 7d 2s",
        "Тh Вh Вc 7d 2s",
        "Ac Jc Jt 7d 2p",
    ],
)
def test_888poker_translates_the_cards(cards):
    ace, jack, *flop = cards.split()
    edits = ["Ah, Jh", f"{ace}, {jack}", "Jc, 7d, 2s", ", ".join(flop), "7c, 7h", "7s, 8s"]
    record = detected(sample("888poker", *edits))[0]
    assert (f"{record.holes[2]:poker}", f"{record.boards[0]:poker}"[:6]) == ("AhJh", "Jc7d2s")


def test_ipoker_names_only_the_limit_of_five_card_omaha():
    edits = "Holdem NL €", "PL €", "HA HJ", "HA HJ S3 S4 S5", "C7 H7", "C7 H7 D3 D4 D5"
    record = detected(sample("ipoker", *edits))[0]
    assert (record.game, record.limit) == ("omaha5", "pot-limit")


def test_a_button_blind():
    edits = (
        "Hold'em",
        "Short Deck",
        "Fennel posts small blind [$0.50 USD].\n",
        "",
        "posts big",
        "posts button",
    )
    record = detected(sample("partypoker", *edits, "[$2.50", "[$3"))[0]
    assert (record.game, record.stakes, record.net["Fennel"]) == ("shortdeck", (1,), 38)


@pytest.mark.parametrize("note", ['"""\n[todo]\n"""', "'''\n[7]\n'''", "[\n[1]\n]", '[\n["a"] # """\n, 2]'])
def test_a_line_in_a_string_or_an_array_is_no_heading(note, tmp_path):
    hand = phh("p3 f, p1 f", _note=note)
    text = "".join(f"[{number}]\n{hand}" for number in range(1500))
    assert sum(1 for _ in history.read(saved(tmp_path, text))) == 1500
    assert len(parsed(hand, PHH)) == 1


def test_a_string_that_is_not_closed_costs_one_hand():
    notes = '"""\nopen', '"""\nclosed"""', '"short"'
    error, *records = parsed(
        "".join(f"[h{len(note)}]\n{phh('p3 f, p1 f', _note=note)}" for note in notes), PHH
    )
    assert ("TOML" in error.reason, len(records)) == (True, 2)


def test_the_yen_sign_does_not_decide_the_currency():
    assert only(phh("p3 f, p1 f", currency_symbol="'¥'")).unit == "¥"
    assert only(phh("p3 f, p1 f", currency_symbol="'¥'", currency="'JPY'")).unit == "JPY"


def test_phh_keeps_the_table_the_seats_and_the_bounties():
    text = history.to_phh(only(PORTUGUESE))
    assert 'table = "70 1"\nseats = [2, 3, 1]\nseat_count = 6\n' in text
    again, record = only(text), only(PORTUGUESE)
    assert (again.zoned_time, again.tournament, again.bounties) == (record.zoned_time, "70", record.bounties)
