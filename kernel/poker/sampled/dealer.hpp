// Deals one holding to each seat, no card twice. Unknown cards are left to the caller.
#pragma once

#include <optional>

#include "poker/sampled/contested_cards.hpp"
#include "poker/sampled/wide_dealer.hpp"
#include "poker/spot/card_prices.hpp"

namespace troef::poker {

// Deals at random, each deal as likely as the product of its weights. It takes the first way that works:
//
// 1. Every seat draws on its own, and a deal with a clash is thrown away.
// 2. The same, but the cards that clash most are shared out by a ContestedCards.
// 3. The seats draw in turn, and each deal is weighed to make up for that.
class Dealer {
 public:
  explicit Dealer(const Spot& spot);

  // The work of a deal, in weighted holdings drawn.
  double cost() const { return cost_ + wide_.cost(); }

  bool weighs_deals() const { return !tilted_.empty() || !wide_.empty(); }

  // Returns how much the deal counts.
  double deal(Random& random, Holes& holes) const {
    return wide_.empty() ? deal_listed(random, holes) : deal_with_wide(random, holes);
  }

 private:
  struct Trial {
    double fits = 0;                // the share of draws without a clash
    std::array<int, 64> clashes{};  // by bit of Cards
  };

  void prepare_listed(const Spot& spot);
  Trial trial() const;
  Mask used_by_listed(const Holes& holes) const;
  double deal_with_wide(Random& random, Holes& holes) const;
  double deal_in_turn(Random& random, Holes& holes) const;

  double deal_listed(Random& random, Holes& holes) const {
    if (!tilted_.empty()) return deal_in_turn(random, holes);
    Holes drawn;
    Random nearby = random;  // which can stay in registers
    while (draw(nearby, drawn)) continue;
    random = nearby;
    for (size_t seat = 0; seat < players_.size(); ++seat) holes[players_[seat]] = drawn[seat];
    return 1;
  }

  // Returns the cards that clash. It draws for all seats first, because a branch costs more than it saves.
  Cards draw(Random& random, Holes& drawn) const {
    Cards used = 0, clash = 0;
    const auto take = [&](Cards cards) { clash |= used & cards, used |= cards; };
    if (contested_cards_) {
      contested_cards_->draw(random.next(), drawn);
      std::for_each_n(drawn.begin(), alias_tables_.size(), take);
    } else if (are_even_) {
      const size_t seats = alias_tables_.size();
      for (size_t seat = 0; seat < seats; seat += 2) {
        const uint64_t bits = random.next();
        take(drawn[seat] = alias_tables_[seat].draw_evenly(uint32_t(bits >> 32)));
        if (seat + 1 < seats) take(drawn[seat + 1] = alias_tables_[seat + 1].draw_evenly(uint32_t(bits)));
      }
    } else {
      Cards* next = drawn.data();
      for (const AliasTable& table : alias_tables_) take(*next++ = table.draw(random));
    }
    return clash;
  }

  std::vector<int> players_;              // those who have a choice from a list
  std::vector<AliasTable> alias_tables_;  // for the same
  bool are_even_ = true;
  std::optional<ContestedCards> contested_cards_;
  Lists tilted_;  // if they are dealt in turn
  Prices prices_{};
  double cost_ = 0;
  Cards out_;
  WideDealer wide_;
};

}  // namespace troef::poker
