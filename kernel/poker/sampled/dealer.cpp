#include "poker/sampled/dealer.hpp"

#include <cmath>
#include <numeric>

namespace troef::poker {

Dealer::Dealer(const Spot& spot) : out_(spot.evaluator.deck & ~spot.free) {
  prepare_listed(spot);
  if (std::none_of(spot.seats.begin(), spot.seats.end(), WideDealer::deals_to)) return;
  constexpr int kTrials = 1000;
  Random random(0);
  Holes holes{};
  std::vector<Mask> used;
  for (int i = 0; i < kTrials; ++i)
    if (deal_listed(random, holes) > 0) used.push_back(used_by_listed(holes));
  wide_ = WideDealer(spot, std::move(used));
}

Mask Dealer::used_by_listed(const Holes& holes) const {
  Cards used = out_;
  for (int player : players_) used |= holes[player];
  return mask_of(used);
}

// Deals that do not count are drawn anew, so that a piece of work never rests on a few.
double Dealer::deal_with_wide(Random& random, Holes& holes) const {
  double weight = 0;
  while (weight == 0)
    if ((weight = deal_listed(random, holes)) > 0) weight *= wide_.deal(used_by_listed(holes), random, holes);
  return weight;
}

void Dealer::prepare_listed(const Spot& spot) {
  Lists lists;
  for (int player = 0; player < spot.players; ++player) {
    const Holdings& holdings = spot.seats[player].holdings;
    if (holdings.size() < 2 || WideDealer::deals_to(spot.seats[player])) continue;
    players_.push_back(player);
    are_even_ &= alias_tables_.emplace_back(holdings).is_even();
    lists.push_back(holdings);
  }

  constexpr double kCheapCost = 150, kFewestFits = 0.005, kMostTableWork = 2e8;
  constexpr int kMostContested = 16, kContestedAtOnce = 4;
  const auto cost_of = [&](const Trial& tried) {
    const double draw =
        contested_cards_ ? contested_cards_->cost() : double(lists.size()) / (are_even_ ? 2 : 1);
    return tried.fits < kFewestFits ? HUGE_VAL : draw / tried.fits;
  };
  Trial tried = trial();
  std::optional<ContestedCards> best;
  cost_ = cost_of(tried);
  for (Cards contested = 0;
       cost_ > kCheapCost && tried.fits < 0.5 && count_bits(contested) < kMostContested;) {
    for (int i = 0; i < kContestedAtOnce; ++i) {
      const auto most = std::max_element(tried.clashes.begin(), tried.clashes.end());
      contested |= Cards{1} << (most - tried.clashes.begin());
      *most = -1;
    }
    if (ContestedCards::work(lists, contested) > kMostTableWork) break;
    contested_cards_.emplace(lists, contested);
    if (const double cost = cost_of(tried = trial()); cost < cost_) cost_ = cost, best = contested_cards_;
    for_each_bit(contested, [&](int bit) { tried.clashes[bit] = -1; });
  }
  contested_cards_ = std::move(best);
  if (!std::isinf(cost_)) return;

  cost_ = 0;
  prices_ = market_prices(lists, 2000);
  for (const Holdings& holdings : lists) {
    tilted_.push_back(tilt(holdings, prices_));
    cost_ += double(holdings.size());
  }
}

Dealer::Trial Dealer::trial() const {
  constexpr int kMostTries = 4000, kEnoughFits = 100;
  Random random(0);
  Holes drawn;
  Trial result;
  int tries = 0, fits = 0;
  for (; tries < kMostTries && fits < kEnoughFits; ++tries) {
    const Cards clash = draw(random, drawn);
    fits += !clash;
    for_each_bit(clash, [&](int bit) { ++result.clashes[bit]; });
  }
  result.fits = double(fits) / tries;
  return result;
}

// Importance sampling: each seat draws from what is left, and the deal's weight undoes both that and the
// tilt. Prices and a random order keep the early seats from taking what the late ones need, which would
// leave likely deals unseen.
double Dealer::deal_in_turn(Random& random, Holes& holes) const {
  const int count = int(tilted_.size());
  std::array<int, kMostPlayers> order;
  std::iota(order.begin(), order.end(), 0);
  double weight = 1;
  Cards used = 0;
  for (int turn = 0; turn < count; ++turn) {
    std::swap(order[turn], order[turn + random.below(count - turn)]);
    Cards& hole = holes[players_[order[turn]]];
    weight *= draw_open(tilted_[order[turn]], used, random, hole);
    if (weight == 0) return 0;
    used |= hole;
  }
  return weight * std::exp(-price_of(~used, prices_));
}

}  // namespace troef::poker
