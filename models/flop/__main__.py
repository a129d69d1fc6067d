"""Solves flops and fits the model to them. Run it again after a stop, and it goes on where it was.

Another seed adds flops, whose ranges come from the model so far. The test spots stay the same.
"""

import json
import pickle
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import click

from models.flop import fit, solutions, spots
from troef._support.files import written_whole
from troef._support.parallel import run_pieces
from troef.cli._options import worker_options, workers


@click.command(help=__doc__)
@click.option(
    "--folder", type=Path, default="build/flop-model", show_default=True, help="Where solved flops are kept."
)
@click.option("--flops", default=350, show_default=True, help="How many to add to the fit.")
@click.option("--seed", default=0, show_default=True)
@worker_options
def command(folder: Path, flops: int, seed: int, threads: int | None, cluster: str | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The spots come from the model that is about to be replaced, so they are kept too.
    if not (listing := folder / f"spots-{seed}-{flops}.pickle").exists():
        _write(listing, pickle.dumps([*spots.training_spots(flops, seed), *spots.test_spots(seed)]))
    paths = {folder / f"{spot.name}.npz": spot for spot in pickle.loads(listing.read_bytes())}
    left = {path: spot for path, spot in paths.items() if not path.exists()}
    with (
        workers(threads, cluster) as crew,
        closing(run_pieces(solutions.solved, left.values(), **crew)) as results,
    ):
        for done, (path, data) in enumerate(zip(left, results, strict=True), 1):
            _write(path, data)
            click.echo(f"solved {done} of {len(left)}", err=True)
    model, report = fit.fitted([solutions.read(path) for path in sorted(folder.glob("*.npz"))])
    click.echo(report)
    _write(
        Path(str(files("troef.poker.solver.preflop") / "flop_model.json")), _lines(model.to_dict()).encode()
    )


def _lines(data: dict[str, object]) -> str:
    return (
        "{\n"
        + ",\n".join(f" {json.dumps(name)}: {json.dumps(value)}" for name, value in data.items())
        + "\n}\n"
    )


def _write(path: Path, data: bytes) -> None:
    with written_whole(path) as file:
        file.buffer.write(data)


if __name__ == "__main__":
    command()
