"""One betting tree for any number of players: its sizes, its lines, and what its ends pay."""

from troef.poker.tree.builder import Start, Tree
from troef.poker.tree.lines import AnyLine, Line, action_number
from troef.poker.tree.nodes import CHANCE, DECISION, FLOP, HOLDEM, TERMINAL, Move, Node
from troef.poker.tree.payoffs import Payoffs
from troef.poker.tree.postflop import postflop_tree
from troef.poker.tree.sizes import Sizes
from troef.poker.tree.storage import tree_from_dict, tree_to_dict
from troef.poker.tree.streets import NAMED_TREES, STREETS, AnySizes, read_sizes, sizes_by_street

__all__ = [
    "CHANCE",
    "DECISION",
    "FLOP",
    "HOLDEM",
    "NAMED_TREES",
    "STREETS",
    "TERMINAL",
    "AnyLine",
    "AnySizes",
    "Line",
    "Move",
    "Node",
    "Payoffs",
    "Sizes",
    "Start",
    "Tree",
    "action_number",
    "postflop_tree",
    "read_sizes",
    "sizes_by_street",
    "tree_from_dict",
    "tree_to_dict",
]
