// Discounted counterfactual regret minimization with regrets that stay positive (DCFR+), and the strategy
// that it has found. A hand plays each action in proportion to its regret.
#pragma once

#include "cfr/evaluation.hpp"

// A hand that has stopped coming to a decision has no average there, or a stale one, but its regrets go on
// learning. So they count in its strategy as one more iteration with this much reach.
constexpr float kLeastReach = 3e-3f;
// An action that no hand takes with this much reach is skipped.
constexpr float kEnoughReach = 1e-5f;
// But not while the discount is below this, since regrets that are skipped do not fade.
constexpr float kSlightDiscount = 0.97f;
// Keeps products of small shares away from denormal numbers, which are slow.
constexpr float kTrace = 1e-14f;

// What is added to a float before its low bits are dropped. Always rounding to the nearest would lose every
// small step of a sum, so the point from which a number is rounded up moves from one iteration to the next.
inline int32_t rounding_bits(float rounding) {
  return int32_t(rounding * ((1 << kDroppedBits) - 1)) - kLeastShortBits;
}

// Numbers in the tables are kLeastNumber or more, so their sums can always be divided by.
inline Vector read(const float* from) { return max(load(from), all(kLeastNumber)); }
inline Vector read(const Short* from) { return from_bits((load(from) << kDroppedBits) + kLeastShortBits); }
inline void write(float* to, Vector vector, int32_t) { store(to, vector); }
inline void write(Short* to, Vector vector, int32_t rounding) {
  store(to, (bits_of(vector) + rounding) >> kDroppedBits);
}

template <class Number>
class Dcfr {
 public:
  Dcfr(const Job& job, const Tables& regrets, const Tables& averages)
      : job_(job), game_(job.game), regrets_(regrets), averages_(averages) {}

  Iteration iteration{};

  // The other player's average strategy takes in their play here, where their reach is at hand.
  uint32_t split(const Node& node, const Board& board, const float* reach, float* by_action, Arena&) const {
    const int stride = game_.range(board.bucketing, node.player).stride;
    const Number* const regrets = rows_in<Number>(regrets_, game_, node, board);
    Number* const averages = rows_in<Number>(averages_, game_, node, board);
    const bool averages_in = iteration.weight > 0 && !job_.is_locked(node, board);
    const Vector weight = all(iteration.weight);
    const int32_t rounding = rounding_bits(iteration.rounding);
    uint32_t reached = 0;
    with_count(node.children, [&](auto actions) TROEF_INLINED {
      Vector most[kMostActions];
      for (int a = 0; a < actions; ++a) most[a] = all(0);
      for (int hand = 0; hand < stride; hand += kLanes) {
        Vector regret[kMostActions], sum = regret[0] = read(regrets + hand);
        for (int a = 1; a < actions; ++a) sum = sum + (regret[a] = read(regrets + a * stride + hand));
        const Vector scale = (load(reach + hand) + all(kTrace)) / sum;
        for (int a = 0; a < actions; ++a) {
          const Vector after = regret[a] * scale;
          store(by_action + a * stride + hand, after);
          most[a] = max(most[a], after);
          Number* const average = averages + a * stride + hand;
          if (averages_in) write(average, read(average) + after * weight, rounding);
        }
      }
      for (int a = 0; a < actions; ++a) reached |= uint32_t{any_above(most[a], all(kEnoughReach))} << a;
    });
    return iteration.discount < kSlightDiscount ? ~uint32_t{0} : reached;
  }

  void join(const Choice& choice, const Board& board, Arena&) const {
    const Node& node = *choice.node;
    const int stride = game_.range(board.bucketing, node.player).stride;
    Number* const regrets = rows_in<Number>(regrets_, game_, node, board);
    const bool learns = !job_.is_locked(node, board);
    const float* const by_action = choice.by_action;
    float* const values = choice.values;
    const Vector discount = all(iteration.discount), first_factor = all(choice.first_factor),
                 reward = all(choice.reward);
    const int32_t rounding = rounding_bits(iteration.rounding);
    with_count(node.children, [&](auto actions) TROEF_INLINED {
      for (int hand = 0; hand < stride; hand += kLanes) {
        Vector regret[kMostActions], worth[kMostActions];
        const Vector first = load(by_action + hand);
        worth[0] = first * first_factor;
        for (int a = 1; a < actions; ++a) worth[a] = load(by_action + a * stride + hand);
        regret[0] = read(regrets + hand);
        for (int a = 1; a < actions; ++a) regret[a] = read(regrets + a * stride + hand);
        const auto mean = [&]() TROEF_INLINED {
          Vector sum = regret[0], value = regret[0] * worth[0];
          for (int a = 1; a < actions; ++a) sum = sum + regret[a], value = value + regret[a] * worth[a];
          return value / sum;
        };
        Vector value = mean();
        if (learns) {
          for (int a = 0; a < actions; ++a) {
            regret[a] = max(regret[a] * discount + (worth[a] - value), all(kLeastNumber));
            write(regrets + a * stride + hand, regret[a], rounding);
          }
          // Earlier decisions are told of half the improvement at once, which saves an iteration in eight.
          value = (value + mean()) * all(0.5f);
        }
        add_to(values + hand, value + first * reward);
      }
    });
  }

  // The player's own regrets on these rows are needed next, and then what follows in the other's tables.
  Prefetcher prefetcher(int street, const Board& board, int player, Both<int> first_row,
                        Both<int> end_row) const {
    Prefetcher result;
    const auto add = [&](const Tables& tables, int whose, int first, int rows) {
      const size_t stride = game_.range(board.bucketing, whose).stride;
      const Number* const table = static_cast<const Number*>(tables[street][whose].data);
      if (rows > 0) result.add(table + board.offsets[whose] + first * stride, rows * stride * sizeof(Number));
    };
    const int other = 1 - player;
    if (iteration.weight > 0) add(averages_, other, end_row[other], end_row[other] - first_row[other]);
    add(regrets_, other, end_row[other], end_row[other] - first_row[other]);
    add(regrets_, player, first_row[player], end_row[player] - first_row[player]);
    return result;
  }

 private:
  const Job& job_;
  const Game& game_;
  const Tables &regrets_, &averages_;
};

template <class Number>
void iterate_with(const Job& job, const Tables& regrets, const Tables& averages, Both<const float*> weights,
                  const std::vector<Iteration>& iterations) {
  Dcfr<Number> dcfr(job, regrets, averages);
  Traversal<Dcfr<Number>> traversal(job, dcfr, true);
  for (const Iteration& iteration : iterations)
    for (int player = 0; player < 2; ++player) {
      std::vector<float> values(job.game.range(0, player).stride);
      dcfr.iteration = iteration;
      traversal.run(player, job.game.boards[0][0],
                    {{&job.game.nodes[0], weights[1 - player], values.data(), nullptr}});
    }
}

// Rounds the running sum of the shares, so that they add up to exactly always.
template <class Number, class Share>
void round_shares(const Number* regrets, const Number* averages, float weight, int actions, int stride,
                  Share* shares) {
  for (int hand = 0; hand < stride; hand += kLanes) {
    Vector regret_sum = all(0), sums[kMostActions], sum = all(0);
    for (int a = 0; a < actions; ++a) regret_sum = regret_sum + read(regrets + a * stride + hand);
    const Vector latest = all(weight * kLeastReach) / regret_sum;
    for (int a = 0, at = hand; a < actions; ++a, at += stride)
      sums[a] = sum = sum + read(averages + at) + read(regrets + at) * latest;
    const Vector scale = all(kAlways<Share>) / sum;
    Integers before = truncated(all(0));
    for (int a = 0; a < actions; ++a) {
      const Integers rounded = truncated(sums[a] * scale + all(0.5f));
      store(shares + a * stride + hand, rounded - before);
      before = rounded;
    }
  }
}

template <class Number>
void write_strategy_with(const Job& job, const Tables& regrets, const Tables& averages, float weight,
                         const Tables& strategy) {
  const Game& game = job.game;
  ThreadPool pool(job.threads);
  for (size_t street = 0; street < game.boards.size(); ++street) {
    std::vector<const Node*> decisions;
    for (const Node& node : game.nodes)
      if (node.rows() && size_t(node.street) == street) decisions.push_back(&node);
    pool.run(int(game.stored_boards[street].size()), [&](int thread, int number) {
      if (thread == 0) job.poll();
      const Board& board = *game.stored_boards[street][number];
      for (const Node* node : decisions) {
        const auto round_to = [&](auto* shares) {
          round_shares(rows_in<Number>(regrets, game, *node, board),
                       rows_in<Number>(averages, game, *node, board), weight, node->children,
                       game.range(board.bucketing, node->player).stride, shares);
        };
        if (strategy[street][node->player].bytes == 1)
          round_to(rows_in<uint8_t>(strategy, game, *node, board));
        else
          round_to(rows_in<uint16_t>(strategy, game, *node, board));
      }
    });
  }
}

inline void iterate(const Job& job, const Tables& regrets, const Tables& averages, Both<const float*> weights,
                    const std::vector<Iteration>& iterations) {
  const auto with = regrets[0][0].bytes == sizeof(float) ? iterate_with<float> : iterate_with<Short>;
  with(job, regrets, averages, weights, iterations);
}

inline void write_strategy(const Job& job, const Tables& regrets, const Tables& averages, float weight,
                           const Tables& strategy) {
  const auto with =
      regrets[0][0].bytes == sizeof(float) ? write_strategy_with<float> : write_strategy_with<Short>;
  with(job, regrets, averages, weight, strategy);
}

constexpr Solver kSolver{iterate, write_strategy, evaluate};
