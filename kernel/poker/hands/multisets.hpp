// Multisets of ranks: what is left of some cards when their suits are forgotten.
//
// Those of one size are numbered by their highest rank, then by their next highest, and so on. So the
// ones that use only the ranks below r come first.
#pragma once

#include <array>

#include "poker/hands/cards.hpp"

namespace troef::poker {

constexpr int kLargestMultiset = 7;

constexpr int multiset_count(int size, int ranks = kRanks) {
  return size == 0 ? 1 : int(choose(ranks + size - 1, size));
}

constexpr int kPairClasses = multiset_count(2), kBoardClasses = multiset_count(kBoardCards);

// One hexadecimal digit a rank, the ace first: a pair of aces and a three are 0x2000000000010.
using RankCounts = uint64_t;
constexpr RankCounts kOneOfEachRank = 0x1111111111111, kFullDeck = kSuits * kOneOfEachRank;

constexpr int count_of(RankCounts counts, int rank) { return int(counts >> 4 * rank & 15); }
// Adding three to a digit sets its highest bit if it is over four.
constexpr bool fits_deck(RankCounts counts) { return !((counts + 3 * kOneOfEachRank) & 8 * kOneOfEachRank); }

inline RankCounts counts_of(Cards cards) {
  RankCounts counts = 0;
  for_each_bit(cards, [&](int bit) { counts += RankCounts{1} << 4 * (bit % 16); });
  return counts;
}

// One of each of these ranks.
constexpr RankCounts counts_of_ranks(Ranks ranks) {
  RankCounts spread = (ranks | RankCounts{ranks} << 24) & 0x000000ff000000ff;
  spread = (spread | spread << 12) & 0x000f000f000f000f;
  spread = (spread | spread << 6) & 0x0303030303030303;
  return (spread | spread << 3) & kOneOfEachRank;
}

struct Multiset {
  std::array<uint8_t, kLargestMultiset> ranks{};  // lowest first
  RankKey key = 0;
  RankCounts counts = 0;
  Ranks present = 0;
};

// Calls visit(number, multiset) in order, also for five of a kind, which no deck holds.
template <class Visit>
void for_each_multiset(int size, Visit visit) {
  std::array<uint8_t, kLargestMultiset> ranks{};
  for (int number = 0, count = multiset_count(size); number < count; ++number) {
    Multiset multiset{ranks};
    for (int i = 0; i < size; ++i) {
      multiset.key += kRankKeys[ranks[i]];
      multiset.counts += RankCounts{1} << 4 * ranks[i];
      multiset.present |= 1 << ranks[i];
    }
    visit(number, multiset);
    int place = 0;
    while (place + 1 < size && ranks[place] == ranks[place + 1]) ranks[place++] = 0;
    ++ranks[place];
  }
}

constexpr int pair_number(int lower, int higher) { return higher * (higher + 1) / 2 + lower; }

// From key to number. A number is a sum of one term a card, so each half of the key has a table.
class MultisetNumbers {
 public:
  static const MultisetNumbers& get();

  int operator()(int size, RankKey key) const {
    return low_[key & ((1 << kLowKeyBits) - 1)] + high_[size][key >> kLowKeyBits];
  }

 private:
  MultisetNumbers();

  uint16_t low_[78125];                         // 5^7
  uint16_t high_[kLargestMultiset + 1][15625];  // 5^6
};

// In how many ways each multiset of up to five ranks can be drawn.
class Ways {
 public:
  Ways() { ways_[0] = 1; }

  // `left` has the number of cards of each rank.
  void count(int largest, RankCounts left) {
    for (int size = 1; size <= largest; ++size) {
      uint16_t* next = ways_.data() + kStart[size];
      for (int top = 0; top < kRanks; ++top)
        for (int copies = 1; copies <= size; ++copies) {
          const uint16_t* TROEF_RESTRICT rest = (*this)[size - copies];
          const uint16_t factor = kChoose[count_of(left, top)][copies];
          const int length = kBelow[size - copies][top];
          for (int i = 0; i < length; ++i) next[i] = uint16_t(factor * rest[i]);
          next += length;
        }
    }
  }

  const uint16_t* operator[](int size) const { return ways_.data() + kStart[size]; }

 private:
  static constexpr int kStart[] = {0, 1, 14, 105, 560, 2380, 8568};
  static constexpr uint8_t kChoose[5][6] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
  static constexpr auto kBelow = [] {
    std::array<std::array<int, kRanks>, kBoardCards> below{};
    for (int size = 0; size < kBoardCards; ++size)
      for (int rank = 0; rank < kRanks; ++rank) below[size][rank] = multiset_count(size, rank);
    return below;
  }();

  std::array<uint16_t, kStart[kBoardCards + 1]> ways_;
};

}  // namespace troef::poker
