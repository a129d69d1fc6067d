#include "poker/exact/estimate.hpp"

namespace troef::poker {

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

}  // namespace troef::poker
