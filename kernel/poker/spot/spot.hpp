// A question about odds: who may hold what, and which cards are out.
#pragma once

#include <memory>
#include <vector>

#include "poker/hands/evaluator.hpp"
#include "poker/spot/hand_set.hpp"
#include "random.hpp"

namespace troef::poker {

struct Holding {
  Cards cards;
  double weight;
};
using Holdings = std::vector<Holding>;
using Lists = std::vector<Holdings>;            // by seat
using Holes = std::array<Cards, kMostPlayers>;  // by player

// A weighted list of holdings, or a single one that is still `unknown` cards short.
struct Seat {
  Holdings holdings;
  int unknown = 0;
  // The same range as a predicate, if it came as one. If that is too wide to list, all cards are unknown.
  std::shared_ptr<const Layers> layers;

  bool is_unlisted() const { return layers && unknown > 0; }
};

Seat seat_with(Layers layers);

struct Spot {
  // Checks the question, and drops each holding that needs a card known to be elsewhere.
  Spot(const Evaluator& ranker, std::vector<Seat> given, Cards board_cards, Cards dead_cards);

  int unlisted() const {
    return int(
        std::count_if(seats.begin(), seats.end(), [](const Seat& seat) { return seat.is_unlisted(); }));
  }

  // Of any holding, as a part of the heaviest of its seat.
  double least_weight() const;

  const Evaluator& evaluator;
  std::vector<Seat> seats;
  const Cards board, dead;
  const int players;
  const int to_come;  // board cards
  Cards free;         // not on the board, dead, or sure to be in one hand
};

// The seats' holdings, each with a weight of 1.
Lists unweighted(const Spot& spot);

// Draws among the holdings that need no used card, and returns their total weight.
double draw_open(const Holdings& holdings, Cards used, Random& random, Cards& drawn);

// Which breakdowns to count.
struct Breakdowns {
  bool next_card = false, combination = false, category = false;

  bool any() const { return next_card || combination || category; }
};

}  // namespace troef::poker
