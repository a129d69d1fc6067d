#include "poker/sampled/dealer.hpp"

#include <cmath>
#include <numeric>
#include <unordered_set>

namespace troef::poker {
namespace {

using Lists = std::vector<Holdings>;
using Prices = std::array<double, 64>;  // by bit of Cards

double price_of(Cards cards, const Prices& prices) {
  double sum = 0;
  for_each_bit(cards, [&](int bit) { sum += prices[bit]; });
  return sum;
}

Lists unweighted(const Spot& spot) {
  Lists lists;
  for (const Seat& seat : spot.seats) {
    lists.push_back(seat.holdings);
    for (Holding& holding : lists.back()) holding.weight = 1;
  }
  return lists;
}

// Each weight times e^-price, scaled to add up to 1.
Holdings tilt(Holdings holdings, const Prices& prices) {
  double cheapest = HUGE_VAL, total = 0;
  for (const Holding& holding : holdings) cheapest = std::min(cheapest, price_of(holding.cards, prices));
  for (Holding& holding : holdings)
    total += holding.weight *= std::exp(cheapest - price_of(holding.cards, prices));
  for (Holding& holding : holdings) holding.weight /= total;
  return holdings;
}

// Raises the price of each card until the seats, drawing on their own, want it once on average.
Prices market_prices(const Lists& lists, int rounds) {
  const double step = 1.0 / kMostHoleCards;
  Prices prices{};
  for (double change = 1; rounds > 0 && change > 0.02 * step; --rounds) {
    Prices demand{};
    for (const Holdings& holdings : lists)
      for (const Holding& holding : tilt(holdings, prices))
        for_each_bit(holding.cards, [&](int bit) { demand[bit] += holding.weight; });
    change = 0;
    for (int bit = 0; bit < 64; ++bit) {
      const double price = std::max(0.0, prices[bit] + step * std::log(std::max(demand[bit], 1e-3)));
      change = std::max(change, std::abs(price - prices[bit]));
      prices[bit] = price;
    }
  }
  return prices;
}

// Draws among the holdings that are still open, and returns their total weight.
double draw_open(const Holdings& holdings, Cards used, Random& random, Cards& drawn) {
  double open = 0;
  for (const Holding& holding : holdings) open += holding.weight * !(holding.cards & used);
  const double goal = open * double(random.next() >> 11) * 0x1p-53;
  double passed = 0;
  for (const Holding& holding : holdings)
    if ((passed += holding.weight * !(holding.cards & used)) > goal) {
      drawn = holding.cards;
      return open;
    }
  return 0;
}

bool first_fit(const Spot& spot) {
  Cards used = 0;
  for (const Seat& seat : spot.seats) {
    const auto open = std::find_if(seat.holdings.begin(), seat.holdings.end(),
                                   [&](const Holding& holding) { return !(holding.cards & used); });
    if (open == seat.holdings.end()) return false;
    used |= open->cards;
  }
  return true;
}

// Backtracking, the seat with the fewest choices first. Prices give it short proofs: five players who each
// need an ace must pay more than all the cards cost.
class Search {
 public:
  explicit Search(Lists lists) : lists_(std::move(lists)), prices_(market_prices(lists_, 200)) {
    for (Holdings& holdings : lists_) {
      for (Holding& holding : holdings) holding.weight = price_of(holding.cards, prices_);
      std::sort(holdings.begin(), holdings.end(), [](auto& a, auto& b) { return a.weight < b.weight; });
    }
  }

  std::optional<bool> run() {
    if (completes((1u << lists_.size()) - 1, 0)) return true;
    return budget_ > 0 ? std::optional(false) : std::nullopt;
  }

 private:
  bool completes(Players waiting, Cards used) {
    if (!waiting) return true;
    // The players fit in the three spare bits of each suit.
    const uint64_t state = used | (uint64_t{waiting} & 7) << 13 | (uint64_t{waiting} >> 3 & 7) << 29 |
                           (uint64_t{waiting} >> 6 & 7) << 45 | (uint64_t{waiting} >> 9) << 61;
    if (budget_ <= 0 || !seen_.insert(state).second) return false;

    int tightest = 0, fewest = INT32_MAX, cards_needed = 0;
    double least_spent = 0;
    Cards wanted = 0;
    for (Players left = waiting; left; left &= left - 1) {
      const Holdings& holdings = lists_[lowest_bit(left)];
      budget_ -= int64_t(holdings.size()) + kStateCost;
      int open = 0;
      for (const Holding& holding : holdings) {
        if (holding.cards & used) continue;
        if (open++ == 0) least_spent += holding.weight;
        wanted |= holding.cards;
      }
      if (open == 0) return false;
      cards_needed += count_bits(holdings[0].cards);
      if (open < fewest) fewest = open, tightest = lowest_bit(left);
    }
    if (cards_needed > count_bits(wanted) || least_spent > price_of(wanted, prices_) + 1e-6) return false;
    return std::any_of(lists_[tightest].begin(), lists_[tightest].end(), [&](const Holding& holding) {
      return !(holding.cards & used) && completes(waiting ^ 1 << tightest, used | holding.cards);
    });
  }

  static constexpr int kStateCost = 100;

  Lists lists_;  // with prices for weights, the cheapest first
  Prices prices_;
  std::unordered_set<uint64_t> seen_;
  int64_t budget_ = 200'000'000;  // holdings to look at
};

}  // namespace

std::optional<bool> can_be_dealt(const Spot& spot) {
  if (first_fit(spot)) return true;
  for (const Seat& seat : spot.seats)
    if (seat.holdings.empty()) return false;
  return Search(unweighted(spot)).run();
}

double estimate_deals(const Spot& spot) {
  double listed = 1, unknown = 1;
  int cards_left = count_bits(spot.evaluator.deck & ~spot.board & ~spot.dead);
  for (const Seat& seat : spot.seats) {
    listed *= double(seat.holdings.size());
    cards_left -= spot.evaluator.game.hole_cards - seat.unknown;
  }
  for (const Seat& seat : spot.seats) {
    unknown *= double(choose(cards_left, seat.unknown));
    cards_left -= seat.unknown;
  }
  if (listed * unknown < 1e7) return listed * unknown;  // too few to be worth a closer look

  // Knuth's estimate of a tree: the mean product of the choices met on a random way down.
  constexpr int kWalks = 100;
  const Lists lists = unweighted(spot);
  Random random(0);
  double sum = 0;
  for (int walk = 0; walk < kWalks; ++walk) {
    double product = 1;
    Cards used = 0, drawn = 0;
    for (const Holdings& holdings : lists) {
      product *= draw_open(holdings, used, random, drawn);
      used |= drawn;
    }
    sum += product;
  }
  return (sum > 0 ? sum / kWalks : listed) * unknown;
}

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
