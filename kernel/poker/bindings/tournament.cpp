// Hands Python the chances of places, and how kinds of hand fare before the flop.
#include <nanobind/stl/array.h>
#include <nanobind/stl/vector.h>

#include <cmath>

#include "poker/bindings/bindings.hpp"
#include "poker/tournament/matchups.hpp"
#include "poker/tournament/places.hpp"
#include "poker/tournament/three_way.hpp"

namespace troef {
namespace {

using namespace poker;

constexpr double kLeastStack = 1e-30, kMostStack = 1e30;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this is no tournament of hold'em");
}

const Evaluator& holdem(const Evaluator& evaluator) {
  require(!evaluator.game.plays_two && evaluator.game.lowest_rank == 0);
  return evaluator;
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

}  // namespace

void bind_tournament(nb::module_ module) {
  module.def("place_chances", [](const std::vector<double>& stacks, int places) {
    require(places >= 1 && size_t(places) <= stacks.size());
    for (double stack : stacks) require(stack >= kLeastStack && stack <= kMostStack);
    return doubles_from([&] { return place_chances(stacks, places); });
  });

  nb::class_<Matchups>(module, "Matchups")
      .def_ro("deals", &Matchups::deals)
      .def_ro("wins", &Matchups::wins)
      .def_ro("ties", &Matchups::ties);
  module.def(
      "count_matchups", [](const Evaluator& evaluator) { return count_matchups(holdem(evaluator)); },
      nb::call_guard<nb::gil_scoped_release>());

  module.def("sample_orders", [](const Evaluator& evaluator, const KindWeights& first,
                                 const KindWeights& second, int deals, uint64_t seed) {
    return doubles_from([&] { return sample_orders(holdem(evaluator), first, second, deals, seed); });
  });
}

}  // namespace troef
