"""Random legal games with uneven stacks, in every game and limit."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from troef import IllegalError, poker
from troef.poker import Action, history
from troef.poker.games import GAMES
from troef.poker.rules.setup import LIMITS


@st.composite
def deals(draw, game, limit):
    chip = draw(st.sampled_from([1, 5, Decimal("0.01"), Decimal("0.25")]))

    def chips(*counts):
        return draw(st.sampled_from(counts)) * chip

    players = draw(st.integers(2, GAMES[game].most_players))
    stacks = draw(st.lists(st.integers(1, 12) | st.integers(13, 150), min_size=players, max_size=players))
    blinds = draw(st.sampled_from([(2, 4), (2, 4), (3, 3), (4,), (2, 4, 8, 16), ()]))[:players]
    return poker.Deal(
        [stack * chip for stack in stacks],
        blinds=[blind * chip for blind in blinds],
        button_blind=0 if blinds else 4 * chip,
        ante=chips(0, 0, 1, 3),
        big_blind_ante=chips(0, 0, 4),
        cap=draw(st.sampled_from([4, 1, 2, None])),
        game=game,
        limit=limit,
        chip=chip,
        seed=draw(st.integers(0, 10**6)),
    )


def offered(deal, generator):
    """The actions on offer, with the likelier ones more than once."""
    actions = [Action.fold(), *[Action.call() if deal.to_call else Action.check()] * 5]
    if deal.raise_range:
        least, most = deal.raise_range
        between = least + generator.randint(0, int((most - least) / deal.chip)) * deal.chip
        actions += map(Action.raise_to, (least, least, between, most))
    return actions


def check_turn(deal, actions):
    seat = deal.actor
    assert sum(deal.stacks) + deal.pot == sum(deal.starting_stacks)
    assert min(deal.stacks) >= 0
    assert seat in deal.live
    assert 0 <= deal.to_call <= deal.stacks[seat] > 0
    assert deal.to_call or deal.raise_range, "a player is asked who has no choice"
    for action in set(actions):
        assert deal.apply(action).actions == (*deal.actions, action)
    least, most = deal.raise_range or (0, deal.bets[seat] + deal.stacks[seat] - deal.chip)
    for amount in (max(0, least - deal.chip), most + deal.chip):
        with pytest.raises(IllegalError):
            deal.raise_to(amount)
    view = deal.view(seat)
    assert view.sample(seed=1).view(seat) == view
    assert [bool(hole) for hole in view.holes] == [other == seat for other in range(len(view.holes))]


def check_payout(deal):
    assert sum(deal.stacks) == sum(deal.starting_stacks)
    assert all(stack >= 0 and stack % deal.chip == 0 for stack in deal.stacks)
    assert list(deal.net) == [
        end - start for end, start in zip(deal.stacks, deal.starting_stacks, strict=True)
    ]
    assert sum(pot.amount for pot in deal.pots) == deal.pot
    for pot in deal.pots:
        assert sum(award.amount for award in pot.awards) == pot.amount
        shares = [1]
        if len(pot.seats) > 1:
            shares = poker.showdown(
                [deal.holes[seat] for seat in pot.seats], board=deal.board, game=deal.game
            ).shares
        for seat, share in zip(pot.seats, shares, strict=True):
            won = sum(award.amount for award in pot.awards if award.seat == seat)
            assert abs(float(won) - share * float(pot.amount)) < (2 * deal.chip if share else 1e-9)


def check_side_pots(deal):
    """Chip by chip: a player competes for the nth chip of every other only by putting in an nth."""
    won = [
        sum(a.amount for pot in deal.pots for a in pot.awards if a.seat == seat)
        for seat in range(len(deal.net))
    ]
    dead = deal._setup.dead
    paid = [got - net - ante for got, net, ante in zip(won, deal.net, dead, strict=True)]
    for seat in deal.live:
        within_reach = sum(dead) + sum(min(amount, paid[seat]) for amount in paid)
        assert sum(pot.amount for pot in deal.pots if seat in pot.seats) == within_reach
        assert paid[seat] == max(paid) or paid[seat] + dead[seat] == deal.starting_stacks[seat]


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", GAMES)
def test_random_games(game, limit, tmp_path):
    @settings(max_examples=30)
    @given(deals(game, limit), st.randoms(use_true_random=True))
    def play(deal, generator):
        while not deal.is_over:
            actions = offered(deal, generator)
            check_turn(deal, actions)
            deal = deal.apply(generator.choice(actions))
        check_payout(deal)
        check_side_pots(deal)
        path.write_text(history.to_phh(deal))
        (record,) = history.read(path)
        again = record.replay()
        assert (again.turns, again.holes, again.board) == (deal.turns, deal.holes, deal.board)
        assert (again.game, again.limit, again.stacks, again.pots) == (game, limit, deal.stacks, deal.pots)

    path = tmp_path / "hand.phh"
    play()
