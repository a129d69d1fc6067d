// Ranks hands by table, for one game.
#pragma once

#include <algorithm>
#include <mutex>
#include <vector>

#include "poker/hands/multisets.hpp"

namespace troef::poker {

// In the order of Python's Category.
enum Category { kHigh, kPair, kTwoPair, kTrips, kStraight, kFlush, kFullHouse, kQuads, kStraightFlush };
constexpr int kCategories = 9;

struct Game {
  int hole_cards;
  bool plays_two;
  bool has_low;
  int lowest_rank;
  std::array<int, kCategories> place;  // of each category, from weak to strong
};

class Evaluator {
 public:
  explicit Evaluator(const Game& rules);

  const Game game;
  const Cards deck;

  // The best five of 5 to 7 different cards.
  Strength best_five(const Sum& hand, int size) const {
    if (const uint32_t suits = hand.suits_with(5))
      return flushes_[in_suit(hand.cards, lowest_bit(suits) / 4)];
    return unsuited_[size - 5][numbers_(size, hand.key())];
  }

  // Whether `high` and `low` can rank these cards.
  bool accepts(Cards hole, Cards board) const;
  Strength high(Cards hole, Cards board) const;
  Strength low(Cards hole, Cards board) const {
    return game.has_low ? lows_of(hole)[low_ranks(ranks_of(board))] : 0;
  }

  // The strength of the hole's low, by the board's low_ranks. The game must have a low.
  const uint8_t* lows_of(Cards hole) const { return lows_[low_ranks(ranks_of(hole))].data(); }

  // The best flush from these cards of one suit, or 0.
  template <bool kPlaysTwo>
  Strength flush(Ranks hole, Ranks board) const {
    const Strength any_five = flushes_[hole | board];
    if (!kPlaysTwo) return any_five;
    if (count_bits(hole) < 2 || count_bits(board) < 3) return 0;
    if (any_five > best_plain_flush_) return best_suited_two_and_three(hole, board);
    return flushes_[highest(hole, 2) | highest(board, 3)];
  }

  // The fewest board cards of a suit with which these hole cards of it make a flush.
  int flush_needs(Ranks hole) const {
    const int held = count_bits(hole);
    return !game.plays_two ? 5 - held : held >= 2 ? 3 : kBoardCards + 1;
  }

  Strength best_plain_flush() const { return best_plain_flush_; }
  Category category(Strength strength) const { return Category(categories_[strength]); }

  // [pair of hole ranks][board class]: the strength if there is no flush. It is built on first use.
  const Strength* pair_rows() const;

  // The same as [board class][pair of hole ranks], for work that has few boards or many pairs for each.
  const Strength* class_rows() const;
  static constexpr int kClassRow = 96;  // kPairClasses in whole cache lines

 private:
  static Ranks highest(Ranks ranks, int count) {
    for (int extra = count_bits(ranks) - count; extra > 0; --extra) ranks &= ranks - 1;
    return ranks;
  }
  Strength best_suited_two_and_three(Ranks hole, Ranks board) const;
  void number_five_card_hands();
  void extend_to_more_cards();
  void build_lows();
  void build_class_rows() const;

  const MultisetNumbers& numbers_ = MultisetNumbers::get();
  std::array<std::vector<Strength>, 3> unsuited_;  // for 5, 6 and 7 cards, by multiset
  std::array<Strength, kAllRanks + 1> flushes_{};
  std::vector<uint8_t> categories_;
  std::vector<std::array<uint8_t, 256>> lows_;
  Strength best_plain_flush_ = 0;
  mutable std::once_flag pair_rows_built_, class_rows_built_;
  struct alignas(64) ClassRow {
    Strength of[kClassRow];
  };
  mutable std::vector<ClassRow> class_rows_;
  mutable std::vector<Strength> pair_rows_;
};

// The pair_number of the ranks of two cards, given as bits of Cards.
constexpr int rank_pair(int one, int other) {
  return pair_number(std::min(one % 16, other % 16), std::max(one % 16, other % 16));
}

// Calls visit(pair_number) for each way to take two of the hole cards.
template <class Visit>
void for_each_rank_pair(Cards hole, Visit visit) {
  for (; hole; hole &= hole - 1)
    for_each_bit(hole & (hole - 1), [&](int bit) { visit(rank_pair(lowest_bit(hole), bit)); });
}

}  // namespace troef::poker
