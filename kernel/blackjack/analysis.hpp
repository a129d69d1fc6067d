// The exact value of each action, by dynamic programming over the player's hands.
#pragma once

#include <optional>
#include <vector>

#include "blackjack/dealer.hpp"

namespace troef::blackjack {

// The expected gains of standing, hitting, doubling and splitting. A 21 or a Charlie has only the first, at
// even money, and only a pair has the last; the others are 0.
using Values = std::array<double, 4>;

// The values of these hands (places in `all_hands`), each of which must be in the shoe.
// Nothing if the cards could run out.
std::optional<std::vector<Values>> analyze(const Situation& situation, const std::vector<int>& places);

}  // namespace troef::blackjack
