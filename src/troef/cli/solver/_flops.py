"""`troef solve --flops`."""

from __future__ import annotations

from itertools import islice
from pathlib import Path
from typing import Any

import click

from troef._support.files import read_lines
from troef.cli._options import workers
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import progress_bar, show, show_json
from troef.cli.solver import _views
from troef.cli.solver._options import precision_of, spot_of
from troef.poker.solver import MOST_FLOPS, TEXTURES, FlopSolver, read_flops


def solve_flops(options: dict[str, Any]) -> None:
    inputs = [options["flops"][1:]] if options["flops"].startswith("@") else []
    given = _text_of(inputs[0]) if inputs else options["flops"]
    spot = spot_of(options, next(iter(read_flops(given))))
    solver = FlopSolver(spot, given, **precision_of(options), save_in=options["save"], force=options["force"])
    textures = [name for name in TEXTURES if options["by"] in (name, "texture")]
    output = None
    if options["csv"] not in (None, STANDARD_OUTPUT):
        recipe = f"solve --flops {solver.fingerprint} {solver.flops} {textures}"
        output = Output(options["csv"], recipe, force=options["force"], inputs=inputs)
    largest = solver.largest()
    click.echo(f"Solving a flop takes about {_views.price(largest)}.", err=True)

    journal = Path(click.get_app_dir("troef"), f"flops-{solver.fingerprint}.jsonl")
    journal.parent.mkdir(parents=True, exist_ok=True)
    if journal.exists():
        click.echo("Going on with a run that was stopped.", err=True)
    with workers(options["threads"], options["cluster"]) as crew, progress_bar("Solving flops") as progress:
        report = solver.run(journal=journal, progress=progress, **crew)
    if output:
        with written(output) as (file,):
            file.write(report.to_csv(textures))
    if options["csv"] == STANDARD_OUTPUT:
        utf8_stdout().write(report.to_csv(textures))
    elif options["as_json"]:
        show_json(report.to_dict())
    else:
        show(*_views.flops(report, textures, largest.pot_worth))
    solver.discard(journal)


def _text_of(path: str) -> str:
    with Path(path).open("rb") as file:
        return "\n".join(islice(filter(str.strip, read_lines(file, path)), MOST_FLOPS + 1))
