// Deals to the seats whose ranges are too wide to draw from as lists.
//
// This is importance sampling. Each seat in turn gets a hand that is open: it has no card dealt before. The
// deal is then weighted by the total weight of that seat's open hands. A few tries estimate that total
// without bias: either hands from the range are tested for being open, or open hands for being in the range,
// whichever succeeds more often.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

class WideDealer {
 public:
  static bool deals_to(const Seat& seat);

  // `used` has the cards that are out in some deals to the other seats, on which the tries are tuned.
  WideDealer(const Spot& spot, std::vector<Mask> used);
  WideDealer() = default;

  bool empty() const { return turns_.empty(); }

  // The work of a deal that counts, in holdings drawn; infinite if hardly any does.
  double cost() const { return cost_; }

  // Returns how much the deal counts, which may be 0.
  double deal(Mask used, Random& random, Holes& holes) const;

 private:
  struct Tries {
    const Layer* layer;
    bool from_stock;
    int count;

    // How many hit, and one of those.
    int run(Mask used, Random& random, Mask& hit) const;
  };
  struct Turn {
    int player;
    std::vector<Tries> tries;  // by layer
    double scale = 1;          // keeps the weights of deals near 1

    double draw(Mask used, Random& random, Mask& hand) const;
  };

  static Tries best_tries(const Layer& layer, const std::vector<Mask>& used, Random& random);

  std::vector<Turn> turns_;
  double cost_ = 0;
};

}  // namespace troef::poker
