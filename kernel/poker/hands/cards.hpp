// The kernel's vocabulary: cards, ranks and players as sets of bits.
#pragma once

#include <array>
#include <cstdint>

#include "platform.hpp"

namespace troef::poker {

constexpr int kRanks = 13, kSuits = 4, kCards = 52, kAce = 12;
constexpr int kBoardCards = 5, kMostHoleCards = 6, kMostPlayers = 10;

//   bit 63       48 47       32 31       16 15        0
//       ...AKQ...32 ...AKQ...32 ...AKQ...32 ...AKQ...32
//          spades      hearts     diamonds     clubs
using Cards = uint64_t;
using Ranks = uint32_t;     // bit 0 is the two
using Players = uint32_t;   // bit 0 is the first player
using Strength = uint16_t;  // the higher wins; 0 is no hand
using RankKey = uint32_t;   // a multiset of ranks, as a sum of kRankKeys

constexpr Ranks kAllRanks = (1 << kRanks) - 1;
constexpr Cards kEverySuit = 0x0001000100010001;

// A card's index is the one that Python uses: 4 * rank + suit.
constexpr Cards card_at(int index) { return Cards{1} << (16 * (index % 4) + index / 4); }
constexpr int index_of_bit(int bit) { return 4 * (bit % 16) + bit / 16; }

constexpr Ranks in_suit(Cards cards, int suit) { return Ranks(cards >> 16 * suit) & kAllRanks; }
constexpr Ranks ranks_of(Cards cards) {
  return Ranks(cards | cards >> 16 | cards >> 32 | cards >> 48) & kAllRanks;
}

// Ace to eight as eight bits, the ace lowest.
constexpr Ranks low_ranks(Ranks ranks) { return (ranks << 1 | ranks >> kAce) & 0xff; }

// Counts in base five, two to eight in the lower 17 bits and nine to ace above them.
constexpr int kLowKeyRanks = 7, kLowKeyBits = 17;
constexpr std::array<RankKey, kRanks> kRankKeys = [] {
  std::array<RankKey, kRanks> keys{1};
  for (int rank = 1; rank < kRanks; ++rank)
    keys[rank] = rank == kLowKeyRanks ? 1 << kLowKeyBits : 5 * keys[rank - 1];
  return keys;
}();

template <class Visit>
void for_each_bit(uint64_t bits, Visit visit) {
  for (; bits; bits &= bits - 1) visit(lowest_bit(bits));
}

constexpr uint32_t kOneOfEachSuit = 0x1111;

// Cards in a form that is joined by adding.
struct alignas(16) Sum {
  Cards cards = 0;
  uint64_t counts = 0;  // the RankKey, and above it four bits a suit

  constexpr Sum& operator+=(const Sum& other) {
    cards += other.cards;
    counts += other.counts;
    return *this;
  }
  constexpr RankKey key() const { return RankKey(counts); }
  // Not zero if a suit has this many cards. The lowest bit, divided by four, is that suit.
  constexpr uint32_t suits_with(int least) const {
    return (uint32_t(counts >> 32) + (8 - least) * kOneOfEachSuit) & 8 * kOneOfEachSuit;
  }
};

// By index, and empty past the deck: a sum that includes such an entry is a card short.
constexpr std::array<Sum, 256> kSums = [] {
  std::array<Sum, 256> sums{};
  for (int index = 0; index < kCards; ++index)
    sums[index] = {card_at(index), kRankKeys[index / 4] + (uint64_t{1} << (32 + 4 * (index % 4)))};
  return sums;
}();

inline Sum sum_of(Cards cards) {
  Sum sum;
  for_each_bit(cards, [&](int bit) { sum += kSums[index_of_bit(bit)]; });
  return sum;
}

constexpr uint64_t choose(int n, int k) {
  if (k < 0 || k > n) return 0;
  uint64_t ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

}  // namespace troef::poker
