// Deals one holding to each seat, no card twice. Unknown cards are left to the caller.
#pragma once

#include "poker/sampled/wide_dealer.hpp"
#include "poker/spot/prices.hpp"

namespace troef::poker {

// Deals at random, each deal as likely as the product of its weights.
class Dealer {
 public:
  explicit Dealer(const Spot& spot);

  // The work of a deal, in holdings drawn.
  double cost() const { return cost_ + wide_.cost(); }

  // Returns how much the deal counts: always 1, unless the ranges rarely fit together or are wide.
  double deal(Random& random, Holes& holes) const {
    return wide_.empty() ? deal_listed(random, holes) : deal_with_wide(random, holes);
  }

 private:
  // Walker's alias method: a column is picked evenly, and then one of its two holdings.
  struct Column {
    Cards holdings[2];
    uint32_t threshold;
  };
  struct Wheel {
    int player;
    std::vector<Column> columns;
  };

  static std::vector<Column> alias_columns(const Holdings& holdings);

  void prepare_listed(const Spot& spot);
  Mask used_by_listed(const Holes& holes) const;
  double deal_with_wide(Random& random, Holes& holes) const;

  double deal_listed(Random& random, Holes& holes) const {
    if (!tilted_.empty()) return deal_in_turn(random, holes);
    while (!try_deal(random, holes)) continue;
    return 1;
  }

  // Draws for all seats before it looks for a clash, because a branch costs more than the draws saved.
  bool try_deal(Random& random, Holes& holes) const {
    Cards used = 0, clash = 0;
    for (const Wheel& wheel : wheels_) {
      const uint64_t bits = random.next();
      const Column& column = wheel.columns[(bits >> 32) * wheel.columns.size() >> 32];
      const Cards cards = column.holdings[uint32_t(bits) > column.threshold];
      holes[wheel.player] = cards;
      clash |= used & cards;
      used |= cards;
    }
    return !clash;
  }

  double deal_in_turn(Random& random, Holes& holes) const;

  std::vector<Wheel> wheels_;     // for the seats that have a choice
  std::vector<Holdings> tilted_;  // the same seats, if they are dealt in turn
  Prices prices_{};
  double cost_ = 0;
  Cards out_;
  WideDealer wide_;
};

}  // namespace troef::poker
