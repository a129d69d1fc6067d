// The private module troef._kernel, with one submodule a subject.
#include <nanobind/nanobind.h>

#include <algorithm>

#include "platform.hpp"

namespace nb = nanobind;

namespace troef {
void bind_poker(nb::module_ module);
void bind_blackjack(nb::module_ module);
void bind_solver(nb::module_ module);
void bind_table(nb::module_ module);
void bind_tournament(nb::module_ module);
void bind_preflop(nb::module_ module);
}  // namespace troef

NB_MODULE(_kernel, module) {
  // Tables are kept until the process ends, which is no leak.
  nb::set_leak_warnings(false);
  module.def("supported_vector_level", &troef::supported_vector_level);
  module.def("set_vector_level",
             [](int level) { troef::vector_level = std::clamp(level, 0, troef::supported_vector_level()); });
  troef::bind_poker(module.def_submodule("poker"));
  troef::bind_solver(module.def_submodule("solver"));
  troef::bind_table(module.def_submodule("table"));
  troef::bind_tournament(module.def_submodule("tournament"));
  troef::bind_preflop(module.def_submodule("preflop"));
  troef::bind_blackjack(module.def_submodule("blackjack"));
}
