// One walk through the game for one player, which finds the counterfactual value of each of their hands.
#pragma once

#include <set>
#include <tuple>

#include "crew.hpp"
#include "poker/solver/short.hpp"
#include "poker/solver/sweep.hpp"

namespace troef::solver {

// What the player does on the way.
enum Aim {
  kLearn,    // plays by the regrets and updates them, while the other player's average takes in their play
  kFollow,   // both play their average strategies
  kExploit,  // takes the best action against the other's average strategy
};

// How one iteration weighs against those before it.
struct Pace {
  float kept;    // of the regrets so far
  float weight;  // in the average strategy
  Rounding rounding;
};

// A number of 0 or more for each action and hand, as a float or a Short. By street and player, each is
// [board][row][hand].
template <class Number>
struct Tables {
  std::vector<Both<Number*>> regrets, averages;
};

using Locks = std::set<std::tuple<int, int>>;  // the node and the board; its strategy stands in both tables

template <class Number>
class Walk {
 public:
  // `poll` is called often on this thread, and may throw.
  Walk(const Game& game, Tables<Number> tables, const Locks& locks, int threads, std::function<void()> poll);

  // The visits are to nodes of one street.
  void run(Aim aim, int player, Pace pace, int board, const std::vector<Visit>& visits);

 private:
  // A visit to one of the player's own decisions, with a row of values for each action.
  struct Choice {
    Visit visit;
    float* by_action;
  };

  // What one thread needs on one street.
  struct Scratch {
    Rows rows, card_rows;
    std::vector<Visit> visits, ends, deals, dealt;
    std::vector<Choice> choices;
    Sweep sweep;
    Ahead ahead;
  };

  void walk(int member, int street, int board, const std::vector<Visit>& starts, bool shares_out);
  void descend(Scratch& scratch, int board, const Visit& start) const;
  void split_reach(const Visit& visit, int board, float* by_action) const;
  void deal(int member, int street, const Board& board, bool shares_out);
  void choose(const Choice& choice, int board) const;

  const std::vector<Both<Number*>>& playing_by() const {
    return aim_ == kLearn ? tables_.regrets : tables_.averages;
  }
  Number* rows_of(const std::vector<Both<Number*>>& table, const Node& node, int board) const;
  bool is_locked(const Node& node, int board) const;

  const Game& game_;
  const Tables<Number> tables_;
  const Locks& locks_;
  const std::function<void()> poll_;
  std::vector<std::vector<Scratch>> scratch_;  // [member of the crew][street]
  Aim aim_ = kFollow;
  int player_ = 0;
  Pace pace_{0, 0, Rounding()};
  Crew crew_;
};

}  // namespace troef::solver
