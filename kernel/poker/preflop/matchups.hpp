// Every hand class against every other before the flop, exactly.
#pragma once

#include "poker/preflop/hand_classes.hpp"

namespace troef::poker {

// Each is [first class][second class], for one combination of the first against all of the second.
struct Matchups {
  std::vector<double> deals =
      std::vector<double>(kHandClasses * kHandClasses);  // the combinations that it leaves
  std::vector<double> wins = deals, ties = deals;        // the sum of its chances against those
};

Matchups count_matchups(const Evaluator& evaluator);

}  // namespace troef::poker
