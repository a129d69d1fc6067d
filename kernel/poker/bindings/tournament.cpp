// Hands Python the chances of places, and prize equities in a large field.
#include <nanobind/stl/vector.h>

#include "poker/bindings/bindings.hpp"
#include "poker/tournament/places.hpp"

namespace troef {
namespace {

using namespace poker;

constexpr double kLeastStack = 1e-30, kMostStack = 1e30;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this is no tournament");
}

void check_stacks(const std::vector<double>& stacks) {
  for (double stack : stacks) require(stack >= kLeastStack && stack <= kMostStack);
}

}  // namespace

void bind_tournament(nb::module_ module) {
  module.def("place_chances", [](const std::vector<double>& stacks, int places) {
    require(places >= 1 && size_t(places) <= stacks.size());
    check_stacks(stacks);
    return doubles_from([&] { return place_chances(stacks, places); });
  });

  nb::class_<Field>(module, "Field")
      .def("__init__",
           [](Field* self, const std::vector<double>& others, const std::vector<double>& payouts,
              double table_chips, double least_stack) {
             check_stacks(others), check_stacks({table_chips, least_stack});
             new (self) Field(others, payouts, table_chips, least_stack);
           })
      .def("values", [](const Field& field, const std::vector<double>& stacks) {
        require(!stacks.empty() && stacks.size() <= Field::kMostSeats);
        check_stacks(stacks);
        return field.values(stacks);
      });
}

}  // namespace troef
