"""`troef rank`: what each hand is, and who wins."""

import click

from troef import poker
from troef._support.checks import listed
from troef.cards import Pile
from troef.cli._options import json_option
from troef.cli._terminal import card_text, show, show_json, table
from troef.cli.poker._shared import board_option, game_option
from troef.poker.games import GAMES


@click.command("rank")
@click.argument("hands", nargs=-1, required=True)
@board_option
@game_option
@json_option
def command(hands: tuple[str, ...], board: str, game: str, as_json: bool) -> None:
    """Rank a poker hand, or several and name the winners.

    \b
    troef rank As Ks Qs Js Ts
    troef rank AhKh QsQd --board Ks7d2c5h9s
    """
    holes = [Pile(hand) for hand in hands]
    if all(len(hole) == 1 for hole in holes):  # one hand, typed without quotes
        holes = [Pile(" ".join(hands))]
    result = poker.showdown(holes, board=board, game=game)
    if as_json:
        show_json(result.to_dict())
    else:
        _show(result)


def _show(result: poker.Showdown) -> None:
    several, has_low = len(result.hands) > 1, GAMES[result.game].has_low
    rows = table(*["Player"] * several, "Cards", "Best five", "Hand", *["Low"] * has_low, *[">Pot"] * several)
    for seat, (hole, hand) in enumerate(zip(result.holes, result.hands, strict=True)):
        share = f"{result.shares[seat]:.0%}" if result.shares[seat] else ""
        cards = map(card_text, (hole, hand.cards))
        words = [str(hand), *[str(hand.low or "none")] * has_low, *[share] * several]
        rows.add_row(*[str(seat + 1)] * several, *cards, *words)
    show(rows)
    if not several:
        return
    if result.low_winners:
        show("", _verdict(result.winners, " the high half"), _verdict(result.low_winners, " the low half"))
    else:
        show("", _verdict(result.winners, " the pot"))


def _verdict(seats: tuple[int, ...], prize: str) -> str:
    names = listed((seat + 1 for seat in seats), "and")
    return f"Player {names} wins{prize}." if len(seats) == 1 else f"Players {names} split{prize}."
