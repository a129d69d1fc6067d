#include "poker/sampled/dealer.hpp"

#include <cmath>
#include <numeric>

namespace troef::poker {

Dealer::Dealer(const Spot& spot) {
  Lists lists;
  for (int player = 0; player < spot.players; ++player) {
    const Holdings& holdings = spot.seats[player].holdings;
    if (holdings.size() < 2) continue;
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
