#include "poker/spot/spot.hpp"

#include <stdexcept>

namespace troef::poker {
namespace {

// The product of ten weights must not round to zero.
constexpr double kLeastWeight = 1e-30;

constexpr size_t kMostListed = 120'000;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("the spot does not fit the game");
}

void drop_holdings_with(Cards cards, Holdings& holdings) {
  const auto blocked = [&](const Holding& holding) { return holding.cards & cards; };
  holdings.erase(std::remove_if(holdings.begin(), holdings.end(), blocked), holdings.end());
}

}  // namespace

Seat seat_with(Layers layers) {
  size_t count = 0;
  for (const Layer& layer : layers) {
    require(layer.count > 0 && layer.weight >= kLeastWeight && layer.weight <= 1);
    count += layer.count;
  }
  Seat seat;
  if (count > kMostListed) {
    seat.holdings = {{0, 1}};
    seat.unknown = layers[0].hands.size;
  } else {
    for (const Layer& layer : layers)
      layer.hands.for_each([&](Mask hand) { seat.holdings.push_back({cards_of(hand), layer.weight}); });
  }
  seat.layers = std::make_shared<const Layers>(std::move(layers));
  return seat;
}

Spot::Spot(const Evaluator& ranker, std::vector<Seat> given, Cards board_cards, Cards dead_cards)
    : evaluator(ranker),
      seats(std::move(given)),
      board(board_cards),
      dead(dead_cards),
      players(int(seats.size())),
      to_come(kBoardCards - count_bits(board)),
      free(evaluator.deck & ~board & ~dead) {
  const int hole_cards = evaluator.game.hole_cards;
  require(players >= 1 && players <= kMostPlayers && to_come >= 0);
  require(!(board & dead) && !((board | dead) & ~evaluator.deck));
  require(count_bits(free) >= players * hole_cards + to_come);

  for (Seat& seat : seats) {
    require(seat.unknown == 0 || (seat.unknown > 0 && seat.holdings.size() == 1));
    for (const Holding& holding : seat.holdings)
      require(count_bits(holding.cards) == hole_cards - seat.unknown && holding.weight >= kLeastWeight &&
              holding.weight <= 1);
    drop_holdings_with(~free, seat.holdings);
    double heaviest = 0;
    for (const Holding& holding : seat.holdings) heaviest = std::max(heaviest, holding.weight);
    for (Holding& holding : seat.holdings) holding.weight /= heaviest;
  }
  // Taking out one player's sure cards can leave another with a single holding too.
  for (int round = 0; round < players; ++round)
    for (Seat& seat : seats) {
      if (seat.holdings.size() != 1 || !(seat.holdings[0].cards & free)) continue;
      free &= ~seat.holdings[0].cards;
      for (Seat& other : seats)
        if (&other != &seat) drop_holdings_with(seat.holdings[0].cards, other.holdings);
    }
}

double Spot::least_weight() const {
  double least = 1;
  const auto look_at = [&](const auto& weighted) {
    const auto [light, heavy] = std::minmax_element(weighted.begin(), weighted.end(),
                                                    [](auto& a, auto& b) { return a.weight < b.weight; });
    if (!weighted.empty()) least = std::min(least, light->weight / heavy->weight);
  };
  for (const Seat& seat : seats) seat.is_unlisted() ? look_at(*seat.layers) : look_at(seat.holdings);
  return least;
}

Lists unweighted(const Spot& spot) {
  Lists lists;
  for (const Seat& seat : spot.seats) {
    lists.push_back(seat.holdings);
    for (Holding& holding : lists.back()) holding.weight = 1;
  }
  return lists;
}

double draw_open(const Holdings& holdings, Cards used, Random& random, Cards& drawn) {
  double open = 0;
  for (const Holding& holding : holdings) open += holding.weight * !(holding.cards & used);
  const double goal = open * random.fraction();
  double passed = 0;
  for (const Holding& holding : holdings)
    if ((passed += holding.weight * !(holding.cards & used)) > goal) {
      drawn = holding.cards;
      return open;
    }
  return 0;
}

}  // namespace troef::poker
