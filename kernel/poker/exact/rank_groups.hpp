// A seat's holdings, grouped by their ranks.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

struct Member {
  Cards cards;
  double weight;
  std::array<uint8_t, kSuits> suited;  // by suit: bit i is set if it has the group's i-th rank in that suit
};

struct Group {
  RankCounts counts;
  Cards example;
  size_t first, size;

  // The values that Member::suited can take.
  int subsets() const { return 1 << count_bits(ranks_of(example)); }
};

// The cards that nobody can be dealt.
inline RankCounts counts_out(const Spot& spot) {
  return counts_of(spot.board | spot.dead | (kEverySuit * kAllRanks & ~spot.evaluator.deck));
}

class Groups {
 public:
  Groups(const Spot& spot, const Seat& seat);

  const std::vector<Group>& all() const { return groups_; }

  bool keeps_members() const { return !members_.empty(); }

  // The group's `size` members. Where there are too many to keep, they are written to the buffer.
  const Member* members(const Group& group, std::vector<Member>& buffer) const;

 private:
  void group_listed(const Holdings& holdings);
  void group_unknown(int unknown);
  void add_members(Cards held, RankCounts missing, std::vector<Member>& members) const;

  std::vector<Group> groups_;
  std::vector<Member> members_;
  Cards known_ = 0, free_ = 0;
  const Layers* layers_ = nullptr;  // if the unknown cards must make a hand of this range
};

}  // namespace troef::poker
