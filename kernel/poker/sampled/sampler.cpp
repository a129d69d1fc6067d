#include "poker/sampled/sampler.hpp"

#include "poker/sampled/pots.hpp"

namespace troef::poker {
namespace {

constexpr int kMostPairs = int(choose(kMostHoleCards, 2));
constexpr uint32_t kLastSuit = 8 << 4 * (kSuits - 1);  // as Sum::suits_with marks it

template <bool kPlaysTwo>
class Run {
 public:
  Run(const Sampler& sampler, uint64_t seed, Breakdowns asked)
      : spot_(sampler.spot),
        dealer_(sampler.dealer),
        evaluator_(spot_.evaluator),
        asked_(asked),
        columns_(sampler.columns()),
        random_(seed),
        stock_(spot_.free),
        tally_(spot_.players, asked),
        by_winners_(size_t{1} << spot_.players) {}

  Tally play(int64_t deals, int boards) {
    for (; deals > 0; --deals)
      if (const double weight = deal(); weight > 0) play_boards(boards, weight);
    for (Players winners = 1; winners < by_winners_.size(); ++winners)
      tally_.add_takers({winners, 0}, by_winners_[winners]);
    return std::move(tally_);
  }

 private:
  double deal() {
    for (int player = 0; player < spot_.players; ++player)
      holes_[player] = spot_.seats[player].holdings[0].cards;
    const double weight = dealer_.deal(random_, holes_);
    if (weight == 0) return 0;
    Cards used = 0;
    for (int player = 0; player < spot_.players; ++player) used |= holes_[player];
    stock_.refill_without(used);
    for (int player = 0; player < spot_.players; ++player) {
      if (const int unknown = spot_.seats[player].unknown; unknown && !spot_.seats[player].layers)
        stock_.draw(unknown, random_, [&](int, const Sum& card) { holes_[player] |= card.cards; });
      const Strength** row = rows_[player];
      if (kPlaysTwo) {
        for_each_rank_pair(holes_[player], [&](int pair) { *row++ = class_rows_ + pair; });
      } else {
        *row = class_rows_ + rank_pair(lowest_bit(holes_[player]), highest_bit(holes_[player]));
      }
    }
    return weight;
  }

  // Player by player, so that the look-ups do not wait for each other.
  void show_down(int boards) {
    int classes[kMostBoards], flush_count = 0;
    struct {
      int board, suit;
      Ranks ranks;
    } flushes[kMostBoards + 1];
    for (int i = 0; i < boards; ++i) {
      classes[i] = numbers_(kBoardCards, boards_[i].key()) * Evaluator::kClassRow;
      const uint32_t suits = boards_[i].suits_with(3);
      const int suit = lowest_bit(suits | kLastSuit) / 4;
      flushes[flush_count] = {i, suit, in_suit(boards_[i].cards, suit)};
      flush_count += suits != 0;
    }
    for (int player = 0; player < spot_.players; ++player) {
      Strength* TROEF_RESTRICT const strengths = highs_[player].of;
      const Cards hole = holes_[player];
      for (int pair = 0; pair < (kPlaysTwo ? pairs_ : 1); ++pair) {
        const Strength* const row = rows_[player][pair];
        for (int i = 0; i < boards; ++i)
          strengths[i] = std::max(pair ? strengths[i] : Strength{0}, row[classes[i]]);
      }
      for (int i = 0; i < flush_count; ++i) {
        const auto [board, suit, ranks] = flushes[i];
        strengths[board] =
            std::max(strengths[board], evaluator_.flush<kPlaysTwo>(in_suit(hole, suit), ranks));
      }
      for (int i = 0; has_low() && i < boards; ++i)
        lows_[player].of[i] = evaluator_.low(hole, boards_[i].cards);
    }
    find_winners(highs_, spot_.players, boards, high_winners_);
    if (has_low()) find_winners(lows_, spot_.players, boards, low_winners_);
  }

  bool has_low() const { return kPlaysTwo && evaluator_.game.has_low; }

  // The boards of a deal are not independent, so their mean is one sample.
  void play_boards(int boards, double weight) {
    const HalfPots& half_pots = HalfPots::get();
    const double board_weight = weight / boards;
    int32_t won[kPotLanes] = {};
    draw_boards_with(spot_.to_come, stock_, random_, board_, std::min(boards, columns_), boards, boards_);
    show_down(boards);
    for (int i = 0; i < boards; ++i) {
      const Outcome outcome{high_winners_.of[i], has_low() ? low_winners_.of[i] : 0u};
      const uint16_t* high = half_pots.parts[outcome.high];
      const uint16_t* low = half_pots.parts[outcome.low ? outcome.low : outcome.high];
      TROEF_AS_VECTOR
      for (int lane = 0; lane < kPotLanes; ++lane) won[lane] += high[lane] + low[lane];
      if (outcome.low)
        tally_.add_takers(outcome, board_weight);
      else
        by_winners_[outcome.high] += board_weight;
      if (asked_.next_card || asked_.category) note_board(i, outcome, board_weight);
    }
    const double unit = 0.5 / kPotParts / boards;
    for (int player = 0; player < spot_.players; ++player) {
      const double equity = won[player] * unit;
      tally_.players[player].equity.add_sample(weight, equity);
      if (asked_.combination)
        tally_.players[player].combination[combination_number(holes_[player])].add_sample(weight, equity);
      for (int category = 0; asked_.category && category < kCategories; ++category) {
        int& made = made_[player][category];
        tally_.players[player].category[category].add_sample(weight, double(made) / boards);
        made = 0;
      }
    }
  }

  void note_board(int board, Outcome outcome, double weight) {
    for (int player = 0; player < spot_.players; ++player) {
      if (asked_.category) ++made_[player][evaluator_.category(highs_[player].of[board])];
      if (!asked_.next_card) continue;
      const double share = outcome.share(player);
      // Either card of a run-out could have come first.
      for_each_bit(boards_[board].cards & ~spot_.board, [&](int bit) {
        tally_.players[player].next_card[index_of_bit(bit)].add_sample(weight, share);
      });
    }
  }

  const Spot& spot_;
  const Dealer& dealer_;
  const Evaluator& evaluator_;
  const Breakdowns asked_;
  const int columns_;
  const MultisetNumbers& numbers_ = MultisetNumbers::get();
  const Strength* const class_rows_ = evaluator_.class_rows();
  const int pairs_ = int(choose(evaluator_.game.hole_cards, 2));
  const Sum board_ = sum_of(spot_.board);
  Random random_;
  Stock stock_;
  Tally tally_;
  std::vector<double> by_winners_;  // of pots without a low
  Holes holes_{};
  const Strength* rows_[kMostPlayers][kMostPairs] = {};
  Sum boards_[kMostBoards];
  Showings<kMostBoards> highs_[kMostPlayers], lows_[kMostPlayers], high_winners_, low_winners_;
  int made_[kMostPlayers][kCategories] = {};
};

}  // namespace

Tally Sampler::sample(int64_t deals, int boards, uint64_t seed, Breakdowns asked) const {
  return vectorized([&] {
    if (spot.evaluator.game.plays_two) return Run<true>(*this, seed, asked).play(deals, boards);
    return Run<false>(*this, seed, asked).play(deals, boards);
  });
}

}  // namespace troef::poker
