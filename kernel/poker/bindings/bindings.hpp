// What the binding files share. Nothing that comes from Python is trusted.
#pragma once

#include <nanobind/nanobind.h>

#include <stdexcept>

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

void bind_hands(nb::module_& module);
void bind_tally(nb::module_& module);
void bind_odds(nb::module_& module);

}  // namespace troef::poker
