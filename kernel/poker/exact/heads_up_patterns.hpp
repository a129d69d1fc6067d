// Goes through the patterns of two players with a HeadsUpCounter.
#pragma once

#include "poker/exact/heads_up_counter.hpp"
#include "poker/exact/rank_groups.hpp"
#include "poker/spot/tally.hpp"

namespace troef::poker {

// Every `step`-th pattern, from `first` on.
Tally count_heads_up(const Spot& spot, const std::vector<Groups>& groups, const StrengthRows& rows,
                     uint64_t first, uint64_t step);

}  // namespace troef::poker
