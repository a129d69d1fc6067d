// What each hand wins at the ends of the betting.
//
// A hand meets the other player's hands that do not share a card with it: their sum, less the sum for each
// of its two cards. Going through both ranges from weak to strong gives the same for the hands that it beats.
// That sweep cannot be spread over the hands, but all ends on one board share its order, so each takes a
// lane.
#pragma once

#include "poker/solver/ahead.hpp"
#include "poker/solver/game.hpp"
#include "poker/solver/rows.hpp"

namespace troef::solver {

// A node, with how often each of the other player's hands comes there and the row to add the values to.
struct Visit {
  const Node* node;
  const float* reach;
  float* values;
};

class Sweep {
 public:
  // Hands that the board blocks need not have a reach of 0, and get values that mean nothing.
  void add_values(const Game& game, int player, const Ranking& ranking, std::vector<Visit>& ends,
                  Ahead ahead);

 private:
  Rows rows_;
};

}  // namespace troef::solver
