// Plays rounds by a strategy and counts how they end.
#pragma once

#include <map>

#include "blackjack/count.hpp"
#include "blackjack/round.hpp"

namespace troef::blackjack {

constexpr int kMostDecks = 8, kMostOthers = 6;

struct Table {
  Rules rules;
  int decks;
  int cut;  // a round starts while fewer cards than this have been dealt; after that the shoe is shuffled
  Count count;
  Strategy counter;
  int others;  // who play before the counter
  Strategy basic;
  // The counter watches each shoe until the count reaches `enter`, and again once it is below `leave`.
  int64_t enter, leave;
};

// The number of the counter's rounds, by the count before the deal and by outcome. Rounds that were only
// watched follow those that were played, with the outcome that they would have had.
using Tally = std::map<int64_t, std::array<int64_t, 2 * kOutcomes>>;

Tally simulate(const Table& table, int64_t rounds, uint64_t seed);

}  // namespace troef::blackjack
