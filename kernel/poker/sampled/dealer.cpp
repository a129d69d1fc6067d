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
  for (const Wheel& wheel : wheels_) used |= holes[wheel.player];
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
    wheels_.push_back({player, alias_columns(holdings)});
    lists.push_back(holdings);
  }

  constexpr int kTries = 4000, kFewestFits = 20;
  Random random(0);
  Holes holes;
  int fits = 0;
  for (int i = 0; i < kTries; ++i) fits += try_deal(random, holes);
  if (fits >= kFewestFits) {
    cost_ = double(wheels_.size()) * kTries / fits;
    return;
  }
  prices_ = market_prices(lists, 2000);
  for (const Holdings& holdings : lists) {
    tilted_.push_back(tilt(holdings, prices_));
    cost_ += double(holdings.size());
  }
}

std::vector<Dealer::Column> Dealer::alias_columns(const Holdings& holdings) {
  double total = 0;
  for (const Holding& holding : holdings) total += holding.weight;
  std::vector<Column> columns;
  std::vector<double> height;
  std::vector<size_t> low, high;
  for (const Holding& holding : holdings) {
    height.push_back(holding.weight * double(holdings.size()) / total);
    (height.back() < 1 ? low : high).push_back(columns.size());
    columns.push_back({{holding.cards, holding.cards}, UINT32_MAX});
  }
  while (!low.empty() && !high.empty()) {
    const size_t filled = low.back(), donor = high.back();
    low.pop_back();
    columns[filled].holdings[1] = holdings[donor].cards;
    columns[filled].threshold = uint32_t(std::max(height[filled], 0.0) * 0x1p32);
    height[donor] -= 1 - height[filled];
    if (height[donor] < 1) {
      high.pop_back();
      low.push_back(donor);
    }
  }
  return columns;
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
    Cards& hole = holes[wheels_[order[turn]].player];
    weight *= draw_open(tilted_[order[turn]], used, random, hole);
    if (weight == 0) return 0;
    used |= hole;
  }
  return weight * std::exp(-price_of(~used, prices_));
}

}  // namespace troef::poker
