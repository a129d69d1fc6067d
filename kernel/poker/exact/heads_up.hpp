// Goes through the patterns of two players with a Duel.
#pragma once

#include "poker/exact/duel.hpp"
#include "poker/exact/groups.hpp"
#include "poker/spot/tally.hpp"

namespace troef::poker {

// Every `step`-th pattern, from `first` on.
Tally count_heads_up(const Spot& spot, const std::vector<Groups>& groups, const DuelRows& rows,
                     uint64_t first, uint64_t step);

}  // namespace troef::poker
