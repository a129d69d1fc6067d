from .drill import DrillHand as DrillHand
from .drill import deal_hand as deal_hand
