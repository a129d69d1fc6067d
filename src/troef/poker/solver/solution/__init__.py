"""What solutions before and after the flop have in common: a decision, its picture and its reports."""
