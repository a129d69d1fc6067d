#include "poker/sampled/crossing.hpp"

#include "poker/sampled/pots.hpp"

namespace troef::poker {
namespace {

using Deals = uint32_t;  // bit 0 is the first deal of a round
static_assert(kCrossedDeals == 8 * sizeof(Deals));

class Crossing {
 public:
  Crossing(const Sampler& sampler, uint64_t seed)
      : spot_(sampler.spot), dealer_(sampler.dealer), random_(seed), stock_(spot_.free) {
    for_each_bit(spot_.free, [&](int bit) { free_.push_back(Cards{1} << bit); });
    for (int player = 0; player < players_; ++player) {
      known_[player] = spot_.seats[player].holdings[0].cards;
      unknown_.insert(unknown_.end(), spot_.seats[player].unknown, player);
    }
  }

  Tally play(int64_t rounds, int boards) {
    for (; rounds > 0; --rounds) {
      holders_.fill(0);
      for (int number = 0; number < kCrossedDeals; ++number) deal(number);
      if (const int showdowns = show_down_all(boards)) share_pots(showdowns);
    }
    for (Players winners = 1; winners < by_winners_.size(); ++winners)
      tally_.add_takers({winners, 0}, double(by_winners_[winners]));
    return std::move(tally_);
  }

 private:
  struct Deal {
    Holes holes;
    uint8_t pairs[kMostPlayers];  // of ranks
  };

  void deal(int number) {
    auto& [holes, pairs] = deals_[number];
    holes = known_;
    dealer_.deal(random_, holes);
    Cards used = 0;
    for (Cards hole : holes) used |= hole;
    for (int player : unknown_) {
      Cards card;
      do card = free_[random_.below(uint32_t(free_.size()))];
      while (card & used);
      holes[player] |= card, used |= card;
    }
    for (int player = 0; player < players_; ++player) {
      const int one = lowest_bit(holes[player]), other = highest_bit(holes[player]);
      holders_[one] |= Deals{1} << number;
      holders_[other] |= Deals{1} << number;
      pairs[player] = uint8_t(rank_pair(one, other));
    }
  }

  template <int kPlayers = kMostPlayers>
  int show_down_all(int boards) {
    if constexpr (kPlayers > 1)
      if (players_ < kPlayers) return show_down_all<kPlayers - 1>(boards);
    int showdowns = 0;
    for (int board = 0, left = 0; board < boards; ++board, left -= kBoardCards) {
      // Boards that share no card vary less together.
      if (left < kBoardCards) stock_.refill_without(0), left = int(free_.size());
      showdowns = show_down<kPlayers>(showdowns);
    }
    return showdowns;
  }

  // Draws a board, and ranks the hands of every deal that has none of its cards.
  template <int kPlayers>
  int show_down(int next) {
    Sum board;
    Deals deals = ~Deals{0};
    stock_.draw(kBoardCards, random_, [&](int, const Sum& card) {
      board += card;
      deals &= ~holders_[lowest_bit(card.cards)];
    });
    const Strength* const row = class_rows_ + numbers_(kBoardCards, board.key()) * Evaluator::kClassRow;
    const auto rank_hands = [&](auto flush) {
      for_each_bit(deals, [&](int number) {
        const auto& [holes, pairs] = deals_[number];
        for (int player = 0; player < kPlayers; ++player)
          strengths_[player].of[next] = std::max(row[pairs[player]], flush(holes[player]));
        ++next;
      });
    };
    if (const uint32_t suits = board.suits_with(3)) {
      const int suit = lowest_bit(suits) / 4;
      const Ranks ranks = in_suit(board.cards, suit);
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
      for (int lane = 0; lane < kPotLanes; ++lane) won[lane] += pots.parts[winners_.of[i]][lane];
    }
    const double unit = 1.0 / kPotParts / showdowns;
    for (int player = 0; player < players_; ++player)
      tally_.players[player].equity.add_sample(showdowns, won[player] * unit);
  }

  const Spot& spot_;
  const Dealer& dealer_;
  const Evaluator& evaluator_ = spot_.evaluator;
  const MultisetNumbers& numbers_ = MultisetNumbers::get();
  const Strength* const class_rows_ = evaluator_.class_rows();
  const int players_ = spot_.players;
  Holes known_{};
  std::vector<int> unknown_;  // the player of each unknown card
  std::vector<Cards> free_;
  Random random_;
  Stock stock_;
  Deal deals_[kCrossedDeals];
  std::array<Deals, 64> holders_;  // by bit of Cards
  Showings<kCrossedDeals * kMostCrossedBoards> strengths_[kMostPlayers], winners_;
  std::vector<int64_t> by_winners_ = std::vector<int64_t>(size_t{1} << players_);
  Tally tally_{players_, {}};
};

}  // namespace

double crossed_share(const Sampler& sampler) {
  const Spot& spot = sampler.spot;
  if (spot.evaluator.game.plays_two || spot.to_come < kBoardCards || sampler.dealer.weighs_deals()) return 0;
  return double(choose(sampler.spare, kBoardCards)) / double(choose(count_bits(spot.free), kBoardCards));
}

Tally cross(const Sampler& sampler, int64_t rounds, int boards, uint64_t seed) {
  return vectorized([&] { return Crossing(sampler, seed).play(rounds, boards); });
}

}  // namespace troef::poker
