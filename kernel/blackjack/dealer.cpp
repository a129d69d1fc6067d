// All orders of the same cards are equally likely, so the chance that the dealer draws a multiset is its
// number of legal orders times a product of falling factorials. That is the same sum of products for every
// hand of the player, and so the hands go through it side by side, one to a lane.
#include "blackjack/dealer.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "blackjack/hands.hpp"
#include "platform.hpp"

namespace troef::blackjack {
namespace {

constexpr int kLanes = 32;
constexpr int kTotals = 5;      // 17 to 21
constexpr int kMostDraws = 12;  // A, then A A A A A A 5 A A A A A

// A factor is the number of ways to draw so many of one card. The card after the ten stands for "any card",
// and its factors are inverted.
constexpr int kAnyCard = kCards;
constexpr int kMostFactors = 6;  // six different cards and an up card are a bust
constexpr int factor_row(int card, int drawn) { return card * (kMostDraws + 1) + drawn; }

struct Term {
  double orders;
  std::array<uint8_t, kMostFactors> rows;
};

// Terms by their number of factors. Each list ends in a term without orders: if GCC can count the terms, it
// merges the loop over them with the loop over lanes, and the result is five times as slow.
using Terms = std::array<std::vector<Term>, kMostFactors + 1>;

// The ways to end on 17 to 21 without a blackjack. A bust is whatever is left.
struct Endings {
  std::array<Terms, kTotals> terms;
  std::array<int, kCards + 1> most_drawn{};

  void add(const Counts& drawn, Score dealer, double orders) {
    Term term{orders, {}};
    int factors = 0;
    for (int card = 0; card <= kAnyCard; ++card) {
      const int count = card == kAnyCard ? dealer.size - 1 : drawn[card];
      if (count) term.rows.at(factors++) = uint8_t(factor_row(card, count));
      most_drawn[card] = std::max(most_drawn[card], count);
    }
    terms[dealer.total - 17][factors].push_back(term);
  }
};

Endings find_endings(int up, bool hit_soft_17) {
  struct Reached {
    Score dealer;
    double orders;
  };
  Endings endings;
  std::map<Counts, Reached> level{{Counts{}, {Score{}.with(up), 1}}};
  while (!level.empty()) {
    std::map<Counts, Reached> next_level;
    for (const auto& [drawn, reached] : level) {
      if (dealer_hits(reached.dealer, hit_soft_17)) {
        for (int card = 0; card < kCards; ++card) {
          Counts more = drawn;
          ++more[card];
          Reached& next = next_level[more];
          next = {reached.dealer.with(card), next.orders + reached.orders};
        }
      } else if (!reached.dealer.is_bust() && !reached.dealer.is_two_card_21()) {
        endings.add(drawn, reached.dealer, reached.orders);
      }
    }
    level = std::move(next_level);
  }
  for (Terms& terms : endings.terms) {
    for (auto& list : terms) list.push_back(Term{});
  }
  return endings;
}

template <bool kHitSoft17>
const Endings& endings_from(int up) {
  static const auto table = [] {
    std::array<Endings, kCards> all;
    for (int card = 0; card < kCards; ++card) all[card] = find_endings(card, kHitSoft17);
    return all;
  }();
  return table[up];
}

struct alignas(64) Block {
  double left[kCards + 1][kLanes];
  double factors[factor_row(kAnyCard + 1, 0)][kLanes];
  double chances[kTotals][kLanes];

  void fill_factors(const Endings& endings) {
    for (int card = 0; card <= kAnyCard; ++card) {
      std::fill_n(factors[factor_row(card, 0)], kLanes, 1.0);
      for (int drawn = 0; drawn < endings.most_drawn[card]; ++drawn) {
        const int row = factor_row(card, drawn);
        for (int lane = 0; lane < kLanes; ++lane) {
          const double choices = left[card][lane] - drawn;
          // Where no card is left, another factor of the term is zero.
          const double factor = card == kAnyCard ? 1 / (choices + (choices == 0)) : choices;
          factors[row + 1][lane] = factors[row][lane] * factor;
        }
      }
    }
  }

  void fill_chances(const Endings& endings) {
    for (int total = 0; total < kTotals; ++total) {
      double sum[kLanes] = {};
      add_terms<kMostFactors>(endings.terms[total], sum);
      std::copy_n(sum, kLanes, chances[total]);
    }
  }

  // With the number of factors fixed, the compiler keeps the product and the sum in registers.
  template <int kFactors>
  void add_terms(const Terms& terms, double (&sum)[kLanes]) const {
    for (const Term* term = terms[kFactors].data(); term->orders != 0; ++term) {
      const double* rows[kFactors];
      for (int i = 0; i < kFactors; ++i) rows[i] = factors[term->rows[i]];
      for (int lane = 0; lane < kLanes; ++lane) {
        double product = term->orders;
        for (int i = 0; i < kFactors; ++i) product *= rows[i][lane];
        sum[lane] += product;
      }
    }
    if constexpr (kFactors > 2) add_terms<kFactors - 1>(terms, sum);
  }

  double stand_value(const Situation& situation, int lane, Score hand) const {
    const int hole = situation.blackjack_card();
    const double blackjack = hole < 0 ? 0 : left[hole][lane] * factors[factor_row(kAnyCard, 1)][lane];
    const double lost_to_blackjack = situation.rules.limits_loss() ? 0 : blackjack;
    if (situation.rules.is_charlie(hand)) return 1 - blackjack - lost_to_blackjack;
    const int total = hand.total;
    const double push = total < 17 ? 0 : chances[total - 17][lane];
    double loss = 0;
    for (int better = std::max(total + 1, 17); better <= 21; ++better) loss += chances[better - 17][lane];
    const double win = 1 - blackjack - push - loss;
    return win - loss - lost_to_blackjack;
  }
};

}  // namespace

std::vector<double> stand_values(const Situation& situation, const std::vector<int>& places) {
  const std::vector<Hand>& hands = all_hands();
  const Endings& endings =
      situation.rules.hit_soft_17 ? endings_from<true>(situation.up) : endings_from<false>(situation.up);
  const double size = std::accumulate(situation.shoe.begin(), situation.shoe.end(), 0.0);
  std::vector<double> values(places.size());
  Block block;
  for (size_t start = 0; start < places.size(); start += kLanes) {
    const int used = int(std::min<size_t>(kLanes, places.size() - start));
    for (int lane = 0; lane < kLanes; ++lane) {
      const Hand& hand = hands[lane < used ? places[start + lane] : kEmptyHand];
      for (int card = 0; card < kCards; ++card)
        block.left[card][lane] = situation.shoe[card] - hand.counts[card];
      block.left[kAnyCard][lane] = size - hand.score.size;
    }
    vectorized([&] {
      block.fill_factors(endings);
      block.fill_chances(endings);
    });
    for (int lane = 0; lane < used; ++lane) {
      values[start + lane] = block.stand_value(situation, lane, hands[places[start + lane]].score);
    }
  }
  return values;
}

}  // namespace troef::blackjack
