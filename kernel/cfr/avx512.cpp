// The solver with sixteen floats to a vector.
#include "cfr/solver.hpp"

#ifdef TROEF_X86_DISPATCH
#include <immintrin.h>

TROEF_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512dq")

namespace troef::cfr {
namespace {

constexpr int kLanes = 16;
using Vector = float __attribute__((vector_size(64), may_alias));
using Integers = int32_t __attribute__((vector_size(64)));

// The masked forms with every lane set are used throughout: GCC warns of the plain ones' undefined operand.
constexpr __mmask16 kAll = 0xffff;

inline Vector all(float value) { return _mm512_set1_ps(value); }
inline Vector load(const float* from) { return _mm512_loadu_ps(from); }
inline void store(float* to, Vector vector) { _mm512_storeu_ps(to, vector); }
inline Vector max(Vector a, Vector b) { return _mm512_maskz_max_ps(kAll, a, b); }
inline Vector min(Vector a, Vector b) { return _mm512_maskz_min_ps(kAll, a, b); }
inline bool any_above(Vector a, Vector b) { return _mm512_cmp_ps_mask(a, b, _CMP_GT_OQ); }
inline Vector gather(const float* row, const int32_t* places) {
  return _mm512_mask_i32gather_ps(all(0), kAll, _mm512_loadu_si512(places), row, sizeof(float));
}

inline Integers load(const uint8_t* from) {
  return Integers(_mm512_maskz_cvtepu8_epi32(kAll, _mm_loadu_epi8(from)));
}
inline Integers load(const uint16_t* from) {
  return Integers(_mm512_maskz_cvtepu16_epi32(kAll, _mm256_loadu_epi16(from)));
}
inline void store(uint8_t* to, Integers integers) {
  _mm_storeu_epi8(to, _mm512_maskz_cvtusepi32_epi8(kAll, __m512i(integers)));
}
inline void store(uint16_t* to, Integers integers) {
  _mm256_storeu_epi16(to, _mm512_maskz_cvtusepi32_epi16(kAll, __m512i(integers)));
}
inline Integers bits_of(Vector vector) { return Integers(vector); }
inline Vector from_bits(Integers bits) { return Vector(bits); }
inline Integers truncated(Vector vector) { return __builtin_convertvector(vector, Integers); }
inline Vector floats_of(Integers integers) { return __builtin_convertvector(integers, Vector); }

inline void transpose(Vector (&rows)[kLanes]) {
  Vector next[kLanes];
  TROEF_UNROLL for (int i = 0; i < kLanes; i += 2) {
    next[i] = _mm512_maskz_unpacklo_ps(kAll, rows[i], rows[i + 1]);
    next[i + 1] = _mm512_maskz_unpackhi_ps(kAll, rows[i], rows[i + 1]);
  }
  TROEF_UNROLL for (int i = 0; i < kLanes; i += 2) {
    const int first = i / 4 * 4 + i % 4 / 2;
    rows[i] = _mm512_maskz_shuffle_ps(kAll, next[first], next[first + 2], 0x44);
    rows[i + 1] = _mm512_maskz_shuffle_ps(kAll, next[first], next[first + 2], 0xee);
  }
  TROEF_UNROLL for (int i = 0; i < kLanes / 2; ++i) {
    const int first = i / 4 * 8 + i % 4;
    next[first] = _mm512_maskz_shuffle_f32x4(kAll, rows[first], rows[first + 4], 0x88);
    next[first + 4] = _mm512_maskz_shuffle_f32x4(kAll, rows[first], rows[first + 4], 0xdd);
  }
  TROEF_UNROLL for (int i = 0; i < kLanes / 2; ++i) {
    rows[i] = _mm512_maskz_shuffle_f32x4(kAll, next[i], next[i + 8], 0x88);
    rows[i + 8] = _mm512_maskz_shuffle_f32x4(kAll, next[i], next[i + 8], 0xdd);
  }
}

#include "cfr/dcfr.hpp"

}  // namespace

const Solver kAvx512Solver = kSolver;

}  // namespace troef::cfr

TROEF_END_TARGET
#endif
