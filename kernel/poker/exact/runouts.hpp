// The ways to complete a board. A run-out's class is the number of its multiset of ranks.
#pragma once

#include <vector>

#include "poker/hands/multisets.hpp"

namespace troef::poker {

class Runouts {
 public:
  // For this many cards to come, built on first use.
  static const Runouts& of(int size);

  // Run-outs with a given number of cards in one suit.
  struct Suited {
    std::vector<uint16_t> ranks;    // each set of ranks that those cards can have
    int others;                     // the number of multisets of the other cards
    std::vector<uint16_t> classes;  // [place in ranks][multiset of the other cards]
  };

  const int size;
  std::vector<Multiset> classes;
  std::vector<Suited> suited;  // by the number of cards in the suit

 private:
  explicit Runouts(int cards);
};

// The run-outs in which one suit could make a flush, given who holds what in that suit.
class SuitedRunouts {
 public:
  explicit SuitedRunouts(const Runouts& runouts) : runouts_(runouts) {}

  // `open` has the suit's ranks that can still come, and `left` the cards of each rank in all suits.
  void reset(Ranks open, RankCounts left, int fewest_suited) {
    open_ = open;
    fewest_ = std::max(fewest_suited, 0);
    if (fewest_ >= runouts_.size) return;
    for_each_bit(open, [&](int rank) { left -= RankCounts{1} << 4 * rank; });
    others_left = left;
    ways_.count(runouts_.size - fewest_, left);
  }

  // Calls visit(suited ranks, count, classes, ways), with one class and its ways for each multiset of the
  // cards in other suits.
  template <class Visit>
  void for_each(Visit visit) {
    for (int cards = fewest_; cards <= runouts_.size; ++cards) {
      const Runouts::Suited& suited = runouts_.suited[cards];
      const uint16_t* ways = ways_[runouts_.size - cards];
      int count = 0;  // Sifting first keeps a branch that cannot be predicted out of the loop.
      for (int place = 0, end = int(suited.ranks.size()); place < end; ++place) {
        places_[count] = place;
        count += !(suited.ranks[place] & ~open_);
      }
      for (int i = 0; i < count; ++i)
        visit(Ranks{suited.ranks[places_[i]]}, suited.others, &suited.classes[places_[i] * suited.others],
              ways);
    }
  }

  RankCounts others_left = 0;  // in the other three suits

 private:
  const Runouts& runouts_;
  Ranks open_ = 0;
  int fewest_ = 0;
  Ways ways_;
  int places_[choose(kRanks, kBoardCards) + 1];
};

// A count in four parts, so that an addition need not wait for the one before it.
struct BoardCount {
  uint32_t parts[4];

  uint32_t total() const { return parts[0] + parts[1] + parts[2] + parts[3]; }
};

// Adds ways[i] to counts[kind_of(i)].
template <class KindOf>
void count_boards(BoardCount* TROEF_RESTRICT counts, int length, const uint16_t* ways, KindOf kind_of) {
  int i = 0;
  for (; i + 4 <= length; i += 4)
    for (int part = 0; part < 4; ++part) counts[kind_of(i + part)].parts[part] += ways[i + part];
  for (; i < length; ++i) counts[kind_of(i)].parts[i % 4] += ways[i];
}

}  // namespace troef::poker
