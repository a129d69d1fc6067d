"""Heads-up no-limit hold'em after the flop, solved."""

from troef.poker.solver.decision import Decision
from troef.poker.solver.report import FlopReport, FlopResult
from troef.poker.solver.sizes import Sizes
from troef.poker.solver.solution import Solution
from troef.poker.solver.solving import solve
from troef.poker.solver.surveying import solve_flops

__all__ = ["Decision", "FlopReport", "FlopResult", "Sizes", "Solution", "solve", "solve_flops"]
