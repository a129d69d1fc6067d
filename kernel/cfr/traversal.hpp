// One pass through the game for one player, which finds the counterfactual value of each of their hands.
//
// The `Play` says what happens at decisions. At the other player's, `split` parts their reach over the
// actions. At this player's own, `join` makes one value from the actions' values.
#pragma once

#include "cfr/buckets.hpp"

// One of the player's own decisions. Where they face a bet, the first row holds the reach that is met.
struct Choice {
  const Node* node;
  float* values;
  const float* by_action;
  float first_factor, reward;  // times the first row, these are the first action's value and the reward
};

template <class Play>
class Traversal {
 public:
  Traversal(const Job& job, Play& play, bool merged)
      : job_(job), game_(job.game), play_(play), merged_(merged), scratch_(job.threads), pool_(job.threads) {
    for (std::vector<Scratch>& streets : scratch_) streets.resize(game_.boards.size());
  }

  // The visits are to nodes of one street.
  void run(int player, const Board& board, const std::vector<Visit>& starts) {
    player_ = player;
    job_.poll();
    traverse(0, starts.at(0).node->street, board, starts, true);
  }

 private:
  // Enough to fill the lanes, and few enough for their rows to stay in the cache.
  static constexpr size_t kEnoughEnds = 96;

  // What one thread needs on one street.
  struct Scratch {
    Arena rows, brief;
    std::vector<Visit> waiting, ends, ends_with_met, chances, dealt;
    std::vector<Choice> choices;
    Both<int> first_row, end_row;  // of the decisions that were visited
  };

  void traverse(int thread, int street, const Board& board, const std::vector<Visit>& starts, bool is_first) {
    Scratch& scratch = scratch_[thread][street];
    for (auto start = starts.begin(); start != starts.end();) {
      scratch.rows.clear();
      scratch.ends.clear(), scratch.ends_with_met.clear(), scratch.chances.clear(), scratch.choices.clear();
      scratch.first_row = game_.rows[street], scratch.end_row = {};
      // 1. Go down this street's betting.
      while (start != starts.end() && scratch.ends.size() + scratch.ends_with_met.size() < kEnoughEnds)
        descend(scratch, board, *start++);
      // 2. Find the values where it ends.
      std::vector<Visit>& ends = scratch.ends_with_met;
      ends.insert(ends.end(), scratch.ends.begin(), scratch.ends.end());
      Prefetcher prefetcher = play_.prefetcher(street, board, player_, scratch.first_row, scratch.end_row);
      for (int first = 0, count = int(ends.size()); first < count; first += kLanes)
        add_end_values(game_, board, player_, &ends[first], count - first, scratch.brief, prefetcher);
      // 3. Add what the next card brings.
      if (!scratch.chances.empty()) deal(thread, street, board, is_first);
      // 4. Go back up through the player's own decisions.
      for (size_t choice = scratch.choices.size(); choice-- > 0;)
        play_.join(scratch.choices[choice], board, scratch.brief);
    }
  }

  // The other player's actions each have a reach and share a row of values. The player's own do the reverse.
  void descend(Scratch& scratch, const Board& board, const Visit& start) {
    const int mine = game_.range(board.bucketing, player_).stride;
    const int theirs = game_.range(board.bucketing, 1 - player_).stride;
    scratch.waiting.assign(1, start);
    for (size_t next = 0; next < scratch.waiting.size(); ++next) {
      Visit visit = scratch.waiting[next];
      const Node& node = *visit.node;
      if (node.kind != kDecision) {
        if (node.kind == kChance && merged_ && !board.merges.empty() && !visit.met)
          visit.met = scratch.rows.take_zeros(mine);
        if (node.kind == kChance) scratch.chances.push_back(visit);
        if (visit.met)
          scratch.ends_with_met.push_back(visit);
        else if (node.kind != kChance || node.reward[player_] != 0)
          scratch.ends.push_back(visit);
        continue;
      }
      const Node* const children = &game_.nodes[node.first_child];
      if (node.children == 1) {
        scratch.waiting.push_back({children, visit.reach, visit.values, nullptr});
        continue;
      }
      scratch.first_row[node.player] = std::min(scratch.first_row[node.player], node.row);
      scratch.end_row[node.player] = std::max(scratch.end_row[node.player], node.row + node.children);
      const int folds = children->kind == kFold;
      if (node.player == player_) {
        float* const values = scratch.rows.take_zeros(node.children * mine);
        scratch.choices.push_back(
            {&node, visit.values, values, folds ? children->reward[player_] : 1, node.reward[player_]});
        for (int a = folds; a < node.children; ++a)
          scratch.waiting.push_back(
              {children + a, visit.reach, values + a * mine, folds && a == 1 ? values : nullptr});
      } else {
        float* const reach = scratch.rows.take(node.children * theirs);
        const uint32_t reached = play_.split(node, board, visit.reach, reach, scratch.brief);
        for (int a = folds; a < node.children; ++a)
          if (reached >> a & 1)
            scratch.waiting.push_back({children + a, reach + a * theirs, visit.values, nullptr});
      }
    }
  }

  void deal(int thread, int street, const Board& board, bool is_first) {
    Scratch& scratch = scratch_[thread][street];
    const std::vector<Visit>& chances = scratch.chances;
    const int stride = game_.range(0, player_).stride;
    const bool merges = merged_ && !board.merges.empty();
    float* values = merges ? scratch.rows.take_zeros(chances.size() * stride)
                           : sum_over(thread, street, &game_.boards[street + 1].at(board.first_child),
                                      board.children, nullptr, is_first);
    for (size_t number = 0; merges && number < board.merges.size(); ++number) {
      const Merge& merge = board.merges[number];
      float* const reach =
          scratch.rows.take_zeros(chances.size() * game_.range(merge.bucketing, 1 - player_).stride);
      merge_reach(game_, merge, 1 - player_, chances, reach, scratch.brief);
      const float* const by_bucket =
          sum_over(thread, street, merge.boards.data(), int(merge.boards.size()), reach, is_first);
      spread_values(game_, merge, player_, chances, by_bucket, values, scratch.brief);
    }
    for (const Visit& visit : chances) {
      if (!merges && board.symmetry)
        average_over_orbits(values, game_.orbits[player_][board.symmetry], scratch.brief);
      for (int hand = 0; hand < stride; hand += kLanes) add_to(visit.values + hand, load(values + hand));
      values += stride;
    }
  }

  // A row of values for each chance node. The boards are added in order, so threads change nothing.
  float* sum_over(int thread, int street, const Board* boards, int count, const float* merged_reach,
                  bool is_first) {
    Scratch& scratch = scratch_[thread][street];
    const int mine = game_.range(boards->bucketing, player_).stride;
    const int theirs = game_.range(boards->bucketing, 1 - player_).stride;
    const size_t size = scratch.chances.size() * mine;
    float* const sums = scratch.rows.take_zeros(size);
    const auto visit_board = [&](int worker, int number, float* values) {
      std::vector<Visit>& dealt = scratch_[worker][street].dealt;
      dealt.clear();
      std::fill_n(values, size, 0.f);
      for (const Visit& visit : scratch.chances) {
        const float* const reach = merged_reach ? merged_reach + dealt.size() * theirs : visit.reach;
        dealt.push_back(
            {&game_.nodes[visit.node->first_child], reach, values + dealt.size() * mine, nullptr});
      }
      if (worker == 0 && is_first) job_.poll();
      traverse(worker, street + 1, boards[number], dealt, false);
    };
    const auto add_board = [&](const Board& board, const float* values) {
      for (int hand = 0; hand < mine; hand += kLanes) {
        const Vector chance = load(board.live[player_] + hand) * all(board.odds);
        for (size_t at = hand; at < size; at += mine) add_to(sums + at, load(values + at) * chance);
      }
    };
    if (is_first && scratch_.size() > 1) {
      float* const values = scratch.rows.take(count * size);
      pool_.run(count, [&](int worker, int number) { visit_board(worker, number, values + number * size); });
      for (int number = 0; number < count; ++number) add_board(boards[number], values + number * size);
    } else {
      float* const values = scratch.rows.take(size);
      for (int number = 0; number < count; ++number)
        visit_board(thread, number, values), add_board(boards[number], values);
    }
    return sums;
  }

  // Isomorphic hands have equal values, of which each card that stands for its isomorphs gave a part.
  static void average_over_orbits(float* values, const std::vector<int>& orbits, Arena& arena) {
    arena.clear();
    float *const sums = arena.take_zeros(orbits.size()), *const counts = arena.take_zeros(orbits.size());
    for (size_t hand = 0; hand < orbits.size(); ++hand)
      sums[orbits[hand]] += values[hand], ++counts[orbits[hand]];
    for (size_t hand = 0; hand < orbits.size(); ++hand)
      values[hand] = sums[orbits[hand]] / counts[orbits[hand]];
  }

  const Job& job_;
  const Game& game_;
  Play& play_;
  const bool merged_;
  int player_ = 0;
  std::vector<std::vector<Scratch>> scratch_;  // [thread][street]
  ThreadPool pool_;
};

// Calls work(actions), with a constant for the usual numbers so that its loops are unrolled.
template <class Work>
TROEF_ALWAYS_INLINE void with_count(int actions, Work work) {
  if (actions == 2) return work(std::integral_constant<int, 2>());
  if (actions == 3) return work(std::integral_constant<int, 3>());
  if (actions == 4) return work(std::integral_constant<int, 4>());
  work(actions);
}

// The player's rows for a decision.
template <class Number>
Number* rows_in(const Tables& tables, const Game& game, const Node& node, const Board& board) {
  return static_cast<Number*>(tables[node.street][node.player].data) + board.offsets[node.player] +
         size_t(node.row) * game.range(board.stored_bucketing, node.player).stride;
}
