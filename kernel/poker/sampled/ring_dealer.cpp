#include "poker/sampled/ring_dealer.hpp"

#include <algorithm>
#include <cmath>

namespace troef::poker {
namespace {

constexpr double kFewestSlots = 512;

Holdings with_unknown_cards(const Seat& seat, Cards free) {
  if (seat.unknown == 0) return seat.holdings;
  Holdings holdings;
  for_each_bit(free, [&](int bit) {
    const Cards card = Cards{1} << bit;
    if (seat.unknown == 1)
      holdings.push_back({seat.holdings[0].cards | card, 1});
    else
      for_each_bit(free & (card - 1), [&](int lower) { holdings.push_back({card | Cards{1} << lower, 1}); });
  });
  return holdings;
}

// The heaviest holdings are on every lap, and the others on as many as their weights fill. A lap is
// shuffled on its own, so that a spin repeats few holdings.
Holdings in_laps(const Holdings& holdings, Random& random) {
  double heaviest = 0, total = 0;
  for (const Holding& holding : holdings)
    heaviest = std::max(heaviest, holding.weight), total += holding.weight;
  const double laps = std::ceil(kFewestSlots * heaviest / total);
  Holdings slots;
  for (double lap = 0; lap < laps; ++lap) {
    const size_t start = slots.size();
    for (const Holding& holding : holdings) {
      const double left = holding.weight / heaviest * laps - lap;
      if (left <= 0) continue;
      slots.push_back({holding.cards, std::min(left, 1.0)});
      std::swap(slots.back(), slots[start + random.below(uint32_t(slots.size() - start))]);
    }
  }
  return slots;
}

}  // namespace

RingDealer::RingDealer(const Spot& spot, Random& random) {
  for (const Seat& seat : spot.seats) {
    const Holdings laid = in_laps(with_unknown_cards(seat, spot.free), random);
    Ring& ring = rings_.emplace_back(Ring{uint32_t(laid.size()), {}, {}});
    for (size_t place = 0; place < laid.size() + kTries; ++place) {
      const auto& [cards, chance] = laid[place % laid.size()];
      const int one = lowest_bit(cards), other = highest_bit(cards);
      ring.cards.push_back(cards);
      ring.slots.push_back({uint8_t(one), uint8_t(other), uint8_t(rank_pair(one, other)), float(chance)});
      has_chances_ |= chance < 1;
    }
  }
}

}  // namespace troef::poker
