"""Ranges of four, five and six cards, in the notation of ProPokerTools."""
