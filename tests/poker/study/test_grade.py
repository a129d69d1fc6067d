import csv
import io
import random
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from poker.study.hands import RIVER, phh

from troef import TroefError, poker
from troef.poker import history
from troef.poker.study import Library, Question, SolvedBot, drill, schedule
from troef.poker.study.grader import NOT_YET
from troef.poker.study.played import Act, NotGradedError, Played
from troef.poker.study.questions import DrillProgress
from troef.poker.study.stakes import RakeSurvey, Stakes, _fitted
from troef.poker.study.translation import translate

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("library"))


@pytest.fixture
def graded(library, tmp_path):
    def graded(*hands, player="Bob", **options):
        (tmp_path / "hands.phhs").write_text("\n".join(hands))
        return poker.grade(
            tmp_path / "hands.phhs", player=player, **{"library": library, "threads": 1} | options
        )

    return graded


def decisions(grades):
    return [decision for hand in grades for decision in hand.decisions]


def test_folding_aces_costs_and_folding_the_worst_does_not(graded):
    aces, worst = decisions(graded(phh("p2 f", bob="AsAh"), phh("p2 f", bob="3s2h", number=2)))
    assert (aces.loss > 2, aces.is_mistake, worst.loss) == (True, True, 0)


def test_a_call_of_an_all_in_is_worth_its_equity_at_the_real_stacks(graded):
    (call,) = decisions(
        graded(
            phh(
                "p2 cbr 870, p1 cc, p2 sm AsKh, p1 sm 9d8d, d db 7d7c2d, d db 9c, d db Jh",
                "9d8d",
                "AsKh",
                stack=870,
            ),
            player="Ann",
        )
    )
    equity = poker.odds(["9d8d", call.opponent]).equities[0]
    assert call.values["call"] == pytest.approx(equity * 17.4 - 7.7, abs=0.05)


@pytest.mark.parametrize("hole", ["4d3c", "Js9s", "8h8d"])
def test_a_river_call_is_worth_a_plain_count_also_for_a_hand_outside_the_range(graded, hole):
    river = decisions(graded(phh(f"{RIVER}, p2 cc, p1 sm 5c5h, p2 sm {hole}", "5c5h", hole)))[-1]
    equity = poker.odds([hole, river.opponent], board=river.board).equities[0]
    assert (river.values["fold"], river.values["call"]) == pytest.approx((0, equity * 8 - 2), abs=0.01)


def test_a_damaged_reading_of_a_street_is_made_again(graded, library):
    hand = phh(f"{RIVER}, p2 f", bob="JsTs")
    before = decisions(graded(hand))
    with library.database() as database:
        keys = database.execute("SELECT key FROM files WHERE kind = 'street'").fetchall()
    for (key,) in keys:
        data = library.path(key).read_bytes()
        library.path(key).write_bytes(data[:99] + bytes(9) + data[108:])
    library.clear("grades")
    assert keys
    assert [each.loss for each in decisions(graded(hand))] == pytest.approx(
        [each.loss for each in before], abs=0.02
    )


def test_the_grade_does_not_change_with_cards_that_the_player_could_not_see(graded):
    unseen, seen = (decisions(graded(phh(f"{RIVER}, p2 f", ann, "JsTs"))) for ann in ("????", "3d2c"))
    assert [each.to_dict() for each in seen] == [each.to_dict() for each in unseen]
    assert unseen[-1].loss >= 6
    other_river = decisions(graded(phh(f"{RIVER.replace('2h', '9c')}, p2 f", bob="JsTs")))
    assert other_river[:-1] == unseen[:-1]


def test_play_from_the_solution_loses_nothing_beyond_its_error_and_other_cards_far_more(graded, library):
    turn = decisions(graded(phh(f"{RIVER}, p2 f", bob="JsTs")))[-1]
    node, chance = library.open(turn.solution).node(turn.solution_line), random.Random(1)
    live = [card for card in DECK if card not in RIVER]

    def losses(pairs):
        def ending(move):
            return (
                f"p2 cbr {100 * move.amount:.0f}, p1 f"
                if move.amount
                else {"fold": "p2 f", "call": "p2 cc"}[move.kind]
            )

        hands = [
            phh(
                f"{RIVER}, {ending(move)}" + f", p1 sm, p2 sm {hole}" * (move.kind == "call"),
                bob=hole,
                number=number,
            )
            for number, (hole, move) in enumerate(pairs, 1)
        ]
        return [hand.decisions[-1] for hand in graded(*hands)]

    places = chance.choices(range(len(node.hands)), node.weights, k=12)
    drawn = [(f"{node.hands[at]:poker}", *chance.choices(node.moves, node.strategy[:, at])) for at in places]
    own, swapped = losses(drawn), losses([("".join(chance.sample(live, 2)), move) for _, move in drawn])
    assert (len(own), any(each.is_mistake for each in own)) == (12, False)
    assert sum(each.loss for each in swapped) > 10 * sum(each.loss for each in own) + 5


def test_the_opponents_range_can_be_replaced(graded):
    hand = phh(f"{RIVER}, p2 f", bob="AhAd")
    assert decisions(graded(hand, ref="1", opponent={"river": "JsTs"}))[-1].values["call"] == pytest.approx(
        -2
    )
    with pytest.raises(TroefError, match="give its ref"):
        graded(hand, opponent="AA")


def test_rake_and_prizes_count(graded):
    hand = phh(f"{RIVER}, p2 f", bob="JsTs")
    assert decisions(graded(hand, rake=0.05, rake_cap=0.25))[-1].values["call"] == pytest.approx(
        5.75, abs=0.01
    )
    prizes = graded(hand, payouts=[70, 30])
    assert (prizes.unit, decisions(prizes)[-1].values["call"]) == (
        "prize money",
        pytest.approx(6 / 16 * 40, abs=0.05),
    )


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (phh("p2 f", "????????", "AsAhKsKh", variant="PO"), "only no-limit hold'em"),
        (phh("p2 f"), "does not give the player's cards"),
        (phh("p2 f", bob="AsAh", stack=250), "under 3 big blinds"),
    ],
)
def test_what_cannot_be_graded_says_why(graded, hand, reason):
    grades = graded(hand)
    assert (grades.coverage, grades.loss_per_100, decisions(grades)[0].loss) == (0, None, None)
    assert reason in decisions(grades)[0].reason


def test_a_table_is_rounded_to_a_solution_and_a_far_size_is_not_guessed():
    def hand(total):
        acts = Act(0, 0, "fold", 0), Act(0, 1, "raise", total), Act(0, 2, "fold", 0.5)
        return Played((140, 88, 97, 113), 0, 0.5, acts, ())

    found = translate(hand(3.1), 3, Stakes(0.05, 3.5), 3)
    question = found.plan.to_dict()
    assert (question["stacks"], question["rake_cap"]) == ((100,) * 6, 4)
    assert list(map(str, found.line)) == ["fold", "fold", "fold", "raise 3", "fold"]
    with pytest.raises(NotGradedError, match="far from every size"):
        translate(hand(14), 3, Stakes(), 3)


def test_the_rake_is_found_from_the_pots():
    assert _fitted([(4, 0.2), (10, 0.5), (30, 1.5), (100, 3), (200, 3)]) == Stakes(0.05, 3)
    assert _fitted([(20, 0.9)]) == Stakes(0.045)
    assert (
        RakeSurvey([]).stakes_of(next(history.read("tests/poker/history/samples/pokerstars.txt"))) == Stakes()
    )


def test_a_leak_is_named_only_where_the_sample_bears_it(graded):
    folds = [
        phh("p2 f", bob=hole, number=n)
        for n, hole in enumerate(["AsKh", "AsQh", "AdKd", "AcJc", "AhTh", "3s2h"], 1)
    ]
    assert graded(*folds[:3]).leaks == []
    (leak,) = graded(*folds).leaks
    assert (leak.title, leak.mistakes, leak.chances) == (
        "preflop, small blind, unopened pot, first to act: folds too much",
        5,
        6,
    )


def test_names_stay_text_in_the_sheet_and_the_page(graded):
    name = "=1+<b>"
    grades = graded(phh("p2 f", bob="AsAh", players=["Ann", name]), player=name)
    grades.write_csv(sheet := io.StringIO())
    assert next(csv.DictReader(sheet.getvalue().splitlines()))["player"] == f"'{name}"
    assert "=1+&lt;b&gt;" in grades.to_html()


def test_stopped_it_keeps_its_work_and_goes_on(graded, tmp_path):
    hand, prices = phh(RIVER.replace("AsKsQs", "8s4s3s") + ", p2 f", bob="9h9d"), []
    graded(phh("p2 cbr 200, p1 f", bob="9h9d"))
    stopped = graded(hand, seconds=0, priced=prices.append)
    assert [each.reason for each in decisions(stopped)] == [None, NOT_YET, NOT_YET, NOT_YET]
    with ThreadPoolExecutor(1) as pool:
        whole = decisions(graded(hand, executor=pool))
    assert decisions(graded(hand, seconds=0, priced=prices.append)) == whole
    assert [price.flops for price in prices] == [1, 0]


def test_with_little_time_the_usual_table_and_its_flops_come_before_a_rare_one(graded, tmp_path, monkeypatch):
    clock, solve = SimpleNamespace(time=lambda: now), schedule.solved_preflop
    now = time.time()

    def slowly(*arguments, **options):
        nonlocal now
        solution = solve(*arguments, **options)
        now += 600 * (not order)
        order.append(round(float(arguments[0].lineup.stacks[0])))
        return solution

    def flop(*arguments):
        order.append("flop")
        return arguments[3][0], arguments[3][1], {}

    order = []
    monkeypatch.setattr(schedule, "time", clock)
    monkeypatch.setattr(schedule, "solved_preflop", slowly)
    monkeypatch.setattr(schedule, "_after_the_flop", flop)
    hands = phh("p2 f", bob="AsAh", stack=600), phh(RIVER + ", p2 f", bob="9h9d", number=2)
    graded(*hands, library=Library(tmp_path / "own"), seconds=1000)
    assert list(dict.fromkeys(order)) == [8, "flop", 6]


THREE_WAY = (
    "p3 cbr 200, p1 cc, p2 cc, d db AsKsQs, p1 cc, p2 {}, d db 7s, p2 cc, p3 cc, d db 2h, p2 cbr 200, p3 f"
)


@pytest.mark.parametrize(
    ("flop", "later"),
    [
        ("cc, p3 cbr 200, p1 f, p2 cc", None),
        ("cc, p3 cc, d db 3d, p1 cbr 100, p2 cbr 200, p3 cc, p1 f", "third"),
    ],
)
def test_two_who_go_on_from_a_flop_between_three_are_graded_roughly(graded, flop, later):
    actions = THREE_WAY.format(flop)
    if later:
        actions = actions.replace("d db 7s, p2 cc, p3 cc, ", "")
    table = {"antes": [0] * 3, "blinds_or_straddles": [50, 100, 0], "starting_stacks": [1300] * 3}
    hand = phh("d dh p3 JsTs, " + actions, players=["Ann", "Cy", "Bob"], **table)
    grades = graded(hand)
    _, on_the_flop, *_, river = decisions(grades)
    assert on_the_flop.reason == "3 players saw the flop, and the solver takes two"
    if later:
        assert later in river.reason
    else:
        assert (river.values["call"], river.is_mistake) == (pytest.approx(12), True)
        assert river.error > 0.15 * river.pot
        assert "rough" in grades.assumes[0]


def test_watched_hands_are_passed_over_unless_there_are_no_others(graded):
    own, watched = phh("p2 f", bob="AsAh", _hero="Bob"), phh("p2 f", number=2)
    assert [hand.player for hand in graded(own, watched, player=None)] == ["Bob"]
    with pytest.raises(TroefError, match="name one player"):
        graded(watched, player=None)


def test_own_mistakes_are_asked_until_they_are_answered_right(graded, tmp_path):
    library = Library(tmp_path / "own")
    graded(phh("p2 f", bob="AsAh"), library=library)
    asked, progress = [], DrillProgress(library)
    for question in drill(library, mistakes=True):
        progress.add(
            question,
            question.option("fold") if not asked else max(question.options, key=lambda option: option.value),
        )
        asked.append(question.hole)
    assert asked == ["AsAh"] * 2
    assert [(score.decisions, score.mistakes) for score in progress.by_day().values()] == [(2, 1)]

    missed = question._replace(hole="KsKh")
    for each in missed, question, question, question:
        progress.add(
            each, each.options[0] if each is missed else max(each.options, key=lambda option: option.value)
        )
    rounds = drill(library, street="preflop", seat="sb", seed=1)
    assert [
        each if isinstance(each, Question) else each.player for each, _ in zip(rounds, range(4), strict=False)
    ] == [0, 0, 0, missed]


def test_the_bot_plays_solutions_where_the_library_has_them(graded, library):
    graded(phh(f"{RIVER}, p2 f", bob="JsTs"))
    bot, chance = SolvedBot(library), random.Random(1)
    for board, share in (
        ("AhKhQh", "100% of its 1 decisions after"),
        ("9h5c2d", "50% of its 2 decisions after"),
    ):
        deal = poker.Deal([800, 800], blinds=(50, 100), holes=["Jh9s", "8c8d"], board=board + "7s3s")
        assert bot(deal.view(1), chance).kind != "fold"
        deal.raise_to(200).call().apply(bot(deal.raise_to(200).call().view(0), chance))
        assert share in bot.summary
