// What the binding files share. Nothing that comes from Python is trusted.
#pragma once

#include <nanobind/nanobind.h>

#include <stdexcept>
#include <vector>

#include "poker/hands/cards.hpp"

namespace troef::poker {

namespace nb = nanobind;

// From a Pile's mask.
inline Cards cards_from(uint64_t mask) {
  if (mask >> kCards) throw std::invalid_argument("a mask has 52 bits");
  Cards cards = 0;
  for_each_bit(mask, [&](int index) { cards |= kSums[index].cards; });
  return cards;
}

// As bytes, which NumPy and memoryview read without a Python number for each.
template <class Work>
nb::bytes doubles_from(Work work) {
  const std::vector<double> numbers = [&] {
    nb::gil_scoped_release unlocked;
    return work();
  }();
  return nb::bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double));
}

void bind_hands(nb::module_& module);
void bind_tally(nb::module_& module);
void bind_odds(nb::module_& module);

}  // namespace troef::poker
