// Sets of hands go to and from Python as bytes: bit n, counted from the first byte's lowest, is hand n.
#pragma once

#include "poker/bindings/bindings.hpp"
#include "poker/spot/hand_set.hpp"

namespace troef::poker {

HandSet hand_set_from(const nb::bytes& bits, int size);

void bind_ranges(nb::module_& module);

}  // namespace troef::poker
