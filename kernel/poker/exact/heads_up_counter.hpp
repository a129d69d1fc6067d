// Counts the run-outs of two players who play any five cards, in loops that the compiler turns into vectors.
//
// The general counter looks up who wins each run-out, one at a time. With two players that is a comparison of
// two rows of strengths, which pays once each row serves several patterns.
#pragma once

#include <memory>
#include <mutex>

#include "poker/exact/runouts.hpp"
#include "poker/hands/evaluator.hpp"

namespace troef::poker {

// Run-outs, by the first player's result.
struct Score {
  int wins = 0, ties = 0, all = 0;
};

// Strengths for every run-out of one board. A row is built on first use, by any thread.
class StrengthRows {
 public:
  // The run-outs with one number of cards in a suit.
  struct Suited {
    const Runouts::Suited* runouts;
    int length;       // of its sets of ranks, in whole vectors
    int flush_start;  // in a row of flushes
    int plain_start;  // in a row without them, where it lies by the other cards and then by set
  };

  StrengthRows(const Evaluator& evaluator, Cards board);

  // Without flushes, for a pair of hole ranks: by class, and then for each of `suited`.
  const int16_t* plain(int pair) const;

  // For these hole cards in a suit, and these of the board.
  const int16_t* flushes(Ranks held, Ranks board) const;

  const Runouts& runouts;
  int fewest_suited;  // of the cards to come, if the board is to have three of a suit
  std::array<Suited, kBoardCards + 1> suited{};
  std::vector<uint16_t> sets;  // the ranks at each place of a row of flushes

 private:
  using Lazy = std::atomic<const int16_t*>;

  // std::call_once would make a system call for each row.
  template <class Fill>
  const int16_t* row_at(Lazy& lazy, size_t length, Fill fill) const;

  const Evaluator& evaluator_;
  const Cards board_;
  std::vector<uint16_t> places_;  // the class of run-out at each place of a plain row
  std::vector<uint16_t> boards_;  // the class of the whole board, by class of run-out
  mutable Lazy plain_[kPairClasses] = {},
               flushes_[kSuits][kPairClasses + 1] = {};  // The last is for no cards.
  mutable std::vector<std::unique_ptr<int16_t[]>> rows_;
  mutable std::mutex building_;
};

class HeadsUpCounter {
 public:
  explicit HeadsUpCounter(const StrengthRows& rows) : rows_(rows), open_flushes_(2 * rows.sets.size()) {}

  // Chooses both players' ranks, and scores them without flushes. `left` has the cards of each rank.
  Score start(int first_pair, int second_pair, RankCounts left);

  bool can_flush(Ranks first_held, Ranks second_held, Ranks board) const {
    return fewest_needed(first_held, second_held, board) <= rows_.runouts.size;
  }

  // What the flushes of one suit add to that score. `gone` has its ranks that cannot come.
  Score correction(Ranks first_held, Ranks second_held, Ranks board, Ranks gone);

 private:
  static int fewest_needed(Ranks first_held, Ranks second_held, Ranks board) {
    return std::max(5 - count_bits(board) - std::max(count_bits(first_held), count_bits(second_held)), 0);
  }

  const StrengthRows& rows_;
  const int16_t *first_ = nullptr, *second_ = nullptr;
  RankCounts left_ = 0;
  Ways ways_;
  std::vector<int16_t> open_flushes_;
};

}  // namespace troef::poker
