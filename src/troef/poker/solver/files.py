"""Opens a solution file of either kind."""

from __future__ import annotations

import os
import zipfile
from contextlib import suppress

from troef.poker.solver.postflop.solution import Solution
from troef.poker.solver.preflop.solution import PreflopSolution


def load_solution(path: str | os.PathLike[str]) -> Solution | PreflopSolution:
    """A solution from before or after the flop, whichever the file holds."""
    is_preflop = False
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError), zipfile.ZipFile(path) as archive:
        is_preflop = "trembles" in archive.namelist()
    return PreflopSolution.load(path) if is_preflop else Solution.load(path)
