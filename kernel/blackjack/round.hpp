// One round played by a strategy, a card at a time.
#pragma once

#include <algorithm>

#include "blackjack/strategy.hpp"

namespace troef::blackjack {

// An outcome is kEven plus the gain in half bets, or a winning blackjack, with or without lost insurance.
constexpr int kEven = 4 * kMostHands + 1, kBlackjackWins = 2 * kEven + 1,
              kInsuredBlackjackWins = kBlackjackWins + 1;
constexpr int kOutcomes = kInsuredBlackjackWins + 1;

// Fields are cleared once they no longer matter, so the automaton can merge equal states by their bytes.
class Round {
 public:
  bool is_over() const { return next_ == kNobody; }
  bool is_split() const { return hands_ > 1; }
  bool awaits_dealer() const { return next_ == kDealer; }
  int outcome() const { return outcome_; }

  // The choice that has to be answered before the next card, if it depends on the count.
  const Choice* question(const Game& game) const {
    return next_ == kInsurance ? &game.strategy.insurance : next_ == kAction ? &choice(game) : nullptr;
  }
  bool awaits_insurance() const { return next_ == kInsurance; }

  void answer(uint8_t given, const Game& game) {
    if (next_ == kAction) return act(Action(given), game);
    is_insured_ = given;
    decide(game);
  }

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
        if (hand_.size > 2 || is_split()) return decide(game);
        if (!game.rules.peek) return offer_insurance(game);
        next_ = kHoleCard;
        return;
      case kHoleCard:
        dealer_ = dealer_.with(card);
        return offer_insurance(game);
      case kDoubleCard:
        hand_ = hand_.with(card);
        return stand(game);
      case kDealer:
        dealer_ = dealer_.with(card);
        return play_dealer(game);
      case kInsurance:
      case kAction:
      case kNobody:
        return;
    }
  }

 private:
  enum Receiver : uint8_t {
    kFirstCard,
    kUpCard,
    kPlayer,
    kHoleCard,
    kDoubleCard,
    kDealer,
    kInsurance,
    kAction,
    kNobody
  };
  // How a hand ended, if not on 17 to 21.
  enum Ending : uint8_t { kBusted, kSurrendered, kStiff = 16, kCharlie = 22, kBlackjack };

  bool may_split(const Rules& rules) const { return is_pair_ && hands_ < rules.most_hands(pair_); }

  const Choice& choice(const Game& game) const {
    const Page& page =
        game.strategy.page(std::min<int>(hand_.size, game.strategy.longest_hand()), is_split());
    return may_split(game.rules) ? page.pairs[pair_][up_]
                                 : (hand_.is_soft ? page.soft : page.hard)[hand_.total][up_];
  }

  void offer_insurance(const Game& game) {
    if (up_ != kAce || game.strategy.insurance.indices.empty()) return decide(game);
    next_ = kInsurance;
  }

  void decide(const Game& game) {
    const bool may_draw = !is_split() || game.rules.may_draw_to_split(pair_);
    if (game.rules.must_stand(hand_) || !(may_draw || may_split(game.rules))) return act(kStands, game);
    const Choice& next = choice(game);
    if (next.indices.empty()) return act(Action(next.answers[0]), game);
    next_ = kAction;
  }

  void act(Action action, const Game& game) {
    // The peek ends the round, and only an early surrender comes before it.
    if (dealer_.is_two_card_21() && action != kSurrenders) action = kStands;
    is_pair_ = false;
    if (action != kSplits && !is_split()) pair_ = 0;
    next_ = kPlayer;
    switch (action) {
      case kStands:
        return stand(game);
      case kHits:
        if (!game.rules.charlie) hand_.size = 2;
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
    if (game.rules.is_charlie(hand_)) return end_hand(kCharlie, game);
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
      outcome_ = uint8_t(with_insurance(settle(game.rules)));
      next_ = kNobody;
    }
  }

  int settle(const Rules& rules) const {
    const int dealer = dealer_.is_two_card_21() ? int(kBlackjack) : dealer_.is_bust() ? 0 : dealer_.total;
    if (endings_[0] == kBlackjack) return dealer == kBlackjack ? kEven : kBlackjackWins;
    if (endings_[0] == kSurrendered) return kEven - (dealer == kBlackjack && !rules.early_surrender ? 2 : 1);
    if (dealer == kBlackjack && rules.original_bets_only) return kEven - 2;
    int outcome = kEven;
    for (int hand = 0; hand < hands_; ++hand) {
      const int gain = endings_[hand] == kBusted ? -1 : (endings_[hand] > dealer) - (endings_[hand] < dealer);
      outcome += gain * (is_doubled_[hand] ? 4 : 2);
    }
    return outcome;
  }

  int with_insurance(int outcome) const {
    if (!is_insured_) return outcome;
    if (outcome == kBlackjackWins) return kInsuredBlackjackWins;
    return outcome + (dealer_.is_two_card_21() ? 2 : -1);
  }

  Receiver next_ = kFirstCard;
  Score hand_, dealer_;
  uint8_t up_ = 0, pair_ = 0, hands_ = 1, ended_ = 0, outcome_ = 0;
  bool is_pair_ = false, is_contested_ = false, is_insured_ = false;
  uint8_t endings_[kMostHands] = {};
  bool is_doubled_[kMostHands] = {};
};

}  // namespace troef::blackjack
