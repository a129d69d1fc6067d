// A counting system as a player uses it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "blackjack/game.hpp"

namespace troef::blackjack {

// Tags and running counts are whole numbers of parts, so that halves, thirds and decimals add up exactly.
constexpr int64_t kPartsOfPoint = 3'000'000;
constexpr int64_t kHighestTag = 1000, kHighestIndex = 1'000'000;
constexpr int kDeck = 52;

struct Count {
  std::array<int64_t, kCards> tags;
  int64_t start;
  // By the number of unseen cards: how many the player takes them to be. The count is the running count for
  // each deck of those, rounded down.
  std::vector<int> estimates;

  bool reaches(int index, int64_t running, size_t unseen) const {
    return running * kDeck >= index * kPartsOfPoint * estimates[unseen];
  }

  // No count before a round is further from 0 than this, whatever the order of the shoe.
  int64_t bound(const Counts& shoe) const {
    int64_t largest = 0, last = start;
    for (int card = 0; card < kCards; ++card) {
      largest = std::max(largest, std::abs(tags[card]));
      last += shoe[card] * tags[card];
    }
    int64_t highest = 0;
    for (size_t unseen = 1; unseen < estimates.size(); ++unseen) {
      highest = std::max(highest, (std::abs(last) + int64_t(unseen) * largest) * kDeck / estimates[unseen]);
    }
    return highest / kPartsOfPoint + 1;
  }
};

// Gives the count plus an offset that keeps it positive, without a division.
class ShiftedCount {
 public:
  ShiftedCount(const Count& count, int64_t offset) {
    for (const int cards : count.estimates) {
      // Counts lie `step` apart. Half of that is more than any rounding error, so the floor is exact.
      const double step = 1 / double(kPartsOfPoint * cards);
      lines_.push_back({kDeck * step, double(offset) + step / 2});
    }
  }

  int64_t operator()(int64_t running, size_t unseen) const {
    return int64_t(double(running) * lines_[unseen].slope + lines_[unseen].base);
  }

 private:
  struct Line {
    double slope, base;
  };
  std::vector<Line> lines_;
};

}  // namespace troef::blackjack
