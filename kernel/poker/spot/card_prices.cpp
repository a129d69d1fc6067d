#include "poker/spot/card_prices.hpp"

#include <cmath>

namespace troef::poker {

double price_of(Cards cards, const Prices& prices) {
  double sum = 0;
  for_each_bit(cards, [&](int bit) { sum += prices[bit]; });
  return sum;
}

Holdings tilt(Holdings holdings, const Prices& prices) {
  double cheapest = HUGE_VAL, total = 0;
  for (const Holding& holding : holdings) cheapest = std::min(cheapest, price_of(holding.cards, prices));
  for (Holding& holding : holdings)
    total += holding.weight *= std::exp(cheapest - price_of(holding.cards, prices));
  for (Holding& holding : holdings) holding.weight /= total;
  return holdings;
}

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

}  // namespace troef::poker
