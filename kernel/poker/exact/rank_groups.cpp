#include "poker/exact/rank_groups.hpp"

namespace troef::poker {
namespace {

constexpr size_t kMostKept = 100'000;

Member member_of(Cards cards, double weight) {
  Cards packed = 0;
  int place = 0;
  for_each_bit(ranks_of(cards), [&](int rank) { packed |= (cards >> rank & kEverySuit) << place++; });
  return {
      cards, weight, {uint8_t(packed), uint8_t(packed >> 16), uint8_t(packed >> 32), uint8_t(packed >> 48)}};
}

}  // namespace

Groups::Groups(const Spot& spot, const Seat& seat) {
  if (seat.unknown == 0) {
    group_listed(seat.holdings);
  } else {
    known_ = seat.holdings[0].cards;
    free_ = spot.free;
    layers_ = seat.layers.get();
    group_unknown(seat.unknown);
  }
}

void Groups::group_listed(const Holdings& holdings) {
  std::vector<std::pair<RankCounts, const Holding*>> sorted;
  sorted.reserve(holdings.size());
  for (const Holding& holding : holdings) sorted.emplace_back(counts_of(holding.cards), &holding);
  std::sort(sorted.begin(), sorted.end());
  members_.reserve(holdings.size());
  for (const auto& [counts, holding] : sorted) {
    if (groups_.empty() || groups_.back().counts != counts)
      groups_.push_back({counts, holding->cards, members_.size(), 0});
    ++groups_.back().size;
    members_.push_back(member_of(holding->cards, holding->weight));
  }
}

void Groups::group_unknown(int unknown) {
  size_t total = 0;
  std::vector<Member> buffer;
  for_each_multiset(unknown, [&](int, const Multiset& drawn) {
    Group group{counts_of(known_) + drawn.counts, known_, total, 1};
    for_each_bit(drawn.present, [&](int rank) {
      Cards choices = free_ & kEverySuit << rank;
      group.size *= choose(count_bits(choices), count_of(drawn.counts, rank));
      for (int i = count_of(drawn.counts, rank); i > 0; --i, choices &= choices - 1)
        group.example |= choices & ~(choices - 1);
    });
    if (layers_ && group.size > 0) {
      members(group, buffer);
      group.size = buffer.size();
    }
    total += group.size;
    if (group.size > 0) groups_.push_back(group);
  });
  if (total > kMostKept) return;
  members_.reserve(total);
  for (const Group& group : groups_) add_members(known_, group.counts - counts_of(known_), members_);
}

// Adds the missing cards rank by rank, and within a rank in the order of the suits.
void Groups::add_members(Cards held, RankCounts missing, std::vector<Member>& members) const {
  if (!missing) {
    if (const double weight = layers_ ? weight_in(*layers_, held) : 1; weight > 0)
      members.push_back(member_of(held, weight));
    return;
  }
  const int rank = lowest_bit(missing) / 4;
  Cards choices = free_ & kEverySuit << rank;
  if (const Cards taken = choices & held) choices &= ~((Cards{2} << highest_bit(taken)) - 1);
  for_each_bit(choices, [&](int bit) {
    add_members(held | Cards{1} << bit, missing - (RankCounts{1} << 4 * rank), members);
  });
}

const Member* Groups::members(const Group& group, std::vector<Member>& buffer) const {
  if (!members_.empty()) return members_.data() + group.first;
  buffer.clear();
  add_members(known_, group.counts - counts_of(known_), buffer);
  return buffer.data();
}

}  // namespace troef::poker
