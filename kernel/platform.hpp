// Everything that depends on the compiler or the processor.
#pragma once

#include <atomic>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define TROEF_RESTRICT __restrict
#define TROEF_ALWAYS_INLINE __forceinline
#define TROEF_INLINED
#define TROEF_UNROLL
#else
#define TROEF_RESTRICT __restrict__
#define TROEF_ALWAYS_INLINE inline __attribute__((always_inline))
#define TROEF_INLINED __attribute__((always_inline))  // the same for a lambda
#define TROEF_UNROLL _Pragma("GCC unroll 16")
#if defined(__x86_64__)
#define TROEF_X86_DISPATCH
#endif
#endif

// The functions between these two may use more of the processor's instructions.
#define TROEF_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define TROEF_BEGIN_TARGET(sets) \
  TROEF_PRAGMA(clang attribute push(__attribute__((target(sets))), apply_to = function))
#define TROEF_END_TARGET TROEF_PRAGMA(clang attribute pop)
#else
#define TROEF_BEGIN_TARGET(sets) TROEF_PRAGMA(GCC push_options) TROEF_PRAGMA(GCC target(sets))
#define TROEF_END_TARGET TROEF_PRAGMA(GCC pop_options)
#endif

// Goes before a short loop that is meant as one vector. GCC would unroll it, and may then leave it scalar.
#if defined(__GNUC__) && !defined(__clang__)
#define TROEF_AS_VECTOR _Pragma("GCC unroll 1")
#else
#define TROEF_AS_VECTOR
#endif

namespace troef {

constexpr int kLineBytes = 64;  // of the cache

#if defined(_MSC_VER) && !defined(__clang__)
inline int count_bits(uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return int(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
inline int lowest_bit(uint64_t bits) {
  unsigned long place;
  _BitScanForward64(&place, bits);
  return int(place);
}
inline int highest_bit(uint64_t bits) {
  unsigned long place;
  _BitScanReverse64(&place, bits);
  return int(place);
}
inline void prefetch(uintptr_t) {}
#else
// Into the second cache. Any address will do.
inline void prefetch(uintptr_t address) { __builtin_prefetch(reinterpret_cast<const void*>(address), 0, 2); }
inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }
// Both need a bit to be set.
inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
inline int highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
#endif

// The instruction sets that a hot loop is compiled for, narrowest first.
enum VectorLevel { kPortable, kAvx2, kAvx512 };

inline int supported_vector_level() {
#ifdef TROEF_X86_DISPATCH
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return kPortable;
  const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512dq");
  return wide ? kAvx512 : kAvx2;
#else
  return kPortable;
#endif
}

// The level in use. The tests lower it to run every path.
inline std::atomic<int> vector_level{supported_vector_level()};

#ifdef TROEF_X86_DISPATCH
template <class Work>
__attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) auto with_avx2(Work& work) {
  return work();
}
template <class Work>
__attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512dq"), flatten)) auto with_avx512(
    Work& work) {
  return work();
}
#endif

// Calls `work()` compiled for the widest vectors that this processor has. All that it calls in its own
// translation unit is inlined into each copy, so one plain loop serves every level.
template <class Work>
auto vectorized(Work work) {
#ifdef TROEF_X86_DISPATCH
  const int level = vector_level.load(std::memory_order_relaxed);
  if (level == kAvx512) return with_avx512(work);
  if (level == kAvx2) return with_avx2(work);
#endif
  return work();
}

}  // namespace troef
