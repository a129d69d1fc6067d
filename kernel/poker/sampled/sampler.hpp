// Estimates odds from random deals, with several boards to a deal.
#pragma once

#include "poker/sampled/board_grid.hpp"
#include "poker/sampled/dealer.hpp"
#include "poker/spot/tally.hpp"

namespace troef::poker {

class Sampler {
 public:
  // The spot must be one that can be dealt.
  explicit Sampler(const Spot& question) : spot(question), dealer(spot), spare(count_spare_cards()) {}

  // So many boards of one deal share no card.
  int columns() const { return spot.to_come ? std::min(spare / spot.to_come, kMostColumns) : 1; }
  int most_boards() const { return spot.to_come > 1 ? columns() * columns() : columns(); }

  Tally sample(int64_t deals, int boards, uint64_t seed, Breakdowns asked) const;

  const Spot& spot;
  const Dealer dealer;
  const int spare;  // cards left after a deal

 private:
  int count_spare_cards() const {
    return count_bits(spot.evaluator.deck & ~spot.board & ~spot.dead) -
           spot.players * spot.evaluator.game.hole_cards;
  }
};

}  // namespace troef::poker
