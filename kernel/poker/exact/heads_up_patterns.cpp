#include "poker/exact/heads_up_patterns.hpp"

#include "poker/exact/flush_terms.hpp"

namespace troef::poker {
namespace {

int pair_of(const Group& group) { return rank_pair(lowest_bit(group.example), highest_bit(group.example)); }

// A pattern and its mirror, in which the players trade ranks, are counted together and share their terms.
class Run {
 public:
  Run(const Spot& spot, const std::vector<Groups>& groups, const StrengthRows& rows)
      : groups_(groups), out_(counts_out(spot)), terms_(spot), counter_(rows) {
    for (int player = 0; player < 2; ++player)
      for (const Group& group : groups[player].all()) by_pair_[player][pair_of(group)] = &group;
  }

  void count(const Group& first, const Group& second) {
    const int one = pair_of(first), other = pair_of(second);
    const bool has_mirror = one != other && by_pair_[0][other] && by_pair_[1][one];
    const RankCounts gone = out_ + first.counts + second.counts;
    if ((has_mirror && one < other) || !fits_deck(gone)) return;
    plain_ = counter_.start(one, other, kFullDeck - gone);
    known_.clear();
    add(first, second, false);
    if (has_mirror) add(*by_pair_[0][other], *by_pair_[1][one], true);
  }

  Tally tally() const {
    Tally result(2, {});
    const double wins[] = {wins_, all_ - wins_ - ties_};
    for (int player = 0; player < 2; ++player) {
      Tally::Player& sums = result.players[player];
      sums.equity = {all_, wins[player] + ties_ / 2};
      sums.win = wins[player], sums.tie = ties_;
    }
    return result;
  }

 private:
  void add(const Group& first, const Group& second, bool is_mirror) {
    const auto add_score = [&](double weight, Score score) {
      wins_ += weight * (is_mirror ? score.all - score.wins - score.ties : score.wins);
      ties_ += weight * score.ties;
      all_ += weight * score.all;
    };
    const Pattern pattern{{&first, &second},
                          {groups_[0].members(first, buffers_[0]), groups_[1].members(second, buffers_[1])}};
    add_score(terms_.collect(pattern, {}), plain_);
    for (const Term& term : terms_.all)
      if (counter_.can_flush(term.held[0], term.held[1], term.board))
        add_score(term.weight, correction(term.held[is_mirror], term.held[!is_mirror], term, is_mirror));
  }

  Score correction(Ranks first, Ranks second, const Term& term, bool may_be_known) {
    const uint64_t key = first | second << 16 | uint64_t{term.board | term.gone << 16} << 32;
    for (size_t i = 0; may_be_known && i < known_.size(); ++i)
      if (known_[i].first == key) return known_[i].second;
    return known_.emplace_back(key, counter_.correction(first, second, term.board, term.gone)).second;
  }

  const std::vector<Groups>& groups_;
  const RankCounts out_;
  Terms terms_;
  HeadsUpCounter counter_;
  std::array<const Group*, kPairClasses> by_pair_[2] = {};
  std::vector<Member> buffers_[2];
  std::vector<std::pair<uint64_t, Score>> known_;  // the corrections of this pattern
  Score plain_;
  double wins_ = 0, ties_ = 0, all_ = 0;
};

}  // namespace

Tally count_heads_up(const Spot& spot, const std::vector<Groups>& groups, const StrengthRows& rows,
                     uint64_t first, uint64_t step) {
  return vectorized([&] {
    const std::vector<Group>&ones = groups[0].all(), &others = groups[1].all();
    Run run(spot, groups, rows);
    for (uint64_t number = first; number < ones.size() * others.size(); number += step)
      run.count(ones[number / others.size()], others[number % others.size()]);
    return run.tally();
  });
}

}  // namespace troef::poker
