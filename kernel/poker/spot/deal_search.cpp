#include "poker/spot/deal_search.hpp"

#include <unordered_set>

#include "poker/spot/card_prices.hpp"

namespace troef::poker {
namespace {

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

// Some of the hands that the free cards allow, and none only if there are none.
Holdings some_hands(const Layers& layers, Cards free, Random& random) {
  constexpr size_t kWanted = 2000;
  Holdings found;
  const auto offer = [&](Mask hand) {
    if (found.size() < kWanted && !(cards_of(hand) & ~free)) found.push_back({cards_of(hand), 1});
  };
  for (size_t i = 0; i < 10 * kWanted && found.size() < kWanted; ++i) {
    const Layer& layer = layers[i % layers.size()];
    offer(layer.nth(random.below(layer.count)));
  }
  for (const Layer& layer : layers)
    if (found.empty()) layer.hands.for_each(offer);
  return found;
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
  if (spot.unlisted() == 0 && first_fit(spot)) return true;
  Lists lists = unweighted(spot);
  Random random(0);
  for (int player = 0; player < spot.players; ++player) {
    if (spot.seats[player].is_unlisted())
      lists[player] = some_hands(*spot.seats[player].layers, spot.free, random);
    if (lists[player].empty()) return false;
  }
  // That some of the hands do not fit together proves nothing.
  const std::optional<bool> verdict = Search(std::move(lists)).run();
  return spot.unlisted() > 0 && verdict != true ? std::nullopt : verdict;
}

}  // namespace troef::poker
