// Prices for the cards that several seats want. They steer a search, or a random deal, toward holdings that
// leave room for the others.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

using Prices = std::array<double, 64>;  // by bit of Cards

double price_of(Cards cards, const Prices& prices);

// Each weight times e^-price, scaled to add up to 1.
Holdings tilt(Holdings holdings, const Prices& prices);

// Raises the price of each card until the seats, drawing on their own, want it once on average.
Prices market_prices(const Lists& lists, int rounds);

}  // namespace troef::poker
