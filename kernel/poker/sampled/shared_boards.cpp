#include "poker/sampled/shared_boards.hpp"

#include "poker/sampled/pots.hpp"
#include "poker/sampled/ring_dealer.hpp"

namespace troef::poker {
namespace {

using Deals = uint64_t;  // bit 0 is the first deal of a round
constexpr int kMostDeals = 8 * sizeof(Deals);
constexpr int kFewestDeals = kMostDeals - kTries + 1;  // A round spins until another spin might not fit.

// Calls work(players), with that number as a constant so that loops over it unroll.
template <int kPlayers = kMostPlayers, class Work>
auto with_constant(int players, Work work) {
  if constexpr (kPlayers > 1)
    if (players < kPlayers) return with_constant<kPlayers - 1>(players, work);
  return work(std::integral_constant<int, kPlayers>{});
}

class Rounds {
 public:
  Rounds(const Spot& spot, uint64_t seed)
      : spot_(spot), random_(seed), rings_(spot, random_), stock_(spot.free) {}

  Tally play(int64_t rounds, int boards) {
    for (; rounds > 0; --rounds)
      if (const int showdowns =
              with_constant(players_, [&](auto players) { return play_round<players>(boards); }))
        share_pots(showdowns);
    for (Players winners = 1; winners < by_winners_.size(); ++winners)
      tally_.add_takers({winners, 0}, double(by_winners_[winners]));
    return std::move(tally_);
  }

 private:
  struct Deal {
    Holes holes;
    uint8_t pairs[kMostPlayers];  // of ranks
  };

  struct Board {
    Sum sum;
    Deals fitting;        // those with none of its cards
    const Strength* row;  // by pair of ranks, flushes aside
  };

  // Returns the number of showdowns.
  template <int kPlayers>
  int play_round(int boards) {
    const Deals deals = deal<kPlayers>();
    for (int board = 0, left = 0; board < boards; ++board, left -= kBoardCards) {
      // Boards that share no card vary less together.
      if (left < kBoardCards) stock_.refill_without(0), left = count_bits(spot_.free);
      boards_[board] = draw_board(deals);
    }
    int showdowns = 0;
    for (int board = 0; board < boards; ++board) showdowns = show_down<kPlayers>(boards_[board], showdowns);
    return showdowns;
  }

  template <int kPlayers>
  Deals deal() {
    holders_.fill(0);
    int count = 0;
    while (count < kFewestDeals)
      count = rings_.spin<kPlayers>(random_, count,
                                    [&](int number, int player, Cards cards, RingDealer::Slot slot) {
                                      deals_[number].holes[player] = cards;
                                      deals_[number].pairs[player] = slot.pair;
                                      holders_[slot.one] |= Deals{1} << number;
                                      holders_[slot.other] |= Deals{1} << number;
                                    });
    return ~Deals{0} >> (kMostDeals - count);
  }

  // Its row is seldom in the cache, and comes in while the other boards are drawn.
  Board draw_board(Deals deals) {
    Sum sum;
    stock_.draw(kBoardCards, random_, [&](int, const Sum& card) {
      sum += card;
      deals &= ~holders_[lowest_bit(card.cards)];
    });
    const Strength* const row = class_rows_ + numbers_(kBoardCards, sum.key()) * Evaluator::kClassRow;
    for (int pair = 0; pair < Evaluator::kClassRow; pair += kLineBytes / sizeof(Strength))
      prefetch(uintptr_t(row + pair));
    return {sum, deals, row};
  }

  template <int kPlayers>
  int show_down(const Board& board, int next) {
    const Strength* const row = board.row;
    const auto rank_hands = [&](auto flush) {
      for_each_bit(board.fitting, [&](int number) {
        const auto& [holes, pairs] = deals_[number];
        for (int player = 0; player < kPlayers; ++player)
          strengths_[player].of[next] = std::max(row[pairs[player]], flush(holes[player]));
        ++next;
      });
    };
    if (const uint32_t suits = board.sum.suits_with(3)) {
      const int suit = lowest_bit(suits) / 4;
      const Ranks ranks = in_suit(board.sum.cards, suit);
      rank_hands([&](Cards hole) { return evaluator_.flush<false>(in_suit(hole, suit), ranks); });
    } else {
      rank_hands([](Cards) { return Strength{0}; });
    }
    return next;
  }

  void share_pots(int showdowns) {
    const HalfPots& pots = HalfPots::get();
    find_winners(strengths_, players_, showdowns, winners_);
    int32_t won[kPotLanes] = {};
    for (int i = 0; i < showdowns; ++i) {
      ++by_winners_[winners_.of[i]];
      TROEF_AS_VECTOR
      for (int lane = 0; lane < kPotLanes; ++lane) won[lane] += pots.parts[winners_.of[i]][lane];
    }
    const double unit = 1.0 / kPotParts / showdowns;
    for (int player = 0; player < players_; ++player)
      tally_.players[player].equity.add_sample(showdowns, won[player] * unit);
  }

  const Spot& spot_;
  const Evaluator& evaluator_ = spot_.evaluator;
  const MultisetNumbers& numbers_ = MultisetNumbers::get();
  const Strength* const class_rows_ = evaluator_.class_rows();
  const int players_ = spot_.players;
  Random random_;
  const RingDealer rings_;
  Stock stock_;
  Deal deals_[kMostDeals];
  Board boards_[kMostCrossedBoards];
  std::array<Deals, 64> holders_;  // by bit of Cards
  Showings<kMostDeals * kMostCrossedBoards> strengths_[kMostPlayers], winners_;
  std::vector<int64_t> by_winners_ = std::vector<int64_t>(size_t{1} << players_);
  Tally tally_{players_, {}};
};

}  // namespace

SharedBoardSampler::SharedBoardSampler(const Sampler& sampler) : spot_(sampler.spot) {
  constexpr int kRounds = 4, kMostSpins = kRounds * 500;
  if (spot_.evaluator.game.plays_two || spot_.to_come < kBoardCards) return;
  Random random(0);
  const RingDealer rings(spot_, random);
  int spins = 0, dealt = 0;
  for (int round = 0; round < kRounds; ++round) {
    int count = 0;
    while (count < kFewestDeals) {
      if (++spins > kMostSpins) return;
      count = with_constant(spot_.players,
                            [&](auto players) { return rings.spin<players>(random, count, [](auto...) {}); });
    }
    dealt += count;
  }
  share = double(choose(sampler.spare, kBoardCards)) / double(choose(count_bits(spot_.free), kBoardCards));
  tries = double(spins) * kTries / kRounds, deals = double(dealt) / kRounds;
}

Tally SharedBoardSampler::sample(int64_t rounds, int boards, uint64_t seed) const {
  return vectorized([&] { return Rounds(spot_, seed).play(rounds, boards); });
}

}  // namespace troef::poker
