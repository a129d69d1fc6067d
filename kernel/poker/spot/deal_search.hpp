// Looks for one deal: a holding for each seat, no card twice.
#pragma once

#include <optional>

#include "poker/spot/spot.hpp"

namespace troef::poker {

// There is no answer if a long search finds neither a deal nor a proof that none exists.
std::optional<bool> can_be_dealt(const Spot& spot);

}  // namespace troef::poker
