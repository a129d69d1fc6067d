// Who wins each of many showdowns, and what that is worth.
#pragma once

#include <algorithm>

#include "poker/spot/tally.hpp"

namespace troef::poker {

constexpr int kPotLanes = 16;  // the players, rounded up to a vector

// Each player's part of half a pot, for every set of winners.
struct HalfPots {
  static const HalfPots& get() {
    static const HalfPots pots;
    return pots;
  }

  HalfPots() {
    for (Players winners = 1; winners < 1 << kMostPlayers; ++winners)
      for_each_bit(winners,
                   [&](int player) { parts[winners][player] = uint16_t(kPotParts / count_bits(winners)); });
  }

  alignas(32) uint16_t parts[1 << kMostPlayers][kPotLanes] = {};
};

// Something of each showdown.
template <int kMost>
struct alignas(32) Showings {
  Strength of[(kMost + kPotLanes - 1) / kPotLanes * kPotLanes] = {};
};

// The players who are best in each showdown. A strength of 0 never wins.
template <int kMost>
void find_winners(const Showings<kMost>* rows, int players, int showdowns, Showings<kMost>& winners) {
  for (int first = 0; first < showdowns; first += kPotLanes) {
    int16_t best[kPotLanes], found[kPotLanes] = {};
    std::fill_n(best, kPotLanes, 1);
    for (int player = 0; player < players; ++player) {
      TROEF_AS_VECTOR
      for (int lane = 0; lane < kPotLanes; ++lane)
        best[lane] = std::max(best[lane], int16_t(rows[player].of[first + lane]));
    }
    for (int player = 0; player < players; ++player) {
      TROEF_AS_VECTOR
      for (int lane = 0; lane < kPotLanes; ++lane)
        found[lane] |= -(int16_t(rows[player].of[first + lane]) == best[lane]) & int16_t(1 << player);
    }
    std::copy_n(found, kPotLanes, winners.of + first);
  }
}

}  // namespace troef::poker
