// Exact odds, by counting classes of boards and not the boards themselves.
//
// Without flushes only ranks matter. So all deals with the same ranks in each hand (a pattern) share one
// pass over the multisets of ranks that can come. At most one suit can have three cards on the board, so
// flushes are a correction that adds up suit by suit, and deals share those too (a term).
//
// docs/counting-odds.md has the glossary, and works through one small spot.
#pragma once

#include <optional>

#include "poker/exact/cost.hpp"
#include "poker/exact/heads_up_counter.hpp"
#include "poker/exact/river.hpp"

namespace troef::poker {

class Counter {
 public:
  // The spot must be one that can be dealt.
  explicit Counter(const Spot& question);

  Work work() const;

  // One of `pieces` parts of the whole, which are of about equal work.
  Tally count(uint64_t piece, uint64_t pieces, Breakdowns asked) const;

  const Spot& spot;
  std::vector<Groups> groups;  // by player
  double patterns = 1;
  // At most one of these, if the totals are quicker that way.
  std::optional<River> river;
  std::optional<StrengthRows> strength_rows;
};

}  // namespace troef::poker
