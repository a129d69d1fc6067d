// The 169 hand classes of hold'em, numbered as the grid is read: aces first, and suited above the diagonal.
#pragma once

#include <vector>

#include "poker/hands/evaluator.hpp"

namespace troef::poker {

constexpr int kHandClasses = kRanks * kRanks;

struct HandClass {
  int pair;                  // the pair_number of its ranks
  std::vector<Cards> holes;  // its 4, 6 or 12 combinations
};

inline std::vector<HandClass> all_hand_classes() {
  std::vector<HandClass> classes(kHandClasses);
  for (int high = 0; high < kCards; ++high)
    for (int low = 0; low < high; ++low) {
      const int upper = kAce - high / 4, lower = kAce - low / 4;
      HandClass& hand = classes[high % 4 == low % 4 ? upper * kRanks + lower : lower * kRanks + upper];
      hand.pair = pair_number(low / 4, high / 4);
      hand.holes.push_back(card_at(high) | card_at(low));
    }
  return classes;
}

}  // namespace troef::poker
