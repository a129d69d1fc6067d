// Samples how each hand class finishes against two ranges.
#pragma once

#include "poker/preflop/hand_classes.hpp"

namespace troef::poker {

// An order is three digits in base three, each 0 for a loss, 1 for a tie and 2 for a win: the hand against
// the first range, the hand against the second, and the first against the second.
constexpr int kOrders = 27;

using ClassWeights = std::array<double, kHandClasses>;

// [class][order]. One deal of the ranges and the board serves every class, by a combination that it leaves.
std::vector<double> sample_orders(const Evaluator& evaluator, const ClassWeights& first,
                                  const ClassWeights& second, int deals, uint64_t seed);

}  // namespace troef::poker
