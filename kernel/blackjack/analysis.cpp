#include "blackjack/analysis.hpp"

#include <algorithm>

#include "blackjack/hands.hpp"

namespace troef::blackjack {
namespace {

enum Choice { kStand, kHit, kDouble, kSplit };

// Rounding must not decide between actions that are worth the same.
constexpr double kTie = 1e-12;

// A shoe, and the chances of drawing from it once a hand has left it.
class Draws {
 public:
  explicit Draws(const Situation& situation)
      : shoe_(situation.shoe), peeked_card_(situation.rules.limits_loss() ? situation.blackjack_card() : -1) {
    for (int card = 0; card < kCards; ++card) {
      size_ += shoe_[card];
      pips_ += shoe_[card] * pips(card);
    }
    pips_ += pips(situation.up);
  }

  double left(const Hand& hand, int card) const { return shoe_[card] - hand.counts[card]; }
  double left(const Hand& hand) const { return size_ - hand.score.size; }
  double chance(const Hand& hand, int card) const { return left(hand, card) / left(hand); }

  // Whether the dealer can still reach a hard 17 after the player has taken so many pips.
  bool lasts(double pips_taken) const { return pips_ - pips_taken >= 17; }

  // The gain when this card busts the hand: -1, except that a dealer blackjack counts as 0 after a peek.
  double bust_value(const Hand& hand, int card) const {
    if (peeked_card_ < 0) return -1;
    return (left(hand, peeked_card_) - (card == peeked_card_)) / std::max(left(hand) - 1, 1.0) - 1;
  }

 private:
  Amounts shoe_;
  int peeked_card_;
  double size_ = 0, pips_ = 0;
};

// A split as a sum of single hands. Under a fixed strategy, the cards that other hands draw matter only in
// that they were of the pair or not, and "not of the pair" is "any card" less "of the pair". So a history is
// a polynomial in t, where t^k means that k more cards of the pair are known to be gone.
struct SplitTerms {
  using Polynomial = std::array<int, 2 * kMostHands>;

  Polynomial any_hand{};   // hands that take whichever second card comes
  Polynomial same_pair{};  // the correction for those that would have been split again

  explicit SplitTerms(int most_hands) { add(Polynomial{1}, 2, most_hands - 2); }

 private:
  void add(const Polynomial& history, int waiting, int splits_left) {
    if (waiting == 0) return;
    for (size_t k = 0; k < history.size(); ++k) {
      any_hand[k] += (splits_left ? 1 : waiting) * history[k];
      if (splits_left) same_pair[k] -= history[k];
    }
    if (splits_left == 0) return;
    Polynomial paired{}, unpaired = history;
    for (size_t k = 1; k < history.size(); ++k) {
      paired[k] = history[k - 1];
      unpaired[k] -= paired[k];
    }
    add(paired, waiting + 1, splits_left - 1);
    add(unpaired, waiting - 1, splits_left);
  }
};

// How much of the probability reaches each hand, kept in the order in which hands are first reached.
class Flow {
 public:
  void add(int place, double amount) {
    if (!is_reached_[place]) order_.push_back(place);
    is_reached_[place] = true;
    amounts_[place] += amount;
  }
  void clear() {
    for (const int place : order_) amounts_[place] = is_reached_[place] = false;
    order_.clear();
  }
  const std::vector<int>& order() const { return order_; }
  double operator[](int place) const { return amounts_[place]; }

 private:
  std::vector<int> order_;
  std::vector<double> amounts_ = std::vector<double>(all_hands().size());
  std::vector<uint8_t> is_reached_ = std::vector<uint8_t>(all_hands().size());
};

class Analysis {
 public:
  explicit Analysis(const Situation& situation) : situation_(situation), draws_(situation) {}

  std::optional<std::vector<Values>> run(const std::vector<int>& places) {
    const std::vector<int> needed = needed_for(places);
    for (const int place : needed) {
      const Hand& hand = hands_[place];
      const bool can_hit = must_stand(hand) || draws_.left(hand) > 1;  // one card is the dealer's
      if (!can_hit || !draws_.lasts(hand.score.hard_total())) return std::nullopt;
    }
    value_unsplit(needed);
    std::vector<Values> results;
    for (const int place : places) {
      results.push_back(values_[place]);
      if (const int pair = pair_to_split(place); pair >= 0) {
        const std::optional<double> value = split_value(pair);
        if (!value) return std::nullopt;
        results.back()[kSplit] = *value;
      }
    }
    return results;
  }

 private:
  bool must_stand(const Hand& hand) const { return situation_.rules.must_stand(hand.score); }
  int single(int card) const { return hands_[kEmptyHand].next[card]; }

  int pair_to_split(int place) const {
    if (situation_.rules.max_hands == 1) return -1;
    for (int card = 0; card < kCards; ++card) {
      if (hands_[single(card)].next[card] == place) return card;
    }
    return -1;
  }

  // The hands that these can become, also by a split, smallest first.
  std::vector<int> needed_for(const std::vector<int>& places) const {
    std::vector<uint8_t> is_needed(hands_.size());
    for (const int place : places) {
      is_needed[place] = true;
      const int pair = pair_to_split(place);
      if (pair >= 0 && situation_.rules.may_draw_to_split(pair)) is_needed[single(pair)] = true;
    }
    std::vector<int> needed;
    for (size_t place = 0; place < hands_.size(); ++place) {
      if (!is_needed[place]) continue;
      needed.push_back(int(place));
      const Hand& hand = hands_[place];
      if (must_stand(hand)) continue;
      for (int card = 0; card < kCards && hand.next[card] != kBust; ++card) {
        if (draws_.left(hand, card) > 0) is_needed[hand.next[card]] = true;
      }
    }
    return needed;
  }

  void value_unsplit(const std::vector<int>& needed) {
    const std::vector<double> standing = stand_values(situation_, needed);
    std::vector<double> best(hands_.size());
    for (size_t i = needed.size(); i-- > 0;) {
      const Hand& hand = hands_[needed[i]];
      Values& values = values_[needed[i]];
      best[needed[i]] = values[kStand] = standing[i];
      if (must_stand(hand)) continue;
      double hit = 0, one_card = 0;
      for (int card = 0; card < kCards; ++card) {
        const int next = hand.next[card];
        const double copies = std::max(draws_.left(hand, card), 0.0);
        const double bust = next == kBust ? draws_.bust_value(hand, card) : 0;
        hit += copies * (next == kBust ? bust : best[next]);
        one_card += copies * (next == kBust ? bust : values_[next][kStand]);
      }
      values[kHit] = hit / draws_.left(hand);
      values[kDouble] = 2 * one_card / draws_.left(hand);
      best[needed[i]] = std::max(values[kStand], values[kHit]);
    }
  }

  // A split hand plays as the same cards would unsplit.
  Choice choice_after_split(int place, int pair) const {
    const Score score = hands_[place].score;
    if (must_stand(hands_[place]) || !situation_.rules.may_draw_to_split(pair)) return kStand;
    const Values& values = values_[place];
    const Choice plain = values[kHit] > values[kStand] + kTie ? kHit : kStand;
    return situation_.rules.may_double(score, true) && values[kDouble] > values[plain] + kTie ? kDouble
                                                                                              : plain;
  }

  std::optional<double> split_value(int pair) {
    const int most_hands = situation_.rules.most_hands(pair);
    const SplitTerms terms(most_hands);
    Situation rest = situation_;
    --rest.shoe[pair];  // the other hand's first card
    const Hand& start = hands_[single(pair)];
    double value = 0, chance = 1;
    most_pips_ = 0;
    for (int gone = 0; gone <= 2 * (most_hands - 2) && rest.shoe[pair] > 0; ++gone, --rest.shoe[pair]) {
      const Draws draws(rest);
      if (draws.left(start) <= 0) return std::nullopt;
      playing_.clear();
      for (int card = 0; card < kCards; ++card) {
        const int hands = terms.any_hand[gone] + (card == pair ? terms.same_pair[gone] : 0);
        if (draws.left(start, card) > 0) playing_.add(start.next[card], hands * draws.chance(start, card));
      }
      value += chance * play_out(rest, draws, pair);
      chance *= draws.chance(start, pair);
    }
    if (!draws_.lasts(std::min<double>(most_hands, situation_.shoe[pair]) * most_pips_)) return std::nullopt;
    return value;
  }

  // The gain of the two-card hands in `playing_`. Hands are reached in order of size, so each has all its
  // probability by the time that its turn comes.
  double play_out(const Situation& rest, const Draws& draws, int pair) {
    double value = 0;
    standing_.clear();
    for (size_t i = 0; i < playing_.order().size(); ++i) {
      const int place = playing_.order()[i];
      const Hand& hand = hands_[place];
      const Choice choice = choice_after_split(place, pair);
      most_pips_ = std::max(most_pips_, hand.score.hard_total());
      if (choice == kStand) {
        standing_.add(place, playing_[place]);
        continue;
      }
      const double each_copy =
          (choice == kDouble ? 2 : 1) * playing_[place] / std::max(draws.left(hand), 1.0);
      for (int card = 0; card < kCards; ++card) {
        if (draws.left(hand, card) <= 0) continue;
        const double amount = each_copy * draws.left(hand, card);
        most_pips_ = std::max(most_pips_, hand.score.hard_total() + pips(card));
        if (hand.next[card] == kBust) {
          value += amount * draws.bust_value(hand, card);
        } else {
          (choice == kDouble ? standing_ : playing_).add(hand.next[card], amount);
        }
      }
    }
    const std::vector<double> values = stand_values(rest, standing_.order());
    for (size_t i = 0; i < values.size(); ++i) value += standing_[standing_.order()[i]] * values[i];
    return value;
  }

  const std::vector<Hand>& hands_ = all_hands();
  const Situation situation_;
  const Draws draws_;
  std::vector<Values> values_ = std::vector<Values>(hands_.size());
  Flow playing_, standing_;
  int most_pips_ = 0;  // that one hand of the split can take
};

}  // namespace

std::optional<std::vector<Values>> analyze(const Situation& situation, const std::vector<int>& places) {
  return Analysis(situation).run(places);
}

}  // namespace troef::blackjack
