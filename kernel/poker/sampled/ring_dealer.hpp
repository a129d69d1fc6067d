// Deals two cards to each player, and tries many deals at once.
//
// Each player's holdings are shuffled into a circular list (a ring). A spin picks a random start in every
// list, and reads all lists side by side from there: each column is one try at a deal. Every try is a fair
// draw, so those in which no card comes twice are fair deals. The tries of one spin are not independent:
// take all of its deals, or none.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

constexpr int kTries = 32;  // in a spin

class RingDealer {
 public:
  struct Slot {
    uint8_t one, other;  // as bits of Cards
    uint8_t pair;        // of ranks
    float chance;        // Below 1, it stands for what a weight leaves over of whole slots.
  };

  RingDealer(const Spot& spot, Random& random);

  // Calls take(deal, player, cards, slot) with the deals numbered from `first`. Returns the next number.
  template <int kPlayers, class Take>
  int spin(Random& random, int first, Take take) const {
    const Cards* cards[kPlayers];
    const Slot* slots[kPlayers];
    for (int player = 0; player < kPlayers; ++player) {
      const Ring& ring = rings_[player];
      const uint32_t place = random.below(ring.size);
      cards[player] = &ring.cards[place], slots[player] = &ring.slots[place];
    }
    uint64_t fitting = 0;
    for (uint64_t i = 0; i < kTries; ++i) {
      Cards sum = 0, joined = 0;  // which differ if a card comes twice
      for (const Cards* row : cards) sum += row[i], joined |= row[i];
      fitting |= uint64_t{sum == joined} << i;
    }
    if (has_chances_)
      for_each_bit(fitting, [&](int i) {
        double chance = 1;
        for (const Slot* row : slots) chance *= row[i].chance;
        fitting ^= uint64_t{random.fraction() >= chance} << i;
      });
    for_each_bit(fitting, [&](int i) {
      for (int player = 0; player < kPlayers; ++player)
        take(first, player, cards[player][i], slots[player][i]);
      ++first;
    });
    return first;
  }

 private:
  struct Ring {
    uint32_t size;
    std::vector<Cards> cards;  // Both go on past `size` for one spin, so that none has to wrap.
    std::vector<Slot> slots;
  };

  std::vector<Ring> rings_;
  bool has_chances_ = false;
};

}  // namespace troef::poker
