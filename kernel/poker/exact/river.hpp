// Counts a full board, for players who hold two cards.
//
// The widest range is sorted by strength, and kept as one bit for each holding. A deal to the other seats
// clears the bits that it blocks, and the best hand of that deal cuts the rest in three: weaker, equal and
// stronger. Bits are counted and nothing is subtracted, so the smallest weight is as safe as any.
#pragma once

#include <optional>

#include "poker/exact/rank_groups.hpp"
#include "poker/spot/tally.hpp"

namespace troef::poker {

class River {
 public:
  // Nothing if this is no such spot, or if the general count suits it better.
  static std::optional<River> of(const Spot& spot, const std::vector<Groups>& groups);

  // The words of bits to look at, with each deal counted as a few more.
  double work() const;

  Tally count(uint64_t piece, uint64_t pieces) const;

 private:
  struct Hand {
    Cards cards;
    double weight;
    Strength strength;
  };
  struct Range {
    int player;
    std::vector<Hand> hands;
  };
  class Run;

  std::vector<Range> openers_;  // the widest first
  std::vector<Range> layers_;   // the last seat's hands by weight, each with the weakest first
};

}  // namespace troef::poker
