// One pass of counterfactual regret minimization over a preflop tree, for all seats at once.
//
// Every value is conditional on play having come to its node, and each decision weighs its regrets by its
// own recent reach. So a decision that is all but never reached is solved like any other. The range behind
// an action that is almost never taken is filled up with trembles: the hands that lose least by it.
#pragma once

#include <cstdint>

#include "poker/preflop/endings.hpp"
#include "thread_pool.hpp"

namespace troef::preflop {

// A node's children are consecutive. Each has a row in the tables, for the action that leads to it.
struct Node {
  int player;  // or -1 where the betting ends
  int first;   // its first child, or the number of its ending
  int children;
  int can_fold;  // by its first action
};

struct Pass {
  enum Kind { kLearn, kEvaluate, kBestResponse } kind;
  Row* strategy;
  Row* trembles;                // are added to the strategy where the others judge a range
  const LiveRows* corrections;  // by showdown of three: what sampling adds to the first estimate
  const Payoff* mean_corrections;
  const uint8_t* is_fixed;  // by node

  // To learn.
  Row *regrets, *sums;
  const float* temperatures;  // by node: the loss that makes a tremble e times less likely
  float regret_discount, sum_discount;
  float forgetting, tremble_step;  // the weights of this iteration in a decision's recent reach and trembles
  float least_frequency;           // of an action, with its trembles

  // What an evaluation writes, by node and by showdown of three.
  Row* action_values;
  double* three_way_chances;
  LiveRows *three_way_ranges, *three_way_estimates;
  Payoff* three_way_means;
};

class Walk {
 public:
  Walk(std::vector<Node> nodes, std::vector<Ending> endings, Prices prices);

  const Values& run(const Pass& pass, ThreadPool& crew, int members);

  const std::vector<Node> nodes;
  const std::vector<Ending> endings;
  const Prices prices;

 private:
  // All that the actions so far say about the cards.
  struct Beliefs {
    std::array<const Row*, kMostSeats> ranges;
    std::array<const Row*, kMostSeats> removal;  // how likely a live seat's actions are, by another's class
    const Row* folded;                           // the same for all who folded together
    std::array<double, kMostSeats> reach;        // how often each seat plays so
  };

  struct Branch {
    Row range, removal, folded;
    Row chance;  // of the action, by another seat's class
    float frequency;
    Beliefs beliefs;
    Values values;
  };

  struct Stop {
    int node, branch, first_branch;
  };

  void branch_out(int node, const Beliefs& beliefs, Branch* branches) const;
  void gather(int node, const Beliefs& beliefs, const Branch* branches, Values& values);
  void learn(int node, const Beliefs& beliefs, const Branch* branches, const Row& played);
  void tremble(int node, const Beliefs& beliefs, const Branch* branches);
  void end(int node, const Beliefs& beliefs, Values& values) const;
  void walk(int node, const Beliefs& beliefs, Branch* spare, Values& values);
  static Row best_values(const Node& node, const Branch* branches);
  Row others_removal(const Beliefs& beliefs, int seat) const;
  double chance_of(const Beliefs& beliefs, int without = -1) const;

  const Pass* pass_ = nullptr;
  // The top of the tree keeps its branches. The subtrees below it are the threads' tasks.
  std::vector<Stop> top_, subtrees_;
  std::vector<Branch> branches_;
  std::vector<std::vector<Branch>> spares_;
  int deepest_ = 0;
  std::vector<std::array<double, 2>> recent_reach_;  // by node: of the others, and of its player
};

}  // namespace troef::preflop
