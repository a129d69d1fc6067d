// Draws for seats that want the same few cards, so that they never clash on those.
//
// A holding's claim is the set of contested cards in it. For each seat and each set of them that is gone, a
// table has the weight of all ways to serve that seat and those after it. Claims drawn by that table have
// their true chances, whatever the weights. Clashes on other cards are left for the caller to throw away.
#pragma once

#include "poker/sampled/alias_table.hpp"

namespace troef::poker {

class ContestedCards {
 public:
  ContestedCards(const Lists& lists, Cards contested);

  // The steps that it would take to make its table.
  static double work(const Lists& lists, Cards contested);

  // One holding for each of the lists.
  void draw(uint64_t seed, Holes& holes) const;

  // Of a draw, in holdings drawn from an alias table.
  double cost() const;

 private:
  struct Claim {
    uint32_t cards;  // a bit for each contested card
    double weight;
    AliasTable holdings;
  };

  std::vector<std::vector<Claim>> claims_;   // by seat, the heaviest first
  std::vector<std::vector<double>> served_;  // [seat][the contested cards that are gone]
};

}  // namespace troef::poker
