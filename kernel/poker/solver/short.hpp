// A number from 0 to 2^32 in 16 bits, to one part in two thousand.
//
//   float:  s eeeeeeee mmmmmmmmmmmmmmmmmmmmmmm
//   Short:      eeeeee mmmmmmmmmm                 of the number plus 2^-32, so that no bits set is 0
#pragma once

#include <algorithm>

#include "lanes.hpp"

namespace troef::solver {

using Short = uint16_t;

constexpr int kDroppedBits = 13;
constexpr float kShortFloor = 0x1p-32f;
constexpr int32_t kShortFloorBits = (127 - 32) << 23;

using troef::load;

constexpr int32_t kLargestShort = 0xffff;

// What is added before the low bits are dropped. Always rounding to the nearest would lose every small step
// of a sum, so the point from which a number is rounded up moves from one iteration to the next.
struct Rounding {
  explicit Rounding(float part = 0.5f) : bits(int32_t(part * ((1 << kDroppedBits) - 1)) - kShortFloorBits) {}
  int32_t bits;
};

inline void keep(float* to, Lanes lanes, Rounding) { store(to, lanes); }

#ifdef TROEF_VECTOR_TYPES

using Shorts = Short __attribute__((vector_size(16), aligned(2), may_alias));
using Bits = int32_t __attribute__((vector_size(32)));

inline Lanes load(const Short* from) {
  const Bits bits{from[0], from[1], from[2], from[3], from[4], from[5], from[6], from[7]};
  return Lanes((bits << kDroppedBits) + kShortFloorBits) - kShortFloor;
}

inline void keep(Short* to, Lanes lanes, Rounding rounding) {
  const Bits bits = (Bits(lanes + kShortFloor) + rounding.bits) >> kDroppedBits;
  *reinterpret_cast<Shorts*>(to) =
      __builtin_convertvector(bits < kLargestShort ? bits : Bits{} + kLargestShort, Shorts);
}

#else

inline Lanes load(const Short* from) {
  Lanes lanes;
  for (int lane = 0; lane < kWidth; ++lane) {
    const int32_t bits = (int32_t{from[lane]} << kDroppedBits) + kShortFloorBits;
    std::memcpy(&lanes[lane], &bits, sizeof bits);
  }
  return lanes - all(kShortFloor);
}

inline void keep(Short* to, Lanes lanes, Rounding rounding) {
  lanes += all(kShortFloor);
  for (int lane = 0; lane < kWidth; ++lane) {
    int32_t bits;
    std::memcpy(&bits, &lanes[lane], sizeof bits);
    to[lane] = Short(std::min((bits + rounding.bits) >> kDroppedBits, kLargestShort));
  }
}

#endif

}  // namespace troef::solver
