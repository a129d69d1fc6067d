#include "poker/exact/cost.hpp"

#include "poker/exact/flush_terms.hpp"

namespace troef::poker {
namespace {

// Knuth's estimate of a tree: the mean product of the choices that are met on a random way down. One way
// picks a pattern, and a second a deal within it.
class Walk {
 public:
  Walk(const Spot& spot, const std::vector<Groups>& groups) : spot_(spot), groups_(groups), suits_(spot) {}

  void add_to(Work& work, double share) {
    const double patterns = share * pick_pattern();
    if (patterns == 0) return;
    double openings = 1, deals = 1;
    Cards used = 0;
    for (int player = 0; player < spot_.players && deals > 0; ++player) {
      if (!groups_[player].keeps_members()) work.members += patterns * double(pattern_[player]->size);
      openings = deals;
      deals *= pick_member(player, used);
    }
    work.dealt += patterns;
    work.openings += patterns * openings;
    work.deals += patterns * deals;
    work.classes += patterns * multiset_count(spot_.to_come);
    if (deals > 0)
      add_terms(work, patterns * std::min(most_terms() * suits_.kinds, deals * suits_.suit_count));
  }

 private:
  double pick_pattern() {
    RankCounts gone = counts_out(spot_);
    double ways = 1;
    for (int player = 0; player < spot_.players; ++player) {
      const std::vector<Group>& all = groups_[player].all();
      const size_t tries = std::min<size_t>(all.size(), 64), start = random_.below(uint32_t(all.size()));
      int fits = 0;
      for (size_t i = 0; i < tries; ++i) {
        const Group& group = all[(start + i * all.size() / tries) % all.size()];
        if (fits_deck(gone + group.counts) && random_.below(++fits) == 0) pattern_[player] = &group;
      }
      if (fits == 0) return 0;
      ways *= double(all.size()) * fits / double(tries);
      gone += pattern_[player]->counts;
    }
    return ways;
  }

  double pick_member(int player, Cards& used) {
    const Member* members = groups_[player].members(*pattern_[player], buffer_);
    int open = 0;
    for (size_t i = 0; i < pattern_[player]->size; ++i)
      if (!(members[i].cards & used) && random_.below(++open) == 0) holes_[player] = members[i].cards;
    used |= holes_[player];
    return open;
  }

  // In one suit, each rank is with one of those who have that rank, or with nobody.
  double most_terms() const {
    double by_rank = 1, by_player = 1;
    int holders[kRanks] = {};
    for (int player = 0; player < spot_.players; ++player) {
      for_each_bit(ranks_of(pattern_[player]->example), [&](int rank) { ++holders[rank]; });
      by_player *= std::min<double>(pattern_[player]->subsets(), double(pattern_[player]->size) + 1);
    }
    for (int count : holders) by_rank *= 1 + count;
    return std::min(by_rank, by_player);
  }

  // The deal's own terms stand for all.
  void add_terms(Work& work, double terms) const {
    work.terms += terms;
    for (int i = 0; i < suits_.suit_count; ++i) {
      const int suit = suits_.suits[i], on_board = count_bits(in_suit(spot_.board, suit));
      Ranks open = in_suit(spot_.free, suit);
      int fewest = kBoardCards + 1;
      for (int player = 0; player < spot_.players; ++player) {
        open &= ~in_suit(holes_[player], suit);
        fewest = std::min(fewest, spot_.evaluator.flush_needs(in_suit(holes_[player], suit)));
      }
      for (int cards = std::max(fewest - on_board, 0); cards <= spot_.to_come; ++cards) {
        const double sets = terms / suits_.suit_count * double(choose(count_bits(open), cards));
        work.flush_sets += sets;
        work.corrections += sets * multiset_count(spot_.to_come - cards);
      }
    }
  }

  const Spot& spot_;
  const std::vector<Groups>& groups_;
  const Terms suits_;
  Random random_{0};
  std::array<const Group*, kMostPlayers> pattern_{};
  Holes holes_{};
  std::vector<Member> buffer_;
};

}  // namespace

Work estimate_work(const Spot& spot, const std::vector<Groups>& groups) {
  Work work;
  double deals = work.patterns = 1;
  for (const Groups& seat : groups) {
    work.patterns *= double(seat.all().size());
    deals *= double(seat.all().back().first + seat.all().back().size);
  }
  // Little work is not worth a close look.
  const int walks = int(std::clamp(std::max(deals / 20'000, work.patterns / 200), 1.0, 400.0));
  Walk walk(spot, groups);
  for (int i = 0; i < walks; ++i) walk.add_to(work, 1.0 / walks);
  return work;
}

}  // namespace troef::poker
