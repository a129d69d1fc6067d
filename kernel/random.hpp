// Seeded random numbers that are the same on every platform.
#pragma once

#include <cstdint>

namespace troef {

// Blackman and Vigna's xoshiro256++, with its state spread from one seed by SplitMix64.
class Random {
 public:
  explicit Random(uint64_t seed) {
    for (uint64_t& word : state_) {
      uint64_t mixed = seed += 0x9e3779b97f4a7c15;
      mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
      mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
      word = mixed ^ mixed >> 31;
    }
  }

  uint64_t next() {
    auto& [a, b, c, d] = state_;
    const uint64_t result = rotate(a + d, 23) + a, shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 45);
    return result;
  }

  // A number from 0 to bound - 1. Scaling 32 bits favors some results by at most bound / 2^32.
  uint32_t below(uint32_t bound) { return uint32_t((next() >> 32) * bound >> 32); }

  // From 0 up to 1.
  double fraction() { return double(next() >> 11) * 0x1p-53; }

 private:
  static constexpr uint64_t rotate(uint64_t bits, int by) { return bits << by | bits >> (64 - by); }

  uint64_t state_[4];
};

}  // namespace troef
