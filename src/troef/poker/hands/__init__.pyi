from .best_five import Hand as Hand
from .best_five import LowHand as LowHand
from .best_five import best_hand as best_hand
from .evaluator import evaluator as evaluator
from .evaluator import strength as strength
from .evaluator import strengths as strengths
from .winners import Showdown as Showdown
from .winners import showdown as showdown
