// The values of a fixed strategy, and of a best response to it.
#pragma once

#include "cfr/traversal.hpp"

template <class Share>
constexpr float kAlways = float((1 << 8 * sizeof(Share)) - 1);

class Evaluation {
 public:
  Evaluation(const Job& job, const Tables& strategy, bool best_response)
      : job_(job), game_(job.game), strategy_(strategy), best_response_(best_response) {}

  uint32_t split(const Node& node, const Board& board, const float* reach, float* by_action, Arena& arena) {
    const int stride = game_.range(board.bucketing, node.player).stride;
    uint32_t reached = 0;
    for (int a = game_.faces_bet(node); a < node.children; ++a) {
      float* const row = by_action + a * stride;
      read_shares(node, board, a, row, arena);
      Vector most = all(0);
      for (int hand = 0; hand < stride; hand += kLanes) {
        const Vector after = load(reach + hand) * load(row + hand);
        store(row + hand, after);
        most = max(most, after);
      }
      reached |= uint32_t{any_above(most, all(0))} << a;
    }
    return reached;
  }

  void join(const Choice& choice, const Board& board, Arena& arena) {
    const Node& node = *choice.node;
    const int stride = game_.range(board.bucketing, node.player).stride;
    const float* const by_action = choice.by_action;
    if (best_response_ && !job_.is_locked(node, board)) {
      for (int hand = 0; hand < stride; hand += kLanes) {
        const Vector first = load(by_action + hand);
        Vector best = first * all(choice.first_factor);
        for (int a = 1; a < node.children; ++a) best = max(best, load(by_action + a * stride + hand));
        add_to(choice.values + hand, best + first * all(choice.reward));
      }
      return;
    }
    alignas(64) float shares[kMostStride];
    for (int a = 0; a < node.children; ++a) {
      read_shares(node, board, a, shares, arena);
      const Vector factor = all(a ? 1 : choice.first_factor), reward = all(a ? 0 : choice.reward);
      for (int hand = 0; hand < stride; hand += kLanes)
        add_to(choice.values + hand,
               load(by_action + a * stride + hand) * (load(shares + hand) * factor + reward));
    }
  }

  Prefetcher prefetcher(int, const Board&, int, Both<int>, Both<int>) const { return {}; }

 private:
  void read_shares(const Node& node, const Board& board, int action, float* row, Arena& arena) const {
    const Range& stored = game_.range(board.stored_bucketing, node.player);
    const bool is_merged = board.stored_bucketing != board.bucketing;
    arena.clear();
    float* const shares = is_merged ? arena.take(stored.stride) : row;
    if (strategy_[node.street][node.player].bytes == 1)
      widen(rows_in<uint8_t>(strategy_, game_, node, board) + action * stored.stride, stored.stride, shares);
    else
      widen(rows_in<uint16_t>(strategy_, game_, node, board) + action * stored.stride, stored.stride, shares);
    for (size_t hand = 0; is_merged && hand < stored.bucket_of.size(); hand += kLanes)
      store(row + hand, gather(shares, &stored.bucket_of[hand]));
  }

  template <class Share>
  static void widen(const Share* from, int stride, float* to) {
    for (int hand = 0; hand < stride; hand += kLanes)
      store(to + hand, floats_of(load(from + hand)) * all(1 / kAlways<Share>));
  }

  const Job& job_;
  const Game& game_;
  const Tables& strategy_;
  const bool best_response_;
};

inline void evaluate(const Job& job, const Tables& strategy, const Question& question) {
  const int player = question.player, stride = job.game.range(0, player).stride;
  // An end that pays a node's baseline brings its values back to plain payoffs.
  std::vector<Node> baselines;
  baselines.reserve(question.nodes.size());
  std::vector<Visit> visits;
  for (const Node* node : question.nodes) {
    float* const values = question.values + baselines.size() * stride;
    Node& end = baselines.emplace_back(Node{kShowdown, node->street, 0, 0, 0, 0, {}, {}, {}});
    end.reward = node->baseline;
    visits.push_back({&end, question.reach, values, nullptr});
    visits.push_back({node, question.reach, values, nullptr});
  }
  Evaluation evaluation(job, strategy, question.best_response);
  Traversal<Evaluation>(job, evaluation, question.merged).run(player, question.board, visits);
}
