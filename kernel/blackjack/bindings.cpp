#include <nanobind/nanobind.h>

namespace troef {
void bind_blackjack(nanobind::module_) {}
}  // namespace troef
