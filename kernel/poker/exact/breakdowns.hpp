// The exact breakdowns. Like the totals, each is a part without flushes plus a correction for each term.
#pragma once

#include <numeric>

#include "poker/exact/showdowns.hpp"

namespace troef::poker {

class BreakdownCounter {
 public:
  BreakdownCounter(const Spot& spot, Breakdowns asked, Showdowns& showdowns, Tally& tally)
      : spot_(spot), asked_(asked), showdowns_(showdowns), tally_(tally) {}

  void start_pattern(const uint16_t* ways, RankCounts left, double weight, size_t terms) {
    runouts_ = std::accumulate(ways, ways + showdowns_.classes, 0.0);
    const size_t parts = (terms + 1) * spot_.players;
    if (asked_.combination) pots_.assign(parts, 0);
    if (asked_.next_card) by_rank_.assign(parts, {});
    if (asked_.category) count_categories(ways, weight);
    for (int i = 0; asked_.next_card && i < showdowns_.classes; ++i)
      if (ways[i])
        add_by_rank(kPlain, showdowns_.plain[i], ways[i], showdowns_.runouts.classes[i].counts, 0, left);
  }

  // Notes that a term gives this many more boards, or fewer, an outcome.
  void add_boards(int term, int outcome, double boards) {
    if (!asked_.combination) return;
    const Outcome winners = showdowns_.outcomes[outcome];
    for_each_bit(winners.high | winners.low,
                 [&](int player) { pots_[part(term, player)] += boards * winners.share(player); });
  }

  template <bool kPlaysTwo>
  void add_term(int term, double weight, const Drawers<kPlaysTwo>& drawers, SuitedRunouts& suited) {
    for (int i = 0; asked_.category && i < drawers.count; ++i)
      correct_categories(drawers.players[i], weight, drawers, suited);
    if (asked_.next_card) correct_next_cards(term, drawers, suited);
  }

  // Hands each deal its parts.
  void finish_pattern(Terms& terms) {
    if (!asked_.combination && !asked_.next_card) return;
    terms.for_each_deal([&](const Terms::Deal& deal) {
      if (asked_.combination) add_combinations(terms, deal);
      if (asked_.next_card) add_next_cards(terms, deal);
    });
  }

  void finish() {
    for (int player = 0; player < spot_.players; ++player) {
      for (int index = 0; asked_.next_card && index < kCards; ++index) {
        const int bit = lowest_bit(card_at(index));
        tally_.players[player].next_card[index] = {next_weights_[bit], next_pots_[player][bit]};
      }
      for (int category = 0; asked_.category && category < kCategories; ++category)
        tally_.players[player].category[category].w = tally_.players[player].equity.w;
    }
  }

  static constexpr int kPlain = -1;  // in place of a term: the part without flushes

 private:
  static constexpr int kLanes = 16;  // the ranks, rounded up to vectors

  // Pots won on the run-outs that have one given card: of the term's suit, or of another.
  struct ByRank {
    double suited[kLanes], other[kLanes];
  };

  size_t part(int term, int player) const { return size_t(term + 1) * spot_.players + player; }

  void count_categories(const uint16_t* ways, double weight) {
    const int classes = showdowns_.classes;
    categories_.resize(spot_.players * classes);
    for (int player = 0; player < spot_.players; ++player) {
      int* categories = &categories_[player * classes];
      for (int i = 0; i < classes; ++i) categories[i] = spot_.evaluator.category(showdowns_.rows[player][i]);
      BoardCount boards[kCategories] = {};
      count_boards(boards, classes, ways, [&](int i) { return categories[i]; });
      for (int category = 0; category < kCategories; ++category)
        tally_.players[player].category[category].wx += weight * boards[category].total();
    }
  }

  template <bool kPlaysTwo>
  void correct_categories(int player, double weight, const Drawers<kPlaysTwo>& drawers,
                          SuitedRunouts& suited) {
    const int* categories = &categories_[player * showdowns_.classes];
    BoardCount boards[2][kCategories] = {};
    suited.for_each([&](Ranks coming, int count, const uint16_t* classes, const uint16_t* ways) {
      if (const Strength flush = drawers.flush(player, coming))
        count_boards(boards[flush > spot_.evaluator.best_plain_flush()], count, ways,
                     [&](int i) { return categories[classes[i]]; });
    });
    const auto& place = spot_.evaluator.game.place;
    Mean* made = tally_.players[player].category.data();
    for (const Category flush : {kFlush, kStraightFlush})
      for (int plain = 0; plain < kCategories; ++plain) {
        if (place[plain] > place[flush]) continue;
        const double moved = weight * boards[flush == kStraightFlush][plain].total();
        made[plain].wx -= moved;
        made[flush].wx += moved;
      }
  }

  template <bool kPlaysTwo>
  void correct_next_cards(int term, const Drawers<kPlaysTwo>& drawers, SuitedRunouts& suited) {
    suited.for_each([&](Ranks coming, int count, const uint16_t* classes, const uint16_t* ways) {
      const auto best = drawers.best(coming);
      for (int i = 0; i < count; ++i) {
        const int plain = showdowns_.plain[classes[i]];
        const int outcome = showdowns_.outcomes.with_flush(plain, best.players, best.straight);
        if (!ways[i] || outcome == plain) continue;
        const RankCounts others = showdowns_.runouts.classes[classes[i]].counts - counts_of(coming);
        add_by_rank(term, outcome, ways[i], others, coming, suited.others_left);
        add_by_rank(term, plain, -ways[i], others, coming, suited.others_left);
      }
    });
  }

  // Of the run-outs with k cards of a rank that has n left, k in n have one given card.
  void add_by_rank(int term, int outcome, double boards, RankCounts others, Ranks suited, RankCounts left) {
    const Outcome winners = showdowns_.outcomes[outcome];
    for_each_bit(winners.high | winners.low, [&](int player) {
      ByRank& sums = by_rank_[part(term, player)];
      const double pots = boards * winners.share(player);
      for_each_bit(suited, [&](int rank) { sums.suited[rank] += pots; });
      for_each_bit(others,
                   [&](int bit) { sums.other[bit / 4] += pots * (1 << bit % 4) / count_of(left, bit / 4); });
    });
  }

  void add_combinations(const Terms& terms, const Terms::Deal& deal) {
    for (int player = 0; player < spot_.players; ++player) {
      double pots = pots_[part(kPlain, player)];
      for (int i = 0; i < terms.suit_count; ++i) pots += pots_[part(deal.terms[i], player)];
      Mean& mean = tally_.players[player].combination[combination_number(deal.holes[player])];
      mean.w += deal.weight * runouts_;
      mean.wx += deal.weight * pots;
    }
  }

  void add_next_cards(const Terms& terms, const Terms::Deal& deal) {
    const Cards open = spot_.free & ~deal.used;
    const double runouts_with_card = runouts_ * spot_.to_come / count_bits(open);
    double weights[kSuits * kLanes];
    for (uint64_t bit = 0; bit < kSuits * kLanes; ++bit) {
      weights[bit] = open >> bit & 1 ? deal.weight : 0;
      next_weights_[bit] += weights[bit] * runouts_with_card;
    }
    for (int player = 0; player < spot_.players; ++player) {
      double in_any_suit[kLanes];
      std::copy_n(by_rank_[part(kPlain, player)].other, kLanes, in_any_suit);
      for (int i = 0; i < terms.suit_count; ++i) {
        const ByRank& sums = by_rank_[part(deal.terms[i], player)];
        const int first = terms.suits[i] * kLanes;
        for (int rank = 0; rank < kLanes; ++rank) {
          in_any_suit[rank] += sums.other[rank];
          next_pots_[player][first + rank] += weights[first + rank] * (sums.suited[rank] - sums.other[rank]);
        }
      }
      for (int first = 0; first < kSuits * kLanes; first += kLanes)
        for (int rank = 0; rank < kLanes; ++rank)
          next_pots_[player][first + rank] += weights[first + rank] * in_any_suit[rank];
    }
  }

  const Spot& spot_;
  const Breakdowns asked_;
  Showdowns& showdowns_;
  Tally& tally_;
  double runouts_ = 0;           // after any one deal
  std::vector<int> categories_;  // [player][class], without flushes
  std::vector<double> pots_;     // by part
  std::vector<ByRank> by_rank_;  // by part
  double next_weights_[kSuits * kLanes] = {};
  double next_pots_[kMostPlayers][kSuits * kLanes] = {};
};

}  // namespace troef::poker
