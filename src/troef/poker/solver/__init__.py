"""Heads-up no-limit hold'em after the flop, solved."""

from troef.poker.solver.decision import Decision
from troef.poker.solver.picture import action_colors
from troef.poker.solver.preflop.chart import hand_class_of
from troef.poker.solver.preflop.plan import PreflopPlan
from troef.poker.solver.preflop.typed import read_fixed, read_table, seat_names, turn_named
from troef.poker.solver.report import FlopReport, FlopResult
from troef.poker.solver.sizes import Sizes
from troef.poker.solver.solution import Solution
from troef.poker.solver.solving import solve
from troef.poker.solver.surveying import solve_flops

__all__ = [
    "Decision",
    "FlopReport",
    "FlopResult",
    "PreflopPlan",
    "Sizes",
    "Solution",
    "action_colors",
    "hand_class_of",
    "read_fixed",
    "read_table",
    "seat_names",
    "solve",
    "solve_flops",
    "turn_named",
]
