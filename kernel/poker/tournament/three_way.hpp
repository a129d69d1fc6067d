// Samples how each kind of hand finishes against two ranges.
#pragma once

#include "poker/tournament/kinds.hpp"

namespace troef::poker {

// An order is three digits in base three, each 0 for a loss, 1 for a tie and 2 for a win: the hand against
// the first range, the hand against the second, and the first against the second.
constexpr int kOrders = 27;

using KindWeights = std::array<double, kKinds>;

// [kind][order]. One deal of the ranges and the board serves every kind, by a combination that it leaves.
std::vector<double> sample_orders(const Evaluator& evaluator, const KindWeights& first,
                                  const KindWeights& second, int deals, uint64_t seed);

}  // namespace troef::poker
