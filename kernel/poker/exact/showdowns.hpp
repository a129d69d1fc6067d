// Who wins on each class of run-outs of one pattern, and how a flush changes that.
#pragma once

#include <memory>

#include "poker/exact/flush_terms.hpp"
#include "poker/exact/runouts.hpp"
#include "poker/spot/tally.hpp"

namespace troef::poker {

// Gives small numbers to the few outcomes that occur, so that boards can be counted in a short array.
class Outcomes {
 public:
  Outcomes(int players, bool has_low)
      : players_(players), numbers_(size_t{2} << (has_low ? 2 * players : players), -1) {}

  // `strong` says that the best hand would beat a plain flush.
  uint32_t code(Players high, bool strong, Players low) const {
    return high | uint32_t{strong} << players_ | low << (players_ + 1);
  }

  int number(uint32_t code) {
    if (numbers_[code] < 0) {
      numbers_[code] = size();
      all_.push_back({code & ((1u << players_) - 1), code >> (players_ + 1)});
      strong_.push_back(code >> players_ & 1);
    }
    return numbers_[code];
  }

  // The outcome once the best flush is counted in. A flush never changes the low.
  int with_flush(int plain, Players best_flush, bool straight_flush) {
    return strong_[plain] && !straight_flush ? plain : number(code(best_flush, false, all_[plain].low));
  }

  int size() const { return int(all_.size()); }
  Outcome operator[](int number) const { return all_[number]; }

 private:
  const int players_;
  std::vector<int> numbers_;
  std::vector<Outcome> all_;
  std::vector<uint8_t> strong_;
};

class Showdowns {
 public:
  explicit Showdowns(const Spot& spot)
      : runouts(Runouts::of(spot.to_come)),
        classes(int(runouts.classes.size())),
        outcomes(spot.players, spot.evaluator.game.has_low),
        plain(classes),
        spot_(spot),
        evaluator_(spot.evaluator),
        own_rows_(evaluator_.game.plays_two ? spot.players * classes : 0),
        low_rows_(evaluator_.game.has_low ? spot.players * classes : 0),
        best_(classes),
        high_(classes),
        low_(classes) {
    const MultisetNumbers& numbers = MultisetNumbers::get();
    const RankKey key = sum_of(spot.board).key();
    const RankCounts counts = counts_of(spot.board);
    if (spot.board) {
      pair_rows_.reset(new Strength[kPairClasses * classes]);
      boards_.reserve(classes);
      for (const Multiset& runout : runouts.classes)
        boards_.push_back(fits_deck(counts + runout.counts) ? numbers(kBoardCards, key + runout.key) : 0);
    }
    if (evaluator_.game.has_low)
      for (const Multiset& runout : runouts.classes)
        board_lows_.push_back(uint8_t(low_ranks(ranks_of(spot.board) | runout.present)));
  }

  // Fills `rows` and `plain`.
  void compare(const Pattern& pattern) {
    for (int player = 0; player < spot_.players; ++player)
      if (pattern.groups[player] != ranked_[player]) rank(player, *pattern.groups[player]);
    if (evaluator_.game.has_low) {
      find_best([&](int player) { return &low_rows_[player * classes]; }, low_.data());
    }
    find_best([&](int player) { return rows[player]; }, high_.data());
    const Strength flush = evaluator_.best_plain_flush();
    for (int i = 0; i < classes; ++i)
      plain[i] = outcomes.number(outcomes.code(high_[i] ? high_[i] : 1, best_[i] > flush, low_[i]));
  }

  const Runouts& runouts;
  const int classes;
  Outcomes outcomes;
  std::array<const Strength*, kMostPlayers> rows{};  // each player's strength by class, without flushes
  std::vector<int> plain;                            // the outcome by class, without flushes

 private:
  const Strength* pair_row(int pair) {
    if (!spot_.board) return evaluator_.pair_rows() + pair * kBoardClasses;
    const Strength* const column = evaluator_.class_rows() + pair;
    Strength* row = &pair_rows_[pair * classes];
    if (!gathered_[pair])
      for (int i = 0; i < classes; ++i) row[i] = column[boards_[i] * Evaluator::kClassRow];
    gathered_[pair] = true;
    return row;
  }

  void rank(int player, const Group& group) {
    ranked_[player] = &group;
    const int count = classes;
    if (!evaluator_.game.plays_two)
      return for_each_rank_pair(group.example, [&](int pair) { rows[player] = pair_row(pair); });
    Strength* TROEF_RESTRICT row = &own_rows_[player * count];
    std::fill_n(row, count, 0);
    for_each_rank_pair(group.example, [&](int pair) {
      const Strength* two = pair_row(pair);
      for (int i = 0; i < count; ++i) row[i] = std::max(row[i], two[i]);
    });
    rows[player] = row;
    if (!evaluator_.game.has_low) return;
    const uint8_t* lows = evaluator_.lows_of(group.example);
    for (int i = 0; i < count; ++i) low_rows_[player * count + i] = lows[board_lows_[i]];
  }

  // A strength of 0 never wins.
  template <class RowOf>
  void find_best(RowOf row_of, uint16_t* TROEF_RESTRICT winners) {
    const int count = classes;
    Strength* TROEF_RESTRICT best = best_.data();
    std::fill_n(best, count, 1);
    std::fill_n(winners, count, 0);
    for (int player = 0; player < spot_.players; ++player) {
      const Strength* TROEF_RESTRICT row = row_of(player);
      const uint16_t bit = uint16_t(1 << player);
      for (int i = 0; i < count; ++i) {
        const Strength mine = row[i], theirs = best[i];
        const uint16_t before = winners[i];
        winners[i] = uint16_t((mine <= theirs ? before : 0) | (mine >= theirs ? bit : 0));
        best[i] = mine > theirs ? mine : theirs;
      }
    }
  }

  const Spot& spot_;
  const Evaluator& evaluator_;
  std::vector<int> boards_;  // the class of the whole board, by class of run-out
  std::vector<uint8_t> board_lows_;
  std::unique_ptr<Strength[]> pair_rows_;
  std::vector<Strength> own_rows_, low_rows_, best_;
  std::vector<uint16_t> high_, low_;
  std::array<bool, kPairClasses> gathered_{};
  std::array<const Group*, kMostPlayers> ranked_{};
};

// The players who can still make a flush in a term's suit.
template <bool kPlaysTwo>
class Drawers {
 public:
  struct Best {
    Players players;
    bool straight;
  };

  Drawers(const Spot& spot, const Term& term) : evaluator_(spot.evaluator), term_(term) {
    for (int player = 0; player < spot.players; ++player) {
      const int needs = evaluator_.flush_needs(term.held[player]) - count_bits(term.board);
      if (needs > spot.to_come) continue;
      players[count++] = player;
      fewest_needed = std::min(fewest_needed, needs);
    }
  }

  Strength flush(int player, Ranks coming) const {
    return evaluator_.flush<kPlaysTwo>(term_.held[player], term_.board | coming);
  }

  // At least `fewest_needed` ranks must be coming.
  Best best(Ranks coming) const {
    Strength top = flush(players[0], coming);
    Players winners = 1u << players[0];
    for (int i = 1; i < count; ++i) {
      const Strength strength = flush(players[i], coming);
      winners = winners * (strength <= top) | Players{strength >= top} << players[i];
      top = std::max(top, strength);
    }
    return {winners, top > evaluator_.best_plain_flush()};
  }

  std::array<int, kMostPlayers> players;
  int count = 0;
  int fewest_needed = kBoardCards;

 private:
  const Evaluator& evaluator_;
  const Term& term_;
};

}  // namespace troef::poker
