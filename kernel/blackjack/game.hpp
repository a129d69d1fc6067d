// What the analysis and the simulator share. A card is its value less one: 0 is an ace and 9 a ten.
#pragma once

#include <array>
#include <cstdint>

namespace troef::blackjack {

constexpr int kCards = 10, kAce = 0, kTen = 9;
constexpr int kMostHands = 8;

// How many there are of each card.
using Counts = std::array<int, kCards>;

constexpr int pips(int card) { return card + 1; }

// A hand as far as the rules look at it.
struct Score {
  uint8_t total = 0;
  bool is_soft = false;
  uint8_t size = 0;

  Score with(int card) const {
    const int hard = hard_total() + pips(card);
    const bool soft = (is_soft || card == kAce) && hard <= 11;
    return {uint8_t(hard + 10 * soft), soft, uint8_t(size + 1)};
  }
  int hard_total() const { return total - 10 * is_soft; }
  bool is_bust() const { return total > 21; }
  bool is_two_card_21() const { return total == 21 && size == 2; }
};

constexpr bool dealer_hits(Score dealer, bool hit_soft_17) {
  return dealer.total < 17 + (hit_soft_17 && dealer.is_soft);
}

struct Rules {
  bool hit_soft_17;
  int lowest_double, highest_double;
  bool double_after_split;
  bool early_surrender;
  int max_hands;
  bool resplit_aces, hit_split_aces, peek, original_bets_only;
  int charlie;  // so many cards win, or 0

  bool is_charlie(Score hand) const { return hand.size == charlie && !hand.is_bust(); }
  bool must_stand(Score hand) const { return hand.total >= 21 || hand.size == charlie; }
  // Whether a dealer blackjack costs the first bet and no more, whatever the player has done.
  bool limits_loss() const { return peek || original_bets_only; }
  int most_hands(int pair) const { return pair == kAce && !resplit_aces && max_hands > 2 ? 2 : max_hands; }
  bool may_draw_to_split(int pair) const { return pair != kAce || hit_split_aces; }
  bool may_double(Score hand, bool after_split) const {
    return hand.size == 2 && lowest_double <= hand.total && hand.total <= highest_double &&
           (double_after_split || !after_split);
  }
};

}  // namespace troef::blackjack
