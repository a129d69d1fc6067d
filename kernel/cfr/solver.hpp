// What the kernel does with a game. `traversal.hpp` does it, compiled once for each width of vector.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>
#include <set>
#include <tuple>
#include <type_traits>
#include <utility>

#include "cfr/game.hpp"
#include "platform.hpp"
#include "thread_pool.hpp"

namespace troef::cfr {

// A number from 2^-32 to 2^32 in 16 bits, to one part in two thousand. No bits set is the smallest.
//
//   float:  s eeeeeeee mmmmmmmmmmmmmmmmmmmmmmm
//   Short:      eeeeee mmmmmmmmmm
using Short = uint16_t;
constexpr int kDroppedBits = 13;
constexpr int32_t kLeastShortBits = (127 - 32) << 23;
constexpr float kLeastNumber = 0x1p-32f;

// A table has a number for each stored board, row and hand. `bytes` is the size of one.
struct Table {
  void* data;
  size_t bytes;
};
using Tables = std::vector<Both<Table>>;  // by street

struct Iteration {
  float discount;  // of the regrets so far
  float weight;    // in the average strategy
  float rounding;  // from 0, for Shorts that are rounded down, to 1 for up
};

struct Job {
  const Game& game;
  const std::set<std::tuple<int, int>>& locks;  // the node and the board; its strategy stands in all tables
  int threads;
  std::function<void()> poll;  // is called often on the calling thread, and may throw

  bool is_locked(const Node& node, const Board& board) const {
    return !locks.empty() && locks.count({int(&node - game.nodes.data()), board.number});
  }
};

// The counterfactual values of one player's hands at some nodes of one board.
struct Question {
  int player;
  bool best_response;  // or else the player follows the strategy too
  bool merged;         // in the game with merged boards, or else in the real one
  const Board& board;
  std::vector<const Node*> nodes;
  const float* reach;
  float* values;  // a row for each node
};

// Regrets and averages are floats or Shorts. A strategy has 8 or 16 bits a share, all set for always.
struct Solver {
  void (*iterate)(const Job&, const Tables& regrets, const Tables& averages, Both<const float*> weights,
                  const std::vector<Iteration>&);
  void (*write_strategy)(const Job&, const Tables& regrets, const Tables& averages, float weight,
                         const Tables& strategy);
  void (*evaluate)(const Job&, const Tables& strategy, const Question&);
};

// All three give the same numbers.
extern const Solver kPortableSolver, kAvx2Solver, kAvx512Solver;

}  // namespace troef::cfr
