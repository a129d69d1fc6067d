import pytest
from poker.history.support import SITE_HANDS, parsed, site_hand

from troef import poker


@pytest.mark.parametrize("hand_id", [each for each in SITE_HANDS if parsed(site_hand(each))])
def test_no_chip_is_lost_on_the_way(hand_id):
    (record,) = parsed(site_hand(hand_id))
    *steps, result = record.steps()
    assert len({step.pot + sum(step.stacks) for step in steps}) == 1
    assert [step.kind for step in steps if step.kind not in ("street", "return")] == [
        turn.kind for turn in record.turns
    ]
    assert (result.pot, result.live) == (record.pot, record.live)
    assert [end - start for end, start in zip(result.stacks, record.starting_stacks, strict=True)] == [
        *record.net.values()
    ]


def test_the_cards_of_an_earlier_run_are_dead():
    (record,) = parsed(site_hand("1004"))
    step = next(step for step in record.steps() if step.run == 2)
    holes, dead = [record.holes[seat] for seat in step.equities], set(record.boards[0]) - set(step.board)
    expected = poker.odds(holes, board=step.board, dead=list(dead), game=record.game).equities
    assert list(step.equities.values()) == pytest.approx(expected)
