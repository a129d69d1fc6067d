#include "poker/ranges/patterns.hpp"

namespace troef::poker {
namespace {

// Adds each hand of `from`, with one more card out of `choices`, to `into`.
void extend(const HandSet& from, Mask choices, HandSet& into, int64_t& budget) {
  budget -= int64_t(from.words.size() / 64) + 1;
  from.for_each([&](Mask hand) {
    --budget;
    // The cards above the new one move up a place. Going down, that is one more at each turn.
    uint32_t others = HandSet::number_of(hand);
    Mask left = choices & ~hand;
    for (int place = from.size;; --place) {
      const int below = hand ? highest_bit(hand) : 0;
      for_each_bit(left >> below << below, [&](int card) { into.add(others + kWays[place + 1][card]); });
      if (!hand) break;
      hand ^= Mask{1} << below;
      left &= (Mask{1} << below) - 1;
      others += kWays[place + 1][below] - kWays[place][below];
    }
  });
}

}  // namespace

// Hands grow a card at a time, and as sets, so that the many ways to match one hand cost nothing more.
HandSet hands_fitting(const std::vector<CardChoices>& patterns, int size, int64_t& budget) {
  std::vector<HandSet> fitting;  // by number of cards
  for (int cards = 0; cards <= size; ++cards) fitting.emplace_back(cards);
  for (CardChoices pattern : patterns) {
    std::sort(pattern.begin(), pattern.end(), [](Mask a, Mask b) { return count_bits(a) < count_bits(b); });
    HandSet begun(0);
    begun.add(0);
    while (begun.size + 1 < int(pattern.size())) {
      HandSet longer(begun.size + 1);
      extend(begun, pattern[begun.size], longer, budget);
      begun = std::move(longer);
    }
    extend(begun, pattern.back(), fitting[pattern.size()], budget);
    if (budget < 0) return HandSet(size);
  }
  for (int cards = 1; cards < size; ++cards) extend(fitting[cards], kWholeDeck, fitting[cards + 1], budget);
  return std::move(fitting[size]);
}

}  // namespace troef::poker
