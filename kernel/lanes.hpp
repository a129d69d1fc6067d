// Eight floats that are worked on at once. Every processor gives the same results with them.
#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

#include "platform.hpp"

namespace troef {

constexpr int kWidth = 8;

#ifdef TROEF_VECTOR_TYPES

using Lanes = float __attribute__((vector_size(32), aligned(4), may_alias));

inline Lanes at_least(Lanes a, Lanes b) { return a > b ? a : b; }
inline Lanes where_zero(Lanes a, Lanes then) { return a == 0 ? then : Lanes{}; }

inline void transpose(Lanes (&rows)[kWidth]) {
  Lanes pairs[kWidth], fours[kWidth];
  for (int i = 0; i < kWidth; i += 2) {
    pairs[i] = TROEF_SHUFFLE(rows[i], rows[i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
    pairs[i + 1] = TROEF_SHUFFLE(rows[i], rows[i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
  }
  for (int i = 0; i < kWidth; i += 2) {
    const int first = i / 4 * 4 + i % 4 / 2;
    fours[i] = TROEF_SHUFFLE(pairs[first], pairs[first + 2], 0, 1, 8, 9, 4, 5, 12, 13);
    fours[i + 1] = TROEF_SHUFFLE(pairs[first], pairs[first + 2], 2, 3, 10, 11, 6, 7, 14, 15);
  }
  for (int i = 0; i < 4; ++i) {
    rows[i] = TROEF_SHUFFLE(fours[i], fours[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
    rows[i + 4] = TROEF_SHUFFLE(fours[i], fours[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
  }
}

#else

struct Lanes {
  float lanes[kWidth];

  float& operator[](int lane) { return lanes[lane]; }
};

template <class Join>
Lanes each(Lanes a, Lanes b, Join join) {
  for (int lane = 0; lane < kWidth; ++lane) a[lane] = join(a[lane], b[lane]);
  return a;
}
inline Lanes operator+(Lanes a, Lanes b) {
  return each(a, b, [](float x, float y) { return x + y; });
}
inline Lanes operator-(Lanes a, Lanes b) {
  return each(a, b, [](float x, float y) { return x - y; });
}
inline Lanes operator*(Lanes a, Lanes b) {
  return each(a, b, [](float x, float y) { return x * y; });
}
inline Lanes operator/(Lanes a, Lanes b) {
  return each(a, b, [](float x, float y) { return x / y; });
}
inline Lanes& operator+=(Lanes& a, Lanes b) { return a = a + b; }
inline Lanes at_least(Lanes a, Lanes b) {
  return each(a, b, [](float x, float y) { return x > y ? x : y; });
}
inline Lanes where_zero(Lanes a, Lanes then) {
  return each(a, then, [](float x, float y) { return x == 0 ? y : 0.f; });
}

inline void transpose(Lanes (&rows)[kWidth]) {
  for (int i = 0; i < kWidth; ++i)
    for (int j = 0; j < i; ++j) std::swap(rows[i][j], rows[j][i]);
}

#endif

inline Lanes all(float value) { return Lanes{value, value, value, value, value, value, value, value}; }
inline Lanes load(const float* from) { return *reinterpret_cast<const Lanes*>(from); }
inline void store(float* to, Lanes lanes) { *reinterpret_cast<Lanes*>(to) = lanes; }
inline void add_to(float* to, Lanes lanes) { store(to, load(to) + lanes); }

}  // namespace troef
