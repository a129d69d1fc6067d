// What a player does in each spot. Python works it out from the chart and the index plays.
#pragma once

#include <vector>

#include "blackjack/game.hpp"

namespace troef::blackjack {

// In the order of Python's Action.
enum Action : uint8_t { kStands, kHits, kDoubles, kSplits, kSurrenders };

// The first answer holds below the first index, and each later one from its index up.
struct Choice {
  std::vector<int> indices;
  std::vector<uint8_t> answers;
};

// A row has a choice for each up card.
using Row = std::array<Choice, kCards>;

struct Page {
  std::array<Row, 21> hard, soft;  // by total
  std::array<Row, kCards> pairs;   // that may be split
};

struct Strategy {
  // For the first two cards, for two after a split, and then for three cards, four and so on. The last page
  // also serves all longer hands.
  std::vector<Page> pages;
  Choice insurance;  // 1 to insure

  int longest_hand() const { return int(pages.size()); }
  const Page& page(int cards, bool is_split) const { return pages[cards == 2 ? is_split : cards - 1]; }
};

struct Game {
  const Rules& rules;
  const Strategy& strategy;
};

}  // namespace troef::blackjack
