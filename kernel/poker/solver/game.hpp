// A game for two players who each hold two cards, as the solver sees it. Nothing here knows poker's ranks,
// suits or betting: Python describes them, and the tests describe Kuhn poker and Leduc in the same way.
//
// The betting is one tree of nodes, and the public cards are another, of boards. A state of play is a node
// and a board of the same street, and at each state all of a player's hands are handled as one row.
#pragma once

#include <array>
#include <vector>

#include "lanes.hpp"

namespace troef::solver {

constexpr int kMostCards = 52, kMostActions = 32;

template <class Value>
using Both = std::array<Value, 2>;  // by player

enum Kind { kDecision, kDeal, kEnd };

struct Node {
  Kind kind;
  int street;
  int player;                 // who decides
  int first_child, children;  // a deal has one: where the next street starts
  int row;                    // of its first action, among the rows that the player has on a board
  Both<float> payoffs;        // at an end, if the hands are equal or not shown
  float stake;                // what the better hand gets beyond that, and the worse one loses
};

struct Board {
  int card;                   // the one that came last
  float odds;                 // of that card and of its twins, given both hands
  int first_child, children;  // among the boards of the next street
  int ranking;
  int symmetry;  // 0 if no cards are twins here
};

struct Hand {
  uint16_t number;
  uint8_t cards[2];
};

// The hands that a board leaves live, from weak to strong.
struct Ranking {
  Both<std::vector<Hand>> hands;
  // Where each run of equal strength ends. Runs in a row that one player has alone are joined.
  std::vector<Both<uint16_t>> ends;
};

struct Range {
  int size, stride;                       // the stride is the size in whole vectors
  std::vector<Hand> hands;                // this and all below are `stride` long
  std::vector<uint16_t> same;             // the other player's hand with the same cards, or else that stride
  std::vector<float> without;             // [card][hand]: 1 if the hand does not have the card, or else 0
  std::vector<std::vector<int>> leaders;  // [symmetry][hand]: the first hand that is its twin
};

// What describes a player to `Game`.
struct RangeData {
  std::vector<Both<int>> cards;
  const uint16_t* strengths;  // [ranking][hand], and 0 for a hand that the board blocks
  std::vector<std::vector<int>> leaders;
};

struct Game {
  // Checks every number that leads elsewhere.
  Game(std::vector<Node> tree, std::vector<std::vector<Board>> streets, const Both<RangeData>& players,
       int ranking_count);

  const std::vector<Node> nodes;
  const std::vector<std::vector<Board>> boards;  // by street
  Both<Range> ranges;
  std::vector<Ranking> rankings;
  std::vector<Both<int>> rows;  // on one board, by street
};

}  // namespace troef::solver
