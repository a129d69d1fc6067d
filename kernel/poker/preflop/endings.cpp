#include "poker/preflop/endings.hpp"

#include <cmath>

namespace troef::preflop {
namespace {

constexpr int kOrders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

// The ranges at one ending, and how they meet.
class Meeting {
 public:
  Meeting(const Prices& prices, const Ending& ending, const LiveRows& ranges, Values& values)
      : prices_(prices),
        ending_(ending),
        ranges_(ranges),
        payoffs_(&prices.payoffs[ending.first_payoff]),
        values_(values) {
    for (int one = 0; one < ending.live; ++one) met_[one] = unblocked(ranges[one]);
    for (int one = 0; one < ending.live; ++one) {
      equity_[one] = against(prices.equities, one);
      Row weights = row_of([&](int hand) { return ranges[one][hand] * kCombos[hand]; });
      for (int other = 0; other < ending.live; ++other)
        if (other != one) weights = row_of([&](int hand) { return weights[hand] * met_[other][hand]; });
      const float scale = 1 / dot(weights, kEveryHand);
      held_[one] = row_of([&](int hand) { return weights[hand] * scale; });
    }
  }

  void showdown_of_two() {
    const auto tie_gain = [&](int seat) {
      return payoffs_[1][seat] - (payoffs_[0][seat] + payoffs_[2][seat]) / 2;
    };
    bool ties_count = false;  // In chips a tie is half a win.
    for (int seat = 0; seat < prices_.seats; ++seat) ties_count |= std::abs(tie_gain(seat)) > 1e-5f;
    std::array<Row, 2> ties{};
    if (ties_count) ties = {against(prices_.ties, 1), against(prices_.ties, 0)};
    const float equity = dot(held_[0], equity_[1]), tie = dot(held_[0], ties[0]);
    settle({equity - tie / 2, tie, 1 - equity - tie / 2});
    for (int one = 0; one < 2; ++one) {
      const int seat = ending_.seats[one];
      const float won = payoffs_[2 * one][seat], lost = payoffs_[2 - 2 * one][seat], tied = tie_gain(seat);
      values_.by_hand[seat] = row_of(
          [&](int hand) { return lost + equity_[1 - one][hand] * (won - lost) + ties[one][hand] * tied; });
    }
  }

  void showdown_of_three() {
    LiveRows rows;
    std::array<float, 6> chances{};
    for (int one = 0; one < 3; ++one) {
      const Row best = beats_both(one);
      rows[one] = {};
      for (int order = 0; order < 6; ++order) {
        const auto [first, second, third] = kOrders[order];
        const int ahead = first == one ? second : first, behind = 3 - one - ahead;
        const float split = dot(held_[ahead], equity_[behind]), payoff = payoffs_[order][ending_.seats[one]];
        const Row &a = equity_[ahead], &b = equity_[behind];
        const Row chance =
            first == one    ? row_of([&](int hand) { return best[hand] * split; })
            : second == one ? row_of([&](int hand) { return b[hand] - best[hand]; })
                            : row_of([&](int hand) { return (1 - a[hand] - b[hand] + best[hand]) * split; });
        for (int hand = 0; hand < kWidth; ++hand) rows[one][hand] += chance[hand] * payoff;
        chances[order] += dot(held_[one], chance);
      }
    }
    float total = 0;
    for (float chance : chances) total += chance;
    for (float& chance : chances) chance /= total;
    settle(chances);
    for (int one = 0; one < 3; ++one) values_.by_hand[ending_.seats[one]] = rows[one];
  }

  // With three, a hand realizes its equity as it would against each of the others alone, on average.
  void flop(const Row& folded) {
    // Players fold low cards, so the board pairs high ones more often. The gain of a rank that is more likely
    // by some share is the covariance of a hand's EV with the board's cards of that rank: over the solved
    // flops that is 0.075 pots for three cards, so about this for five.
    constexpr float kRankWorth = 0.12f;
    const float scale = dot(kEveryHand, kCombos) / dot(folded, kCombos);
    const Row bunching = row_of([&](int hand) { return kRankWorth * (folded[hand] * scale - 1); });
    const int live = ending_.live;
    LiveRows shares;
    std::array<float, 6> means{};
    float total = 0;
    for (int one = 0; one < live; ++one) {
      if (live == 2) {
        shares[one] = share(one, 1 - one, bunching);
      } else {
        const int a = (one + 1) % 3, b = (one + 2) % 3;
        const Row best = beats_both(one), of_a = share(one, a, bunching), of_b = share(one, b, bunching);
        shares[one] = row_of([&](int hand) {
          return best[hand] * (of_a[hand] / larger(equity_[a][hand], 0.01f) +
                               of_b[hand] / larger(equity_[b][hand], 0.01f));
        });
      }
      total += means[one] = dot(held_[one], shares[one]);
    }
    for (int one = 0; one < live; ++one) means[one] /= total;
    means[live] = 1;
    settle(means);
    for (int one = 0; one < live; ++one) {
      const int seat = ending_.seats[one];
      float lost = 0, others = 0;
      for (int other = 0; other < live; ++other)
        if (other != one) lost += means[other] * payoffs_[other][seat], others += means[other];
      lost /= others;
      // The hands that win the most are those that bet later.
      const float a_pot = (payoffs_[one][seat] - lost + payoffs_[live][seat] / means[one]) / total;
      values_.by_hand[seat] = row_of([&](int hand) { return lost + a_pot * shares[one][hand]; });
    }
  }

 private:
  // For each class: the mean of the matrix over a range.
  Row against(const Prices::Matrix& matrix, int other) const {
    constexpr int kAtOnce = 4;
    std::array<int, kWidth> rows;
    Row weights, sums{};
    int count = 0;
    for (int hand = 0; hand < kHandClasses; ++hand) {
      rows[count] = hand, weights[count] = ranges_[other][hand];
      count += ranges_[other][hand] > 0;
    }
    for (; count % kAtOnce; ++count) rows[count] = rows[0], weights[count] = 0;
    rows[count] = -1;  // If GCC could count the rounds, it would fuse them and leave them scalar.
    for (int at = 0; rows[at] >= 0; at += kAtOnce) {
      const Row &a = matrix[rows[at]].of, &b = matrix[rows[at + 1]].of;
      const Row &c = matrix[rows[at + 2]].of, &d = matrix[rows[at + 3]].of;
      const float* by = &weights[at];
      for (int hand = 0; hand < kWidth; ++hand)
        sums[hand] += (by[0] * a[hand] + by[1] * b[hand]) + (by[2] * c[hand] + by[3] * d[hand]);
    }
    return row_of([&](int hand) { return sums[hand] / met_[other][hand]; });
  }

  Row beats_both(int one) const {
    const Row &a = equity_[(one + 1) % 3], &b = equity_[(one + 2) % 3];
    return row_of([&](int hand) {
      const float apart = a[hand] * b[hand];
      return apart + prices_.correlations[hand] * (smaller(a[hand], b[hand]) - apart);
    });
  }

  // Each hand's share of the pot by the flop model, if the two were alone.
  Row share(int one, int other, const Row& bunching) const {
    constexpr float kLeastShare = 0.01f;
    const Row equity = row_of([&](int hand) { return equity_[other][hand] - 0.5f; });
    Context context = {1, dot(held_[one], equity)};
    for (int trait = 0; trait < kTraits; ++trait) {
      context[2 + trait] = dot(held_[one], prices_.traits[trait]);
      context[2 + kTraits + trait] = dot(held_[other], prices_.traits[trait]);
    }
    const auto& table = prices_.flop_tables[ending_.flop_table][one > other];
    Row shares{};
    for (int power = kPowers - 1; power >= 0; --power) {
      for (int hand = 0; hand < kWidth; ++hand) shares[hand] *= equity[hand];
      for (int term = 0; term < kContexts; ++term) {
        const float factor = std::clamp(context[term], prices_.lowest[term], prices_.highest[term]);
        for (int hand = 0; hand < kWidth; ++hand) shares[hand] += factor * table[power][term][hand];
      }
    }
    return row_of([&](int hand) { return larger(shares[hand] + bunching[hand], kLeastShare); });
  }

  void settle(const std::array<float, 6>& chances) {
    for (int seat = 0; seat < prices_.seats; ++seat) {
      double mean = 0;
      for (int outcome = 0; outcome < ending_.outcomes(); ++outcome)
        mean += double(chances[outcome]) * payoffs_[outcome][seat];
      values_.mean[seat] = mean;
      values_.by_hand[seat].fill(float(mean));
    }
  }

  const Prices& prices_;
  const Ending& ending_;
  const LiveRows& ranges_;
  const Payoff* payoffs_;
  Values& values_;
  LiveRows met_;     // how much of each range a class leaves
  LiveRows equity_;  // of a class against each range
  LiveRows held_;    // the chance that each seat holds a class
};

}  // namespace

void Prices::price(const Ending& ending, const LiveRows& ranges, const Row& folded, Values& values) const {
  vectorized([&] {
    if (ending.live == 1) {
      for (int seat = 0; seat < seats; ++seat)
        values.by_hand[seat].fill(float(values.mean[seat] = payoffs[ending.first_payoff][seat]));
      return;
    }
    Meeting meeting(*this, ending, ranges, values);
    if (ending.flop_table >= 0) return meeting.flop(folded);
    ending.live == 2 ? meeting.showdown_of_two() : meeting.showdown_of_three();
  });
}

}  // namespace troef::preflop
