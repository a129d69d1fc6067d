// Every hand that is not bust, as a multiset of cards: 3,083 of them, the empty one included.
#pragma once

#include <map>
#include <vector>

#include "blackjack/game.hpp"

namespace troef::blackjack {

constexpr int kEmptyHand = 0, kBust = -1;

struct Hand {
  std::array<uint8_t, kCards> counts;
  Score score;
  std::array<int16_t, kCards> next;  // this hand with one more card, or kBust
};

// Smaller hands come first, so a hand stands before all that it can become.
inline const std::vector<Hand>& all_hands() {
  static const std::vector<Hand> table = [] {
    std::vector<Hand> hands(1);
    std::map<std::array<uint8_t, kCards>, int16_t> places;
    for (size_t place = 0; place < hands.size(); ++place) {
      for (int card = 0; card < kCards; ++card) {
        Hand grown{hands[place].counts, hands[place].score.with(card), {}};
        ++grown.counts[card];
        int16_t next = kBust;
        if (!grown.score.is_bust()) {
          const auto [entry, is_new] = places.try_emplace(grown.counts, int16_t(hands.size()));
          if (is_new) hands.push_back(grown);
          next = entry->second;
        }
        hands[place].next[card] = next;
      }
    }
    return hands;
  }();
  return table;
}

}  // namespace troef::blackjack
