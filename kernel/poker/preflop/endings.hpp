// What each hand is worth where the betting before the flop ends: a fold, a showdown or a flop.
#pragma once

#include <vector>

#include "poker/preflop/rows.hpp"

namespace troef::preflop {

constexpr int kMostSeats = 9, kMostLive = 3;

// The flop model is a quadratic in a hand's equity less a half. Its coefficients are linear in the context:
// 1, the mean of that over the range, and the mean of each trait over the hand's own range and over the
// other's.
constexpr int kPowers = 3, kTraits = 2, kContexts = 2 + 2 * kTraits;

using FlopTable = std::array<std::array<std::array<Row, kContexts>, kPowers>, 2>;  // out of position first
using Context = std::array<float, kContexts>;
using Payoff = std::array<float, kMostSeats>;
using LiveRows = std::array<Row, kMostLive>;

// Its payoffs are one for each outcome:
//   one live seat       it takes the pot
//   showdown of two     the first wins, a tie, the second wins
//   showdown of three   the six orders, from winner to loser: 012, 021, 102, 120, 201, 210
//   flop                each seat wins the pot as it is; then what later betting adds to all, by rake or
//   prizes
struct Ending {
  int live;
  std::array<int, kMostLive> seats;  // in the order of action after the flop
  int first_payoff;
  int flop_table;  // or -1 at a showdown
  int three_way;   // the number of a showdown of three, or -1

  int outcomes() const { return flop_table >= 0 ? live + 1 : live == 1 ? 1 : live == 2 ? 3 : 6; }
};

struct Values {
  std::array<Row, kMostSeats> by_hand;  // given that play comes here and that the seat holds the class
  std::array<double, kMostSeats> mean;  // from one set of chances for all seats, so that they add up
};

struct Prices {
  struct alignas(kLineBytes) MatrixRow {
    Row of;
  };
  using Matrix = std::vector<MatrixRow>;  // [the other's class][the hand's class], summed over combinations

  int seats;
  Matrix equities, ties;
  Row correlations;  // between a class's results against two ranges on one board
  std::array<Row, kTraits> traits;
  Context lowest, highest;  // that the flop model was fitted to
  std::vector<FlopTable> flop_tables;
  std::vector<Payoff> payoffs;

  // `ranges` are those of the live seats, and `folded` says how likely the folds leave each class. A
  // showdown of three gets a first estimate, from the pairs.
  void price(const Ending& ending, const LiveRows& ranges, const Row& folded, Values& values) const;
};

}  // namespace troef::preflop
