#include "poker/sampled/wide_dealer.hpp"

#include <cmath>

namespace troef::poker {
namespace {

constexpr size_t kLongestList = 2000, kMostLayers = 8, kFewestFits = 4;
constexpr int kMostTries = 512;
constexpr double kWantedHits = 3;
constexpr double kStockCost = 20, kRangeCost = 60;  // of a try, in holdings drawn from a list

uint32_t hands_in(const Seat& seat) {
  uint32_t count = 0;
  for (const Layer& layer : *seat.layers) count += layer.count;
  return count;
}

// Unlike Random::below, even for bounds of many millions.
uint32_t evenly_below(uint32_t bound, Random& random) { return uint32_t(random.next() % bound); }

}  // namespace

bool WideDealer::deals_to(const Seat& seat) {
  return seat.is_unlisted() ||
         (seat.layers && seat.holdings.size() > kLongestList && seat.layers->size() <= kMostLayers);
}

WideDealer::WideDealer(const Spot& spot, std::vector<Mask> used) {
  for (int player = 0; player < spot.players; ++player)
    if (deals_to(spot.seats[player])) turns_.push_back({player, {}});
  // The narrowest first, while the cards that it needs are still there.
  std::stable_sort(turns_.begin(), turns_.end(), [&](const Turn& a, const Turn& b) {
    return hands_in(spot.seats[a.player]) < hands_in(spot.seats[b.player]);
  });
  Random random(0);
  double work = 0;
  for (Turn& turn : turns_) {
    if (used.size() < kFewestFits) break;
    for (const Layer& layer : *spot.seats[turn.player].layers) {
      const Tries& tries = turn.tries.emplace_back(best_tries(layer, used, random));
      work += double(used.size()) * tries.count * (tries.from_stock ? kStockCost : kRangeCost);
    }
    std::vector<Mask> fits;
    double total = 0;
    for (const Mask cards : used) {
      Mask hand = 0;
      total += turn.draw(cards, random, hand);
      if (hand) fits.push_back(cards | hand);
    }
    turn.scale = double(fits.size()) / total;
    used = std::move(fits);
  }
  cost_ = used.size() < kFewestFits ? HUGE_VAL : work / double(used.size());
}

WideDealer::Tries WideDealer::best_tries(const Layer& layer, const std::vector<Mask>& used, Random& random) {
  constexpr int kProbes = 8;
  double stock_hits = 0, range_hits = 0;
  Mask hit;
  for (const Mask cards : used) {
    stock_hits += Tries{&layer, true, kProbes}.run(cards, random, hit);
    range_hits += Tries{&layer, false, kProbes}.run(cards, random, hit);
  }
  const bool from_stock = stock_hits / kStockCost > range_hits / kRangeCost;
  const double rate = std::max(from_stock ? stock_hits : range_hits, 1.0) / kProbes / double(used.size());
  return {&layer, from_stock, std::clamp(int(kWantedHits * (1 - rate) / rate), 1, kMostTries)};
}

int WideDealer::Tries::run(Mask used, Random& random, Mask& hit) const {
  int stock[kCards], left = 0, hits = 0;
  if (from_stock) for_each_bit(kWholeDeck & ~used, [&](int card) { stock[left++] = card; });
  for (int i = 0; i < count; ++i) {
    Mask hand = from_stock ? 0 : layer->nth(evenly_below(layer->count, random));
    for (int place = 0; from_stock && place < layer->hands.size; ++place) {
      std::swap(stock[place], stock[place + random.below(left - place)]);
      hand |= Mask{1} << stock[place];
    }
    if (from_stock ? layer->hands.has(HandSet::number_of(hand)) : !(hand & used)) hit = hand, ++hits;
  }
  return hits;
}

double WideDealer::Turn::draw(Mask used, Random& random, Mask& hand) const {
  double open = 0;
  for (const Tries& some : tries) {
    const Layer& layer = *some.layer;
    Mask hit = 0;
    const int hits = some.run(used, random, hit);
    if (hits == 0) continue;
    const double tried_from =
        some.from_stock ? kWays[layer.hands.size][kCards - count_bits(used)] : layer.count;
    const double part = layer.weight * tried_from * hits / some.count;
    open += part;
    if (open * random.fraction() <= part) hand = hit;
  }
  return open * scale;
}

double WideDealer::deal(Mask used, Random& random, Holes& holes) const {
  double weight = 1;
  for (const Turn& turn : turns_) {
    Mask hand = 0;
    weight *= turn.draw(used, random, hand);
    if (weight == 0) return 0;
    holes[turn.player] = cards_of(hand);
    used |= hand;
  }
  return weight;
}

}  // namespace troef::poker
