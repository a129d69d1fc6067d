// The dealer's side of the analysis: what it is worth to stand.
//
// Under the peek rule a dealer blackjack ends the round before the player acts, so the analysis counts it as
// a gain of 0 and leaves it to the caller. The hole card can then be treated as dealt last, since cards that
// nobody has seen may trade places. Losing the original bet only comes to the same.
#pragma once

#include <vector>

#include "blackjack/game.hpp"

namespace troef::blackjack {

// How many there are of each card. The average shoe at a count has fractions of cards.
using Amounts = std::array<double, kCards>;

// The cards that the player has not seen, and the dealer's card that is showing.
struct Situation {
  Amounts shoe;
  int up;
  Rules rules;

  // The hole card that makes a blackjack, or -1.
  int blackjack_card() const { return up == kAce ? kTen : up == kTen ? kAce : -1; }
};

// The expected gain of standing on each of these hands (places in `all_hands`), once it has left the shoe.
std::vector<double> stand_values(const Situation& situation, const std::vector<int>& places);

}  // namespace troef::blackjack
