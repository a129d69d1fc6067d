// Estimates hold'em odds before the flop, in rounds in which many deals share their boards.
//
// A round draws some deals and, independently, some boards. Each deal is shown down on every board with which
// it shares no card. That has no bias, since every deal leaves the same number of possible boards. A round is
// one sample, weighted by its number of showdowns.
#pragma once

#include "poker/sampled/sampler.hpp"

namespace troef::poker {

constexpr int kMostCrossedBoards = 100;  // in a round

class SharedBoardSampler {
 public:
  explicit SharedBoardSampler(const Sampler& sampler);

  // It needs a share above 0.
  Tally sample(int64_t rounds, int boards, uint64_t seed) const;

  double share = 0;             // the chance that a board fits a deal; 0 if the spot cannot be sampled so
  double tries = 0, deals = 0;  // in a round, by a short trial

 private:
  const Spot& spot_;
};

}  // namespace troef::poker
