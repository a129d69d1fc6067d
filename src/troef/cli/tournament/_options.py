"""What the tournament commands share: their stacks, and amounts that are text."""

import click

# A negative stack is then refused as one, and not as an unknown option.
SETTINGS = {"ignore_unknown_options": True}

stacks_argument = click.argument("stacks", metavar="STACK...", nargs=-1, required=True)
PAYOUTS_HELP = "From first place down, as in 50,30,20 or '5,000 2k 3x500'."


def check_no_options(stacks: tuple[str, ...]) -> None:
    for word in stacks:
        if word.startswith("--"):
            raise click.NoSuchOption(word.partition("=")[0])
