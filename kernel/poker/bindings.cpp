#include <nanobind/nanobind.h>

namespace troef {
void bind_poker(nanobind::module_) {}
}  // namespace troef
