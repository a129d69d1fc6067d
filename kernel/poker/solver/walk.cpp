#include "poker/solver/walk.hpp"

#include <type_traits>

namespace troef::solver {
namespace {

constexpr size_t kEnoughEnds = 48;
// A hand that never comes to a node still gets an average strategy there, by this much weight.
constexpr float kLeastReach = 1e-6f;
constexpr float kLeastSum = 1e-36f;  // Its inverse is finite.

// Calls work(actions), with a constant for the usual numbers so that its loops are unrolled.
template <class Work>
void with_count(int actions, Work work) {
  if (actions == 2) return work(std::integral_constant<int, 2>());
  if (actions == 3) return work(std::integral_constant<int, 3>());
  work(actions);
}

// Turns weights into shares, which are equal where all weights are 0.
template <class Count>
void normalize(Lanes* weights, Count actions) {
  Lanes sum{};
  for (int a = 0; a < actions; ++a) sum += weights[a];
  const Lanes spare = where_zero(sum, all(1));
  const Lanes scale = all(1) / at_least(sum + spare * all(float(actions)), all(kLeastSum));
  for (int a = 0; a < actions; ++a) weights[a] = (weights[a] + spare) * scale;
}

template <class Count>
Lanes mean_value(const Lanes* weights, const Lanes* values, Count actions) {
  Lanes shares[kMostActions], sum{};
  std::copy_n(weights, int(actions), shares);
  normalize(shares, actions);
  for (int a = 0; a < actions; ++a) sum += shares[a] * values[a];
  return sum;
}

bool is_reached(const float* reach, int stride) {
  Lanes most{};
  for (int hand = 0; hand < stride; hand += kWidth) most = at_least(most, load(reach + hand));
  for (int lane = 0; lane < kWidth; ++lane)
    if (most[lane] > 0) return true;
  return false;
}

// Twins have equal values, of which each card that stands for its twins gave a part.
void even_out(float* values, const std::vector<int>& leaders, Rows& rows, int stride) {
  float *sums = rows.take_zeros(stride), *counts = rows.take_zeros(stride);
  for (size_t hand = 0; hand < leaders.size(); ++hand)
    sums[leaders[hand]] += values[hand], ++counts[leaders[hand]];
  for (size_t hand = 0; hand < leaders.size(); ++hand)
    values[hand] = sums[leaders[hand]] / counts[leaders[hand]];
}

}  // namespace

template <class Number>
Walk<Number>::Walk(const Game& game, Tables<Number> tables, const Locks& locks, int threads,
                   std::function<void()> poll)
    : game_(game),
      tables_(std::move(tables)),
      locks_(locks),
      poll_(std::move(poll)),
      scratch_(threads),
      crew_(threads) {
  for (std::vector<Scratch>& streets : scratch_) streets.resize(game.boards.size());
}

template <class Number>
void Walk<Number>::run(Aim aim, int player, Pace pace, int board, const std::vector<Visit>& visits) {
  aim_ = aim, player_ = player, pace_ = pace;
  poll_();
  walk(0, visits.at(0).node->street, board, visits, true);
}

template <class Number>
void Walk<Number>::walk(int member, int street, int board, const std::vector<Visit>& starts,
                        bool shares_out) {
  Scratch& scratch = scratch_[member][street];
  const Board& cards = game_.boards[street][board];
  for (auto start = starts.begin(); start != starts.end();) {
    scratch.rows.give_back();
    scratch.ahead = {};
    scratch.ends.clear(), scratch.deals.clear(), scratch.choices.clear();
    // 1. Go down this street's betting, from enough starts to fill the lanes and few enough to stay in cache.
    vectorized([&] {
      while (start != starts.end() && std::max(scratch.ends.size(), scratch.deals.size()) < kEnoughEnds)
        descend(scratch, board, *start++);
    });
    // 2. Find the values where it ends, and where the next card comes.
    scratch.ahead.theirs.move_on(), scratch.ahead.averages.move_on();
    scratch.sweep.add_values(game_, player_, game_.rankings[cards.ranking], scratch.ends, scratch.ahead);
    if (!scratch.deals.empty()) deal(member, street, cards, shares_out);
    // 3. Go back up through the player's own decisions.
    vectorized([&] {
      std::for_each(scratch.choices.rbegin(), scratch.choices.rend(),
                    [&](const Choice& c) { choose(c, board); });
    });
  }
}

// The other player's decisions split the reach and share a row of values. The player's own do the reverse.
template <class Number>
void Walk<Number>::descend(Scratch& scratch, int board, const Visit& start) const {
  const int mine = game_.ranges[player_].stride, theirs = game_.ranges[1 - player_].stride;
  scratch.visits.assign(1, start);
  for (size_t next = 0; next < scratch.visits.size(); ++next) {
    const Visit visit = scratch.visits[next];
    const Node& node = *visit.node;
    if (node.kind != kDecision) {
      (node.kind == kEnd ? scratch.ends : scratch.deals).push_back(visit);
    } else if (const Node* children = &game_.nodes[node.first_child]; node.player == player_) {
      float* values = scratch.rows.take_zeros(node.children * mine);
      scratch.choices.push_back({visit, values});
      if (aim_ != kExploit)
        scratch.ahead.mine.cover(rows_of(playing_by(), node, board), node.children * mine);
      for (int a = 0; a < node.children; ++a)
        scratch.visits.push_back({children + a, visit.reach, values + a * mine});
    } else {
      float* reach = scratch.rows.take(node.children * theirs);
      split_reach(visit, board, reach);
      scratch.ahead.theirs.cover(rows_of(playing_by(), node, board), node.children * theirs);
      if (aim_ == kLearn)
        scratch.ahead.averages.cover(rows_of(tables_.averages, node, board), node.children * theirs);
      for (int a = 0; a < node.children; ++a)
        if (is_reached(reach + a * theirs, theirs))
          scratch.visits.push_back({children + a, reach + a * theirs, visit.values});
    }
  }
}

template <class Number>
void Walk<Number>::split_reach(const Visit& visit, int board, float* by_action) const {
  const Node& node = *visit.node;
  const int stride = game_.ranges[node.player].stride;
  Number* const average = rows_of(tables_.averages, node, board);
  const Number* const weights = rows_of(playing_by(), node, board);
  const bool learns = aim_ == kLearn && !is_locked(node, board);
  const Lanes weight = all(pace_.weight);
  const Rounding rounding = pace_.rounding;
  const float* const reach = visit.reach;
  with_count(node.children, [&](auto actions) {
    for (int hand = 0; hand < stride; hand += kWidth) {
      Lanes shares[kMostActions];
      for (int a = 0; a < actions; ++a) shares[a] = load(weights + a * stride + hand);
      normalize(shares, actions);
      const Lanes before = load(reach + hand), heft = (before + all(kLeastReach)) * weight;
      for (int a = 0, at = hand; a < actions; ++a, at += stride) {
        store(by_action + at, before * shares[a]);
        if (learns) keep(average + at, load(average + at) + heft * shares[a], rounding);
      }
    }
  });
}

template <class Number>
void Walk<Number>::deal(int member, int street, const Board& board, bool shares_out) {
  Scratch& scratch = scratch_[member][street];
  const Range& range = game_.ranges[player_];
  const int stride = range.stride;
  const size_t size = scratch.deals.size() * stride;

  const auto walk_on = [&](int worker, int card, float* values) {
    std::vector<Visit>& dealt = scratch_[worker][street].dealt;
    dealt.clear();
    std::fill_n(values, size, 0.f);
    for (const Visit& visit : scratch.deals)
      dealt.push_back({&game_.nodes[visit.node->first_child], visit.reach, values + dealt.size() * stride});
    walk(worker, street + 1, board.first_child + card, dealt, false);
  };
  float* const sums = scratch.rows.take_zeros(size);
  const auto add = [&](int card, const float* values) {
    const Board& next = game_.boards[street + 1][board.first_child + card];
    const float* const without = &range.without[next.card * stride];
    vectorized([&] {
      const Lanes odds = all(next.odds);
      for (size_t row = 0; row < size; row += stride)
        for (int hand = 0; hand < stride; hand += kWidth)
          add_to(sums + row + hand, load(values + row + hand) * load(without + hand) * odds);
    });
  };

  // The cards are added in their order, so that the number of threads changes nothing.
  if (shares_out && scratch_.size() > 1) {
    float* const values = scratch.rows.take(board.children * size);
    crew_.run(board.children, [&](int worker, int card) {
      if (worker == 0) poll_();
      walk_on(worker, card, values + card * size);
    });
    for (int card = 0; card < board.children; ++card) add(card, values + card * size);
  } else {
    float* const values = scratch.rows.take(size);
    for (int card = 0; card < board.children; ++card) {
      if (shares_out) poll_();
      walk_on(member, card, values);
      add(card, values);
    }
  }

  float* row = sums;
  for (const Visit& visit : scratch.deals) {
    if (board.symmetry) even_out(row, range.leaders[board.symmetry], scratch.rows, stride);
    for (int hand = 0; hand < stride; ++hand) visit.values[hand] += *row++;
  }
}

template <class Number>
void Walk<Number>::choose(const Choice& choice, int board) const {
  const Node& node = *choice.visit.node;
  const int stride = game_.ranges[player_].stride;
  const Aim aim = is_locked(node, board) ? kFollow : aim_;
  Number* const weights = rows_of(playing_by(), node, board);
  const float* const by_action = choice.by_action;
  float* const values = choice.visit.values;
  const Lanes kept = all(pace_.kept);
  const Rounding rounding = pace_.rounding;
  with_count(node.children, [&](auto actions) {
    for (int hand = 0; hand < stride; hand += kWidth) {
      Lanes worth[kMostActions], weight[kMostActions], value = load(by_action + hand);
      for (int a = 0; a < actions; ++a) worth[a] = load(by_action + a * stride + hand);
      if (aim == kExploit) {
        for (int a = 1; a < actions; ++a) value = at_least(value, worth[a]);
      } else {
        for (int a = 0; a < actions; ++a) weight[a] = load(weights + a * stride + hand);
        value = mean_value(weight, worth, actions);
      }
      if (aim == kLearn) {
        for (int a = 0; a < actions; ++a) {
          weight[a] = at_least(weight[a] * kept + (worth[a] - value), Lanes{});
          keep(weights + a * stride + hand, weight[a], rounding);
        }
        // Earlier decisions are told of half the improvement at once, which saves an iteration in eight.
        value = (value + mean_value(weight, worth, actions)) * all(0.5f);
      }
      add_to(values + hand, value);
    }
  });
}

template <class Number>
Number* Walk<Number>::rows_of(const std::vector<Both<Number*>>& table, const Node& node, int board) const {
  const size_t row = size_t(board) * game_.rows[node.street][node.player] + node.row;
  return table[node.street][node.player] + row * game_.ranges[node.player].stride;
}

template <class Number>
bool Walk<Number>::is_locked(const Node& node, int board) const {
  return !locks_.empty() && locks_.count({int(&node - game_.nodes.data()), board});
}

template class Walk<float>;
template class Walk<Short>;

}  // namespace troef::solver
