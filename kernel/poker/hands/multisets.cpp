#include "poker/hands/multisets.hpp"

namespace troef::poker {

const MultisetNumbers& MultisetNumbers::get() {
  static const MultisetNumbers numbers;
  return numbers;
}

MultisetNumbers::MultisetNumbers() {
  int term[kLargestMultiset][kLowKeyRanks];
  for (int place = 0; place < kLargestMultiset; ++place)
    for (int rank = 0; rank < kLowKeyRanks; ++rank) term[place][rank] = multiset_count(place + 1, rank);

  for (int size = 0; size <= kLargestMultiset; ++size)
    for_each_multiset(size, [&](int number, const Multiset& multiset) {
      if (!fits_deck(multiset.counts)) return;
      int low = 0;
      for (int i = 0; i < size && multiset.ranks[i] < kLowKeyRanks; ++i) low += term[i][multiset.ranks[i]];
      low_[multiset.key & ((1 << kLowKeyBits) - 1)] = uint16_t(low);
      high_[size][multiset.key >> kLowKeyBits] = uint16_t(number - low);
    });
}

}  // namespace troef::poker
