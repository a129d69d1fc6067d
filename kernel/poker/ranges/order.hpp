// Omaha hands from best to worst, for ranges such as 15%.
//
// A hand is worth what its best two cards are worth. So on each of a fixed sample of boards, every two cards
// get their share of the pot against some random hands, and a hand's score is the mean of its best share.
#pragma once

#include "poker/hands/evaluator.hpp"
#include "poker/spot/hand_set.hpp"

namespace troef::poker {

class HandOrder {
 public:
  HandOrder(const Evaluator& evaluator, int opponents);

  // The hands between two shares of all hands, the best being at 0. Those that differ by suit names only
  // stay together.
  HandSet band(double start, double end) const;

 private:
  struct Kind {
    Cards example;
    uint32_t won = 0, boards = 0;
  };

  void add_kinds(Cards hand, int suit, int cards_left, const std::vector<Ranks>& choices, size_t first);

  int size_;
  std::vector<Kind> kinds_;
};

}  // namespace troef::poker
