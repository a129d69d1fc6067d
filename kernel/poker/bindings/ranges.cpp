#include "poker/bindings/ranges.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <string>

#include "poker/ranges/order.hpp"
#include "poker/ranges/patterns.hpp"

namespace troef::poker {
namespace {

void require(bool holds) {
  if (!holds) throw std::invalid_argument("these are no hands of the game");
}

nb::bytes bytes_of(const HandSet& hands) {
  std::string bits(8 * hands.words.size(), 0);
  for (size_t i = 0; i < bits.size(); ++i) bits[i] = char(hands.words[i / 8] >> 8 * (i % 8));
  return nb::bytes(bits.data(), bits.size());
}

template <class Work>
HandSet unlocked(Work work) {
  nb::gil_scoped_release release;
  return work();
}

}  // namespace

HandSet hand_set_from(const nb::bytes& bits, int size) {
  require(size >= 1 && size <= kMostHoleCards);
  HandSet hands(size);
  require(bits.size() <= 8 * hands.words.size());
  const char* bytes = bits.c_str();
  for (size_t i = 0, end = bits.size(); i < end; ++i)
    hands.words[i / 8] |= uint64_t{uint8_t(bytes[i])} << 8 * (i % 8);
  require(!(hands.words.back() >> (kWays[size][kCards] - 1) % 64 >> 1));
  return hands;
}

void bind_ranges(nb::module_& module) {
  module.def("hands_fitting", [](const std::vector<CardChoices>& patterns, int size, int64_t budget) {
    require(size >= 1 && size <= kMostHoleCards && budget >= 0);
    for (const CardChoices& pattern : patterns) {
      require(!pattern.empty() && int(pattern.size()) <= size);
      for (const Mask choices : pattern) require(!(choices & ~kWholeDeck));
    }
    const HandSet hands = unlocked([&] { return hands_fitting(patterns, size, budget); });
    return std::pair(bytes_of(hands), budget);
  });

  nb::class_<HandOrder>(module, "HandOrder")
      .def("__init__",
           [](HandOrder* self, const Evaluator& evaluator, int opponents) {
             require(evaluator.game.plays_two && count_bits(evaluator.deck) == kCards);
             require(opponents >= 1 && opponents < kMostPlayers);
             nb::gil_scoped_release release;
             new (self) HandOrder(evaluator, opponents);
           })
      .def("band", [](const HandOrder& order, double start, double end) {
        return bytes_of(unlocked([&] { return order.band(start, end); }));
      });
}

}  // namespace troef::poker
