// Plays rounds by a chart and counts how they end.
#pragma once

#include <vector>

#include "blackjack/round.hpp"

namespace troef::blackjack {

constexpr int kMostDecks = 8;

// The running count is never larger than the number of cards left, so a true count is within ±52.
constexpr int kHighestCount = 52;

// The number of rounds, by kHighestCount plus the Hi-Lo true count before the deal, and by outcome.
using Tally = std::vector<std::array<int64_t, kOutcomes>>;

// A round starts while fewer than `cut` cards have been dealt; after that the shoe is shuffled.
Tally simulate(const Game& game, int decks, int cut, int64_t rounds, uint64_t seed);

}  // namespace troef::blackjack
