// One round played by a chart, a card at a time.
#pragma once

#include <algorithm>

#include "blackjack/game.hpp"

namespace troef::blackjack {

// In the order of Python's Action.
enum Action : uint8_t { kStands, kHits, kDoubles, kSplits, kSurrenders };

// A cell holds the best action and the one to take where that is not allowed.
using Cell = std::array<uint8_t, 2>;
using ChartRow = std::array<Cell, kCards>;

struct Game {
  Rules rules;
  std::array<ChartRow, 22> hard, soft;  // by total
  std::array<ChartRow, kCards> pairs;
};

// An outcome is kEven plus the gain in half bets, or a winning blackjack.
constexpr int kEven = 4 * kMostHands, kBlackjackWins = 2 * kEven + 1, kOutcomes = kBlackjackWins + 1;

// A round forgets whatever can no longer matter, so that rounds with the same future have the same bytes.
class Round {
 public:
  bool is_over() const { return next_ == kNobody; }
  bool is_split() const { return hands_ > 1; }
  int outcome() const { return outcome_; }

  void take(int card, const Game& game) {
    switch (next_) {
      case kFirstCard:
        pair_ = uint8_t(card);
        hand_ = hand_.with(card);
        next_ = kUpCard;
        return;
      case kUpCard:
        up_ = uint8_t(card);
        dealer_ = dealer_.with(card);
        next_ = kPlayer;
        return;
      case kPlayer:
        hand_ = hand_.with(card);
        is_pair_ = hand_.size == 2 && card == pair_;
        if (!is_pair_ && !is_split()) pair_ = 0;
        if (dealer_.size == 2 || !game.rules.peek) return act(game);
        next_ = kHoleCard;
        return;
      case kHoleCard:
        dealer_ = dealer_.with(card);
        if (!dealer_.is_two_card_21()) return act(game);
        // The peek ends the round, and only an early surrender comes before it.
        return choose(game) == kSurrenders ? end_hand(kSurrendered, game) : stand(game);
      case kDoubleCard:
        hand_ = hand_.with(card);
        return stand(game);
      case kDealer:
        dealer_ = dealer_.with(card);
        return play_dealer(game);
      case kNobody:
        return;
    }
  }

 private:
  enum Receiver : uint8_t { kFirstCard, kUpCard, kPlayer, kHoleCard, kDoubleCard, kDealer, kNobody };
  // How a hand ended, if not on 17 to 21.
  enum Ending : uint8_t { kBusted, kSurrendered, kStiff = 16, kBlackjack = 22 };

  Action choose(const Game& game) const {
    if (hand_.total >= 21) return kStands;
    const bool may_split = is_pair_ && hands_ < game.rules.most_hands(pair_);
    const Cell& cell =
        may_split ? game.pairs[pair_][up_] : (hand_.is_soft ? game.soft : game.hard)[hand_.total][up_];
    const bool may_draw = !is_split() || game.rules.may_draw_to_split(pair_);
    for (const uint8_t action : cell) {
      if (action == kStands || (action == kHits && may_draw) || (action == kSplits && may_split) ||
          (action == kDoubles && may_draw && game.rules.may_double(hand_, is_split())) ||
          (action == kSurrenders && hand_.size == 2 && !is_split())) {
        return Action(action);
      }
    }
    return kStands;
  }

  void act(const Game& game) {
    const Action action = choose(game);
    is_pair_ = false;
    if (action != kSplits && !is_split()) pair_ = 0;
    next_ = kPlayer;
    switch (action) {
      case kStands:
        return stand(game);
      case kHits:
        hand_.size = 2;
        return;
      case kDoubles:
        is_doubled_[ended_] = true;
        next_ = kDoubleCard;
        if (!is_split()) up_ = 0;
        return;
      case kSplits:
        ++hands_;
        hand_ = Score{}.with(pair_);
        return;
      case kSurrenders:
        return end_hand(kSurrendered, game);
    }
  }

  void stand(const Game& game) {
    if (hand_.is_bust()) return end_hand(kBusted, game);
    if (hand_.is_two_card_21() && !is_split()) return end_hand(kBlackjack, game);
    end_hand(std::max<uint8_t>(hand_.total, kStiff), game);
  }

  void end_hand(uint8_t ending, const Game& game) {
    endings_[ended_++] = ending;
    is_contested_ |= kStiff <= ending && ending <= 21;
    if (ended_ < hands_) {
      hand_ = Score{}.with(pair_);
      next_ = kPlayer;
      return;
    }
    hand_ = {};
    up_ = pair_ = 0;
    play_dealer(game);
  }

  void play_dealer(const Game& game) {
    if (dealer_.size < 2 || (is_contested_ && dealer_hits(dealer_, game.rules.hit_soft_17))) {
      dealer_.size = std::min<uint8_t>(dealer_.size, 2);
      next_ = kDealer;
    } else {
      outcome_ = uint8_t(settle(game.rules));
      next_ = kNobody;
    }
  }

  int settle(const Rules& rules) const {
    const int dealer = dealer_.is_two_card_21() ? int(kBlackjack) : dealer_.is_bust() ? 0 : dealer_.total;
    if (endings_[0] == kBlackjack) return dealer == kBlackjack ? kEven : kBlackjackWins;
    if (endings_[0] == kSurrendered) return kEven - (dealer == kBlackjack && !rules.early_surrender ? 2 : 1);
    int outcome = kEven;
    for (int hand = 0; hand < hands_; ++hand) {
      const int gain = endings_[hand] == kBusted ? -1 : (endings_[hand] > dealer) - (endings_[hand] < dealer);
      outcome += gain * (is_doubled_[hand] ? 4 : 2);
    }
    return outcome;
  }

  Receiver next_ = kFirstCard;
  Score hand_, dealer_;
  uint8_t up_ = 0, pair_ = 0, hands_ = 1, ended_ = 0, outcome_ = 0;
  bool is_pair_ = false, is_contested_ = false;
  uint8_t endings_[kMostHands] = {};
  bool is_doubled_[kMostHands] = {};
};

}  // namespace troef::blackjack
