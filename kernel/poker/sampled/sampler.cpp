#include "poker/sampled/sampler.hpp"

namespace troef::poker {
namespace {

constexpr int kMostPairs = int(choose(kMostHoleCards, 2));
constexpr uint32_t kLastSuit = 8 << 4 * (kSuits - 1);  // as Sum::suits_with marks it
constexpr int kLanes = 16;                             // the players, rounded up to a vector
constexpr int kHalfPot = 2520;                         // any number of players up to ten can share it

// Each player's part of half a pot, for every set of winners.
struct HalfPots {
  HalfPots() {
    for (Players winners = 1; winners < 1 << kMostPlayers; ++winners)
      for_each_bit(winners,
                   [&](int player) { parts[winners][player] = uint16_t(kHalfPot / count_bits(winners)); });
  }
  alignas(32) uint16_t parts[1 << kMostPlayers][kLanes] = {};
};

// The cards that nobody holds, shuffled as they are drawn.
class Stock {
 public:
  explicit Stock(Cards cards) {
    for_each_bit(cards, [&](int bit) { all_[all_size_++] = uint8_t(index_of_bit(bit)); });
  }

  void refill_without(Cards used) {
    int size = 0;
    for (int i = 0; i < all_size_; ++i) {
      cards_[size] = all_[i];
      size += !(kSums[all_[i]].cards & used);
    }
    size_ = size;
  }

  // Each card is the next digit of one random fraction, which has bits enough for six.
  Sum draw(int count, Random& random) {
    constexpr int kBits = 58;
    Sum drawn;
    uint64_t fraction = random.next();
    int size = size_;
    for (int i = 0; i < count; ++i) {
      fraction = (fraction & ((uint64_t{1} << kBits) - 1)) * size;
      uint16_t& card = cards_[fraction >> kBits];
      drawn += kSums[card];
      card = cards_[--size];
    }
    size_ = size;
    return drawn;
  }

 private:
  uint16_t all_[kCards], cards_[kCards + 1];
  int all_size_ = 0, size_ = 0;
};

template <class Value>
Players best_of(const Value* values, int players, Value best) {
  Players winners = 0;
  for (int player = players - 1; player >= 0; --player) winners += winners + (values[player] == best);
  return winners;
}

template <bool kPlaysTwo>
class Run {
 public:
  Run(const Sampler& sampler, uint64_t seed, Breakdowns asked)
      : spot_(sampler.spot),
        dealer_(sampler.dealer),
        evaluator_(spot_.evaluator),
        asked_(asked),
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
        holes_[player] |= stock_.draw(unknown, random_).cards;
      const Strength** row = rows_[player];
      if (kPlaysTwo) {
        for_each_rank_pair(holes_[player], [&](int pair) { *row++ = pair_rows_ + pair * kBoardClasses; });
      } else {
        *row =
            pair_rows_ + rank_pair(lowest_bit(holes_[player]), highest_bit(holes_[player])) * kBoardClasses;
      }
    }
    return weight;
  }

  Outcome show_down(const Sum& board) {
    const int players = spot_.players, board_class = numbers_(kBoardCards, board.key());
    // Any suit will do where none has three cards: there is no flush in it.
    const int suit = lowest_bit(board.suits_with(3) | kLastSuit) / 4;
    const Ranks suited = in_suit(board.cards, suit);
    Strength best = 0;
    for (int player = 0; player < players; ++player) {
      Strength strength = evaluator_.flush<kPlaysTwo>(in_suit(holes_[player], suit), suited);
      for (int pair = 0; pair < (kPlaysTwo ? pairs_ : 1); ++pair)
        strength = std::max(strength, rows_[player][pair][board_class]);
      best = std::max(best, strengths_[player] = strength);
    }
    Outcome outcome{best_of(strengths_, players, best), 0};
    if (kPlaysTwo && evaluator_.game.has_low) {
      Strength lows[kMostPlayers], best_low = 1;
      for (int player = 0; player < players; ++player)
        best_low = std::max(best_low, lows[player] = evaluator_.low(holes_[player], board.cards));
      outcome.low = best_of(lows, players, best_low);
    }
    return outcome;
  }

  // The boards of a deal are not independent, so their mean is one sample.
  void play_boards(int boards, double weight) {
    static const HalfPots half_pots;
    const double board_weight = weight / boards;
    int32_t won[kLanes] = {};
    for (int i = 0; i < boards; ++i) {
      Sum board = stock_.draw(spot_.to_come, random_);
      const Outcome outcome = show_down(board += board_);
      const uint16_t* high = half_pots.parts[outcome.high];
      const uint16_t* low = half_pots.parts[outcome.low ? outcome.low : outcome.high];
      for (int lane = 0; lane < kLanes; ++lane) won[lane] += high[lane] + low[lane];
      if (outcome.low)
        tally_.add_takers(outcome, board_weight);
      else
        by_winners_[outcome.high] += board_weight;
      if (asked_.next_card || asked_.category) note_board(board.cards, outcome, board_weight);
    }
    const double unit = 0.5 / kHalfPot / boards;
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

  void note_board(Cards board, Outcome outcome, double weight) {
    for (int player = 0; player < spot_.players; ++player) {
      if (asked_.category) ++made_[player][evaluator_.category(strengths_[player])];
      if (!asked_.next_card) continue;
      const double share = outcome.share(player);
      // Either card of a run-out could have come first.
      for_each_bit(board & ~spot_.board, [&](int bit) {
        tally_.players[player].next_card[index_of_bit(bit)].add_sample(weight, share);
      });
    }
  }

  const Spot& spot_;
  const Dealer& dealer_;
  const Evaluator& evaluator_;
  const Breakdowns asked_;
  const MultisetNumbers& numbers_ = MultisetNumbers::get();
  const Strength* const pair_rows_ = evaluator_.pair_rows();
  const int pairs_ = int(choose(evaluator_.game.hole_cards, 2));
  const Sum board_ = sum_of(spot_.board);
  Random random_;
  Stock stock_;
  Tally tally_;
  std::vector<double> by_winners_;  // of pots without a low
  Holes holes_{};
  const Strength* rows_[kMostPlayers][kMostPairs] = {};
  Strength strengths_[kMostPlayers] = {};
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
