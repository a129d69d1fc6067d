// Estimates hold'em odds before the flop, in rounds in which many deals share their boards.
//
// Deals and boards are drawn apart, and each pair without a common card is a showdown. That is fair, since
// every deal leaves as many boards. A round is one sample, which counts by its number of showdowns.
#pragma once

#include "poker/sampled/sampler.hpp"

namespace troef::poker {

constexpr int kCrossedDeals = 32, kMostCrossedBoards = 70;  // in a round

// The part of a round's pairs that are showdowns, or 0 if the spot cannot be sampled in this way.
double crossed_share(const Sampler& sampler);

Tally cross(const Sampler& sampler, int64_t rounds, int boards, uint64_t seed);

}  // namespace troef::poker
