#include "poker/exact/counter.hpp"

#include <stdexcept>

#include "poker/exact/breakdowns.hpp"
#include "poker/exact/heads_up_patterns.hpp"

namespace troef::poker {
namespace {

template <bool kPlaysTwo>
class Run {
 public:
  Run(const Counter& counter, Breakdowns asked)
      : spot_(counter.spot),
        groups_(counter.groups),
        detailed_(asked.any()),
        tally_(spot_.players, asked),
        terms_(spot_),
        showdowns_(spot_),
        suited_(showdowns_.runouts),
        breakdowns_(spot_, asked, showdowns_, tally_),
        flush_rows_(size_t{2} << spot_.players, -1) {}

  Tally count(uint64_t first, uint64_t end, uint64_t step, Slice slice) {
    for (uint64_t number = first; number < end; number += step)
      if (select_pattern(number)) count_pattern(slice);
    for (int outcome = 0; outcome < int(by_outcome_.size()); ++outcome) {
      const Outcome winners = showdowns_.outcomes[outcome];
      tally_.add_takers(winners, by_outcome_[outcome]);
      for (int player = 0; player < spot_.players; ++player) {
        tally_.players[player].equity.w += by_outcome_[outcome];
        tally_.players[player].equity.wx += by_outcome_[outcome] * winners.share(player);
      }
    }
    breakdowns_.finish();
    return std::move(tally_);
  }

 private:
  // False if the pattern needs more cards of a rank than are left.
  bool select_pattern(uint64_t number) {
    RankCounts gone = out_;
    for (int player = spot_.players - 1; player >= 0; --player) {
      const std::vector<Group>& groups = groups_[player].all();
      const Group& group = groups[number % groups.size()];
      number /= groups.size();
      if (!fits_deck(gone += group.counts)) return false;
      if (pattern_.groups[player] == &group) continue;
      pattern_.groups[player] = &group;
      pattern_.members[player] = groups_[player].members(group, buffers_[player]);
    }
    left_ = kFullDeck - gone;
    return true;
  }

  void count_pattern(Slice slice) {
    // 1. Go through the pattern's deals, for their weight and their terms.
    const double weight = terms_.collect(pattern_, slice);
    if (weight == 0) return;

    // 2. Find who wins on each class of run-outs if there were no flushes, and how many run-outs it has.
    showdowns_.compare(pattern_);
    plain_outcomes_ = showdowns_.outcomes.size();
    ways_.count(spot_.to_come, left_);
    const uint16_t* ways = ways_[spot_.to_come];
    if (detailed_) breakdowns_.start_pattern(ways, left_, weight, terms_.all.size());

    const int* plain = showdowns_.plain.data();
    BoardCount* boards = fresh_row(0);
    count_boards(boards, showdowns_.classes, ways, [&](int i) { return plain[i]; });
    for (int outcome = 0; outcome < plain_outcomes_; ++outcome)
      add_boards(BreakdownCounter::kPlain, weight, outcome, boards[outcome].total());

    // 3. Move the run-outs on which a flush changes the winner.
    for (int term = 0; term < int(terms_.all.size()); ++term) correct(term);
    if (detailed_) breakdowns_.finish_pattern(terms_);
  }

  // Counts the term's boards by who has the best flush and by their outcome without it, and moves them.
  void correct(int number) {
    const Term& term = terms_.all[number];
    const Drawers<kPlaysTwo> drawers(spot_, term);
    if (drawers.count == 0) return;
    suited_.reset(kAllRanks & ~term.gone, left_, drawers.fewest_needed);

    const int* plain = showdowns_.plain.data();
    flushes_.clear();
    suited_.for_each([&](Ranks coming, int count, const uint16_t* classes, const uint16_t* ways) {
      const auto best = drawers.best(coming);
      int& row = flush_rows_[2 * best.players + best.straight];
      if (row < 0) {
        fresh_row(row = int(flushes_.size()));
        flushes_.push_back(best);
      }
      count_boards(&boards_[row * plain_outcomes_], count, ways, [&](int i) { return plain[classes[i]]; });
    });

    const BoardCount* boards = boards_.data();
    for (const auto& best : flushes_) {
      flush_rows_[2 * best.players + best.straight] = -1;
      for (int outcome = 0; outcome < plain_outcomes_; ++outcome) {
        const double moved = boards++->total();
        if (moved == 0) continue;
        add_boards(number, term.weight, outcome, -moved);
        add_boards(number, term.weight, showdowns_.outcomes.with_flush(outcome, best.players, best.straight),
                   moved);
      }
    }
    if (detailed_) breakdowns_.add_term(number, term.weight, drawers, suited_);
  }

  BoardCount* fresh_row(int row) {
    const size_t end = size_t(row + 1) * plain_outcomes_;
    if (boards_.size() < end) boards_.resize(end);
    BoardCount* counts = &boards_[end - plain_outcomes_];
    std::fill_n(counts, plain_outcomes_, BoardCount{});
    return counts;
  }

  void add_boards(int term, double weight, int outcome, double boards) {
    if (size_t(outcome) >= by_outcome_.size()) by_outcome_.resize(outcome + 1);
    by_outcome_[outcome] += weight * boards;
    if (detailed_) breakdowns_.add_boards(term, outcome, boards);
  }

  const Spot& spot_;
  const std::vector<Groups>& groups_;
  const bool detailed_;
  const RankCounts out_ = counts_out(spot_);
  Tally tally_;
  Terms terms_;
  Showdowns showdowns_;
  SuitedRunouts suited_;
  BreakdownCounter breakdowns_;
  Pattern pattern_{};
  std::array<std::vector<Member>, kMostPlayers> buffers_;
  RankCounts left_ = 0;
  Ways ways_;
  int plain_outcomes_ = 0;
  std::vector<typename Drawers<kPlaysTwo>::Best> flushes_;  // those met in this term
  std::vector<int> flush_rows_;                             // where each is in flushes_
  std::vector<BoardCount> boards_;                          // [place in flushes_][outcome without it]
  std::vector<double> by_outcome_;
};

}  // namespace

Counter::Counter(const Spot& question) : spot(question) {
  if (spot.players < 2) throw std::invalid_argument("odds are for two players or more");
  groups.reserve(spot.players);
  for (const Seat& seat : spot.seats) patterns *= double(groups.emplace_back(spot, seat).all().size());
  if ((river = River::of(spot, groups))) return;
  // Before the flop, a row of strengths costs as much as several patterns without one.
  const double rows = double(groups[0].all().size() + groups[1].all().size());
  if (spot.players == 2 && !spot.evaluator.game.plays_two && patterns >= (spot.board ? 1 : 2) * rows)
    strength_rows.emplace(spot.evaluator, spot.board);
}

Work Counter::work() const { return estimate_work(spot, groups); }

Tally Counter::count(uint64_t piece, uint64_t pieces, Breakdowns asked) const {
  if (piece >= pieces || pieces > 1e15 || patterns > 1e15) throw std::invalid_argument("no such piece");
  if (river && !asked.any()) return river->count(piece, pieces);
  if (strength_rows && !asked.any()) return count_heads_up(spot, groups, *strength_rows, piece, pieces);
  // Pieces take the patterns in turn. Where there are more pieces than patterns, they share one's deals.
  const uint64_t end = uint64_t(patterns), step = std::min(pieces, end), first = piece % step;
  const Slice slice{piece / step, (pieces - first + step - 1) / step};
  return vectorized([&] {
    if (spot.evaluator.game.plays_two) return Run<true>(*this, asked).count(first, end, step, slice);
    return Run<false>(*this, asked).count(first, end, step, slice);
  });
}

}  // namespace troef::poker
