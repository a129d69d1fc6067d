#include "poker/tournament/places.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "platform.hpp"

namespace troef::poker {
namespace {

constexpr double kNegligible = 1e-18;

struct Moment {
  double time, length;
};

// The trapezoid rule is exact to 1e-12 if its steps are a fraction of the narrowest peak. Those of the
// first places are even in log time, later ones in root time, and the narrowest is 1 / root(players) in
// log time. One smooth curve takes such steps throughout. Time is in units of 1 / (all chips).
Moment moment_at(int step, size_t players) {
  constexpr double kStep = 0.125, kFirst = -15, kScale = 2;
  const double growth = std::min(1.0, 2.5 / std::sqrt(double(players))), u = kFirst + kStep * step;
  const double angle = growth * (u > 30 ? u : std::log1p(std::exp(u)));
  const double root = kScale * std::sinh(angle) / growth;
  return {root * root, 2 * root * kScale * std::cosh(angle) / (1 + std::exp(-u)) * kStep};
}

// How many clocks have rung. Outside `first` to `end` the chances are negligible.
struct Count {
  std::vector<double> chances;
  int first = 0, end = 1;

  explicit Count(size_t players) : chances(players + 2) { chances[0] = 1; }

  void add_clock(double rung, double silent) {
    for (int k = end++; k > first; --k) chances[k] = chances[k] * silent + chances[k - 1] * rung;
    chances[first] *= silent;
    while (chances[end - 1] < kNegligible) chances[--end] = 0;
    while (chances[first] < kNegligible) chances[first++] = 0;
  }
};

}  // namespace

std::vector<double> place_chances(const std::vector<double>& stacks, int places) {
  const int players = int(stacks.size());
  std::vector<int> order(players);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return stacks[a] < stacks[b]; });
  const double total = std::accumulate(stacks.begin(), stacks.end(), 0.0);

  std::vector<double> sums(size_t(places) * players);  // [place][player, from the smallest stack]
  std::vector<double> rung(players), silent(players), rings_now(players), others(players);
  for (int step = 0;; ++step) {
    const auto [time, length] = moment_at(step, players);
    Count count(players);
    for (int i = 0; i < players; ++i) {
      const double rate = stacks[order[i]] / total;
      rung[i] = -std::expm1(-rate * time), silent[i] = std::exp(-rate * time);
      rings_now[i] = rate * silent[i] * length;
      count.add_clock(rung[i], silent[i]);
    }
    if (silent[0] < kNegligible || count.first > places) break;

    // Taking a player's own clock out of the count is stable upward if it is likely silent, and else
    // downward.
    const int split = int(std::lower_bound(rung.begin(), rung.end(), 0.5) - rung.begin());
    std::fill(others.begin(), others.end(), 0);
    vectorized([&] {
      const auto take_out = [&](int from, int to, double chance, const double* before, const double* after,
                                int place) {
        for (int i = from; i < to; ++i) others[i] = (chance - others[i] * before[i]) / after[i];
        for (int i = from; i < to && place < places; ++i)
          sums[size_t(place) * players + i] += rings_now[i] * others[i];
      };
      for (int k = count.first; k < std::min(count.end, places); ++k)
        take_out(0, split, count.chances[k], rung.data(), silent.data(), k);
      for (int k = count.end - 1; k >= std::max(count.first, 1); --k)
        take_out(split, players, count.chances[k], silent.data(), rung.data(), k - 1);
    });
  }

  std::vector<double> chances(sums.size());
  for (int i = 0; i < players; ++i)
    for (int place = 0; place < places; ++place)
      chances[size_t(order[i]) * places + place] = std::clamp(sums[size_t(place) * players + i], 0.0, 1.0);
  return chances;
}

Field::Field(const std::vector<double>& others, const std::vector<double>& payouts, double table_chips,
             double least_stack) {
  const double total = std::accumulate(others.begin(), others.end(), table_chips);
  const int paid = int(payouts.size());
  for (int step = 0;; ++step) {
    const auto [time, length] = moment_at(step, others.size() + kMostSeats);
    Count count(others.size());
    for (double stack : others)
      count.add_clock(-std::expm1(-stack / total * time), std::exp(-stack / total * time));
    if (count.first >= paid || std::exp(-least_stack / total * time) < kNegligible) break;
    Step& added = steps_.emplace_back(Step{time / total, length / total, {}});
    for (int rung = 0; rung < kMostSeats; ++rung)
      for (int k = count.first; k < std::min(count.end, paid - rung); ++k)
        added.prizes[rung] += count.chances[k] * payouts[k + rung];
  }
}

std::vector<double> Field::values(const std::vector<double>& stacks) const {
  using Counts = std::array<double, kMostSeats + 1>;
  const int seats = int(stacks.size());
  const double least = *std::min_element(stacks.begin(), stacks.end());
  std::vector<double> values(seats);
  for (const Step& step : steps_) {
    if (std::exp(-least * step.time) < kNegligible) break;
    // Each seat joins the count of the seats before it with the prizes to expect given those after it.
    std::array<Counts, kMostSeats> before = {{{1}}};
    Counts silent, prizes{};
    std::copy(step.prizes.begin(), step.prizes.end(), prizes.begin());
    for (int seat = 0; seat < seats; ++seat) {
      silent[seat] = std::exp(-stacks[seat] * step.time);
      for (int k = 0; k <= seat && seat + 1 < seats; ++k) {
        before[seat + 1][k] += before[seat][k] * silent[seat];
        before[seat + 1][k + 1] += before[seat][k] * (1 - silent[seat]);
      }
    }
    for (int seat = seats - 1; seat >= 0; --seat) {
      double prize = 0;
      for (int k = 0; k <= seat; ++k) prize += before[seat][k] * prizes[k];
      values[seat] += stacks[seat] * silent[seat] * step.length * prize;
      for (int k = 0; k < seat; ++k)
        prizes[k] = prizes[k] * silent[seat] + prizes[k + 1] * (1 - silent[seat]);
    }
  }
  return values;
}

}  // namespace troef::poker
