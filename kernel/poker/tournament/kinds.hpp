// The 169 kinds of hold'em hand, numbered as the grid is read: aces first, and suited above the diagonal.
#pragma once

#include <vector>

#include "poker/hands/evaluator.hpp"

namespace troef::poker {

constexpr int kKinds = kRanks * kRanks;

struct Kind {
  int pair;                  // the pair_number of its ranks
  std::vector<Cards> holes;  // its 4, 6 or 12 combinations
};

inline std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds(kKinds);
  for (int high = 0; high < kCards; ++high)
    for (int low = 0; low < high; ++low) {
      const int upper = kAce - high / 4, lower = kAce - low / 4;
      Kind& kind = kinds[high % 4 == low % 4 ? upper * kRanks + lower : lower * kRanks + upper];
      kind.pair = pair_number(low / 4, high / 4);
      kind.holes.push_back(card_at(high) | card_at(low));
    }
  return kinds;
}

}  // namespace troef::poker
