// Sums over the deals and boards of one piece of a job.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

constexpr int kPotParts = 2520;  // Any number of players up to ten can share so many.

// Who has the best high hand and who the best low, if anyone has one.
struct Outcome {
  Players high, low;

  double high_part() const { return (low ? 0.5 : 1.0) / count_bits(high); }
  double low_part() const { return low ? 0.5 / count_bits(low) : 0; }
  double share(int player) const {
    return (high >> player & 1) * high_part() + (low >> player & 1) * low_part();
  }
};

// What a weighted mean and its standard error are made from. An exact count fills only the first two.
struct Mean {
  double w = 0, wx = 0, ww = 0, wwx = 0, wwxx = 0;

  void add_sample(double weight, double x) {
    w += weight;
    wx += weight * x;
    ww += weight * weight;
    wwx += weight * weight * x;
    wwxx += weight * weight * x * x;
  }
};

constexpr int kCombinations = kCards * (kCards - 1) / 2;

inline int combination_number(Cards two) {
  const int one = index_of_bit(lowest_bit(two)), other = index_of_bit(highest_bit(two));
  return pair_number(std::min(one, other), std::max(one, other) - 1);
}

struct Tally {
  struct Player {
    Mean equity;
    double win = 0, tie = 0, low = 0;                    // weighted, as equity.wx is
    std::vector<Mean> next_card, combination, category;  // each empty unless it was asked for
  };

  Tally(int count, Breakdowns asked) : players(count) {
    for (Player& player : players) {
      player.next_card.resize(asked.next_card * kCards);
      player.combination.resize(asked.combination * kCombinations);
      player.category.resize(asked.category * kCategories);
    }
  }

  // Calls visit(number) for every sum, in a fixed order.
  template <class Visit>
  void for_each_sum(Visit visit) {
    const auto visit_mean = [&](Mean& mean) {
      for (double* sum : {&mean.w, &mean.wx, &mean.ww, &mean.wwx, &mean.wwxx}) visit(*sum);
    };
    for (Player& player : players) {
      visit_mean(player.equity);
      for (double* sum : {&player.win, &player.tie, &player.low}) visit(*sum);
      for (auto* means : {&player.next_card, &player.combination, &player.category})
        std::for_each(means->begin(), means->end(), visit_mean);
    }
  }

  // Counts who takes the whole pot, a part of it, or its low half; not the equity.
  void add_takers(Outcome outcome, double weight) {
    const Players takers = outcome.high | outcome.low;
    if (count_bits(takers) == 1)
      players[lowest_bit(takers)].win += weight;
    else
      for_each_bit(takers, [&](int player) { players[player].tie += weight; });
    for_each_bit(outcome.low, [&](int player) { players[player].low += weight * outcome.low_part(); });
  }

  std::vector<Player> players;
};

}  // namespace troef::poker
