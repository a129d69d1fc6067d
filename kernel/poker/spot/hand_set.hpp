// Ranges that are too wide to list: one bit for each hand of a game.
//
// Hands are numbered in the order of their masks: cards a < b < c make C(a,1) + C(b,2) + C(c,3).
// All 20 million six-card hands take 2.5 MB.
#pragma once

#include <algorithm>
#include <vector>

#include "poker/hands/cards.hpp"

namespace troef::poker {

using Mask = uint64_t;  // one bit for each card's index, as in Python

constexpr Mask kWholeDeck = (Mask{1} << kCards) - 1;

// [k][n]: the ways to take k of n cards.
inline constexpr auto kWays = [] {
  std::array<std::array<uint32_t, kCards + 1>, kMostHoleCards + 1> ways{};
  for (int k = 0; k <= kMostHoleCards; ++k)
    for (int n = 0; n <= kCards; ++n) ways[k][n] = uint32_t(choose(n, k));
  return ways;
}();

inline Mask mask_of(Cards cards) {
  Mask mask = 0;
  for_each_bit(cards, [&](int bit) { mask |= Mask{1} << index_of_bit(bit); });
  return mask;
}

inline Cards cards_of(Mask mask) {
  Cards cards = 0;
  for_each_bit(mask, [&](int index) { cards |= kSums[index].cards; });
  return cards;
}

struct HandSet {
  explicit HandSet(int hole_cards) : size(hole_cards), words((kWays[size][kCards] + 63) / 64) {}

  static uint32_t number_of(Mask hand) {
    uint32_t number = 0, place = 0;
    for_each_bit(hand, [&](int card) { number += kWays[++place][card]; });
    return number;
  }

  Mask hand_at(uint32_t number) const {
    Mask hand = 0;
    for (int place = size, card = kCards; place > 0; --place) {
      while (kWays[place][--card] > number) continue;
      number -= kWays[place][card];
      hand |= Mask{1} << card;
    }
    return hand;
  }

  bool has(uint32_t number) const { return words[number / 64] >> number % 64 & 1; }
  void add(uint32_t number) { words[number / 64] |= uint64_t{1} << number % 64; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (size_t word = 0; word < words.size(); ++word)
      for_each_bit(words[word], [&](int bit) { visit(hand_at(uint32_t(64 * word + bit))); });
  }

  int size;  // cards in a hand
  std::vector<uint64_t> words;
};

// The hands of a range that have one weight.
class Layer {
 public:
  Layer(HandSet set, double its_weight) : hands(std::move(set)), weight(its_weight) {
    before_.reserve(hands.words.size());
    for (const uint64_t word : hands.words) {
      before_.push_back(count);
      count += count_bits(word);
    }
  }

  // For `place` below `count`.
  Mask nth(uint32_t place) const {
    const size_t word = std::upper_bound(before_.begin(), before_.end(), place) - before_.begin() - 1;
    uint64_t bits = hands.words[word];
    for (place -= before_[word]; place > 0; --place) bits &= bits - 1;
    return hands.hand_at(uint32_t(64 * word + lowest_bit(bits)));
  }

  HandSet hands;
  double weight;
  uint32_t count = 0;

 private:
  std::vector<uint32_t> before_;  // by word: the hands in the words before it
};

using Layers = std::vector<Layer>;  // no hand is in two

inline double weight_in(const Layers& layers, Cards hand) {
  const uint32_t number = HandSet::number_of(mask_of(hand));
  for (const Layer& layer : layers)
    if (layer.hands.has(number)) return layer.weight;
  return 0;
}

}  // namespace troef::poker
