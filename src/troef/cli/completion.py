"""`troef completion`: the script with which a shell completes commands and options."""

import click
from click.shell_completion import get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script for tab completion in a shell.

    Add the line for your shell to its start-up file:

    \b
    eval "$(troef completion bash)"    # ~/.bashrc
    eval "$(troef completion zsh)"     # ~/.zshrc, after compinit
    troef completion fish | source     # ~/.config/fish/config.fish
    """
    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(context.find_root().command, {}, "troef", "_TROEF_COMPLETE").source())
