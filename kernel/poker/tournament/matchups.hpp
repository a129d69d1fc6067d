// Every kind of hand against every other before the flop, exactly.
#pragma once

#include "poker/tournament/kinds.hpp"

namespace troef::poker {

// Each is [first kind][second kind], for one combination of the first against all of the second.
struct Matchups {
  std::vector<double> deals = std::vector<double>(kKinds * kKinds);  // the combinations that it leaves
  std::vector<double> wins = deals, ties = deals;                    // the sum of its chances against those
};

Matchups count_matchups(const Evaluator& evaluator);

}  // namespace troef::poker
