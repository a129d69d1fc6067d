// The solver in plain C++, with loops of four that compilers turn into SSE2 or NEON.
#include <limits>

#include "cfr/solver.hpp"

namespace troef::cfr {
namespace {

constexpr int kLanes = 4;

template <class Number>
struct alignas(16) Four {
  Number lanes[kLanes];

  Number operator[](int lane) const { return lanes[lane]; }
};
using Vector = Four<float>;
using Integers = Four<int32_t>;

template <class Lane>
auto each(Lane lane) {
  return Four<decltype(lane(0))>{{lane(0), lane(1), lane(2), lane(3)}};
}

#define TROEF_BY_LANE(result, signature, lane)  \
  inline result signature {                     \
    return each([&](int i) { return (lane); }); \
  }
TROEF_BY_LANE(Vector, operator+(Vector a, Vector b), a[i] + b[i])
TROEF_BY_LANE(Vector, operator-(Vector a, Vector b), a[i] - b[i])
TROEF_BY_LANE(Vector, operator*(Vector a, Vector b), a[i] * b[i])
TROEF_BY_LANE(Vector, operator/(Vector a, Vector b), a[i] / b[i])
TROEF_BY_LANE(Vector, max(Vector a, Vector b), a[i] > b[i] ? a[i] : b[i])
TROEF_BY_LANE(Vector, min(Vector a, Vector b), a[i] < b[i] ? a[i] : b[i])
TROEF_BY_LANE(Vector, load(const float* from), from[i])
TROEF_BY_LANE(Vector, gather(const float* row, const int32_t* places), row[places[i]])
TROEF_BY_LANE(Vector, floats_of(Integers a), float(a[i]))
TROEF_BY_LANE(Integers, operator+(Integers a, int32_t b), a[i] + b)
TROEF_BY_LANE(Integers, operator-(Integers a, Integers b), a[i] - b[i])
TROEF_BY_LANE(Integers, operator<<(Integers a, int b), a[i] << b)
TROEF_BY_LANE(Integers, operator>>(Integers a, int b), a[i] >> b)
TROEF_BY_LANE(Integers, load(const uint8_t* from), int32_t{from[i]})
TROEF_BY_LANE(Integers, load(const uint16_t* from), int32_t{from[i]})
TROEF_BY_LANE(Integers, truncated(Vector a), int32_t(a[i]))

inline Vector all(float value) { return {{value, value, value, value}}; }
inline bool any_above(Vector a, Vector b) { return a[0] > b[0] || a[1] > b[1] || a[2] > b[2] || a[3] > b[3]; }
inline void store(float* to, Vector vector) { std::memcpy(to, &vector, sizeof vector); }

template <class Narrow>
void store(Narrow* to, Integers integers) {
  for (int i = 0; i < kLanes; ++i)
    to[i] = Narrow(std::min<int32_t>(integers[i], std::numeric_limits<Narrow>::max()));
}

template <class To, class From>
To bit_cast(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}
inline Integers bits_of(Vector vector) { return bit_cast<Integers>(vector); }
inline Vector from_bits(Integers bits) { return bit_cast<Vector>(bits); }

inline void transpose(Vector (&rows)[kLanes]) {
  const Vector a = rows[0], b = rows[1], c = rows[2], d = rows[3];
  for (int i = 0; i < kLanes; ++i) rows[i] = {{a[i], b[i], c[i], d[i]}};
}

#include "cfr/dcfr.hpp"

}  // namespace

const Solver kPortableSolver = kSolver;

}  // namespace troef::cfr
