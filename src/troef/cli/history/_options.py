"""Options that the commands on histories share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from troef._support.checks import quote
from troef.cli._options import PATH, Command
from troef.cli._outputs import Output
from troef.cli.poker._shared import GAME
from troef.errors import NotationError


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _aliases(ctx: click.Context, param: click.Parameter, texts: Sequence[str]) -> dict[str, str]:
    aliases: dict[str, str] = {}
    for text in texts:
        other, _, name = map(str.strip, text.rpartition("="))
        if not (other and name) or aliases.setdefault(other, name) != name:
            raise NotationError(f"--alias takes OTHER=NAME, once for each other name, not {quote(text)}")
    return aliases


index_option = click.option(
    "--index", type=PATH, metavar="FILE", help="Keep what was read here, and read only what has changed."
)
alias_option = click.option(
    "--alias",
    "aliases",
    metavar="OTHER=NAME",
    multiple=True,
    callback=_aliases,
    help="Count the player OTHER as NAME; may be repeated.",
)
day_options = _together(
    click.option("--since", metavar="YYYY-MM-DD", help="Only from this day on."),
    click.option("--until", metavar="YYYY-MM-DD", help="Only up to and including this day."),
)
filter_options = _together(
    day_options,
    click.option("--game", type=GAME, metavar="GAME", help="Only this game, such as omaha."),
    click.option("--stakes", metavar="0.05/0.10", help="Only these stakes."),
    click.option("--holding", metavar="RANGE", help="Only these cards, such as QQ+,AKs."),
    click.option(
        "--position",
        metavar="SEAT",
        multiple=True,
        help="early, hijack, cutoff, button, sb or bb; may be repeated.",
    ),
    click.option("--versus", metavar="SEAT", multiple=True, help="An opponent's position; may be repeated."),
    click.option(
        "--pot-type",
        metavar="TYPE",
        multiple=True,
        help="limped, single-raised, 3-bet or 4-bet; may be repeated.",
    ),
    click.option("--flop-players", metavar="N", help="How many saw the flop, such as 2 or 3+."),
    click.option(
        "--board",
        metavar="WORD",
        multiple=True,
        help="The flop: ace-high and so on; unpaired, paired or trips; rainbow, two-tone or monotone; "
        "connected, semi-connected or disconnected. May be repeated.",
    ),
    click.option("--min-stack", metavar="BB", help="Only effective stacks of at least this."),
    click.option("--max-stack", metavar="BB", help="Only effective stacks of at most this."),
    click.option(
        "--did",
        metavar="PLAY",
        multiple=True,
        help="vpip, limp, raise, open-raise, steal, 3-bet, call-3-bet, fold-to-3-bet, 4-bet, flop, c-bet, "
        "fold-to-c-bet, barrel, triple-barrel, check-raise, all-in or showdown; if repeated, all of them.",
    ),
    click.option("--result", type=click.Choice(["won", "lost", "even"]), help="Only hands with this result."),
    click.option("--min-pot", metavar="AMOUNT", help="Only pots of at least this."),
    click.option("--max-pot", metavar="AMOUNT", help="Only pots of at most this."),
    click.option("--bb", is_flag=True, help="Take pots, and list hands, in big blinds."),
)
"""One for each of `history.Filters`. Pass the command's options through `with_amounts`."""


def with_amounts(options: dict[str, Any]) -> dict[str, Any]:
    """The options with the filters' amounts read, as keywords for the library."""
    from troef.poker.amounts import read_amount

    return options | {
        f"{end}_{what}": read_amount(f"--{end}-{what}", text, big_blind=big_blind)
        for what, big_blind in (("stack", 1), ("pot", 1 if options["bb"] else None))
        for end in ("min", "max")
        if (text := options[f"{end}_{what}"]) is not None
    }


def checked_outputs(
    command: str, paths: Sequence[str], outputs: dict[str, str], *, force: bool, index: str | None = None
) -> list[Output]:
    """For reports by their endings. It fails before the work, and not after it."""
    from troef.poker.history import check_not_read

    named = [*outputs.values(), *filter(None, [index])]
    if len({Path(output).resolve() for output in named}) < len(named):
        raise NotationError("two of the options name the same file: give each its own")
    for output in outputs.values():
        check_not_read(output, paths)
    return [Output(output, f"{command} {suffix}", force=force) for suffix, output in outputs.items()]
