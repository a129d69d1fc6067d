#include "poker/exact/runouts.hpp"

#include <memory>
#include <mutex>

namespace troef::poker {

const Runouts& Runouts::of(int size) {
  static std::once_flag built[kBoardCards + 1];
  static std::unique_ptr<Runouts> all[kBoardCards + 1];
  std::call_once(built[size], [size] { all[size].reset(new Runouts(size)); });
  return *all[size];
}

Runouts::Runouts(int cards) : size(cards), suited(cards + 1) {
  const MultisetNumbers& numbers = MultisetNumbers::get();
  for_each_multiset(size, [&](int, const Multiset& multiset) { classes.push_back(multiset); });
  for (int in_suit = 0; in_suit <= size; ++in_suit) {
    Suited& table = suited[in_suit];
    table.others = multiset_count(size - in_suit);
    for_each_multiset(in_suit, [&](int, const Multiset& ranks) {
      if (count_bits(ranks.present) != in_suit) return;
      table.ranks.push_back(uint16_t(ranks.present));
      if (size - in_suit > 2) return;  // Three cards in other suits leave no room for a flush.
      for_each_multiset(size - in_suit, [&](int, const Multiset& others) {
        table.classes.push_back(uint16_t(numbers(size, ranks.key + others.key)));
      });
    });
  }
}

}  // namespace troef::poker
