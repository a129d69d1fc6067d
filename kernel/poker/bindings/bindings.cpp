#include "poker/bindings/bindings.hpp"

namespace troef {

void bind_poker(nanobind::module_ module) {
  poker::bind_hands(module);
  poker::bind_tally(module);
  poker::bind_odds(module);
}

}  // namespace troef
