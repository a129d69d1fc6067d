// The solver with eight floats to a vector.
#include "cfr/solver.hpp"

#ifdef TROEF_X86_DISPATCH
#include <immintrin.h>

TROEF_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

namespace troef::cfr {
namespace {

constexpr int kLanes = 8;
using Vector = float __attribute__((vector_size(32), may_alias));
using Integers = int32_t __attribute__((vector_size(32)));

inline Vector all(float value) { return _mm256_set1_ps(value); }
inline Vector load(const float* from) { return _mm256_loadu_ps(from); }
inline void store(float* to, Vector vector) { _mm256_storeu_ps(to, vector); }
inline Vector max(Vector a, Vector b) { return _mm256_max_ps(a, b); }
inline Vector min(Vector a, Vector b) { return _mm256_min_ps(a, b); }
inline bool any_above(Vector a, Vector b) { return _mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_GT_OQ)); }
inline Vector gather(const float* row, const int32_t* at) {
  return Vector{row[at[0]], row[at[1]], row[at[2]], row[at[3]],
                row[at[4]], row[at[5]], row[at[6]], row[at[7]]};
}

inline __m128i packed(Integers integers) {
  const __m256i both = __m256i(integers);
  return _mm_packus_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
}
inline Integers load(const uint8_t* from) { return Integers(_mm256_cvtepu8_epi32(_mm_loadu_si64(from))); }
inline Integers load(const uint16_t* from) {
  return Integers(_mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from))));
}
inline void store(uint8_t* to, Integers integers) {
  _mm_storeu_si64(to, _mm_packus_epi16(packed(integers), __m128i{}));
}
inline void store(uint16_t* to, Integers integers) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), packed(integers));
}
inline Integers bits_of(Vector vector) { return Integers(vector); }
inline Vector from_bits(Integers bits) { return Vector(bits); }
inline Integers truncated(Vector vector) { return __builtin_convertvector(vector, Integers); }
inline Vector floats_of(Integers integers) { return __builtin_convertvector(integers, Vector); }

inline void transpose(Vector (&rows)[kLanes]) {
  Vector pairs[kLanes], fours[kLanes];
  TROEF_UNROLL for (int i = 0; i < kLanes; i += 2) {
    pairs[i] = _mm256_unpacklo_ps(rows[i], rows[i + 1]);
    pairs[i + 1] = _mm256_unpackhi_ps(rows[i], rows[i + 1]);
  }
  TROEF_UNROLL for (int i = 0; i < kLanes; i += 2) {
    const int first = i / 4 * 4 + i % 4 / 2;
    fours[i] = _mm256_shuffle_ps(pairs[first], pairs[first + 2], 0x44);
    fours[i + 1] = _mm256_shuffle_ps(pairs[first], pairs[first + 2], 0xee);
  }
  TROEF_UNROLL for (int i = 0; i < kLanes / 2; ++i) {
    rows[i] = _mm256_permute2f128_ps(fours[i], fours[i + 4], 0x20);
    rows[i + 4] = _mm256_permute2f128_ps(fours[i], fours[i + 4], 0x31);
  }
}

#include "cfr/dcfr.hpp"

}  // namespace

const Solver kAvx2Solver = kSolver;

}  // namespace troef::cfr

TROEF_END_TARGET
#endif
