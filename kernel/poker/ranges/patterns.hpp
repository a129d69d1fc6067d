// The hands that fit patterns such as "an ace, a heart, and any cards besides".
#pragma once

#include "poker/spot/hand_set.hpp"

namespace troef::poker {

// For each of some cards of a hand, the cards that it may be.
using CardChoices = std::vector<Mask>;

// The hands that fit any of the patterns. Takes its steps from `budget`, and gives up once that is below 0.
HandSet hands_fitting(const std::vector<CardChoices>& patterns, int size, int64_t& budget);

}  // namespace troef::poker
