"""Counterfactual regret minimization for two players who each hold two cards. Nothing here knows poker."""
