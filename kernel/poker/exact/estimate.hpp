// How large a spot is, without going through it.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

// About how many deals there are.
double estimate_deals(const Spot& spot);

}  // namespace troef::poker
