// Takes reach from hands into buckets, and brings values back.
#pragma once

#include "cfr/showdowns.hpp"

// The rows of some visits, a lane for each. Lanes that are left over get `spare`.
template <class Row, class Of>
void fill_lanes(Row* (&rows)[kLanes], size_t first, size_t count, float* spare, Of row_of) {
  for (size_t lane = 0; lane < kLanes; ++lane)
    rows[lane] = first + lane < count ? row_of(first + lane) : spare;
}

inline float* sums_by_bucket(const Range& buckets, int hands, const float* columns, Arena& arena) {
  float* const sums = arena.take_zeros(buckets.stride * kLanes);
  for (int hand = 0; hand < hands; ++hand)
    add_to(sums + buckets.bucket_of[hand] * kLanes, load(columns + hand * kLanes));
  return sums;
}

// Adds up the other player's reach at each visit by bucket, into one row of `merged` for each.
inline void merge_reach(const Game& game, const Merge& merge, int other, const std::vector<Visit>& visits,
                        float* merged, Arena& arena) {
  const Range &hands = game.range(0, other), &buckets = game.range(merge.bucketing, other);
  for (size_t first = 0; first < visits.size(); first += kLanes) {
    arena.clear();
    float *const spare = arena.take_zeros(std::max(hands.stride, buckets.stride)), *to[kLanes];
    const float* from[kLanes];
    fill_lanes(from, first, visits.size(), spare, [&](size_t visit) { return visits[visit].reach; });
    fill_lanes(to, first, visits.size(), spare,
               [&](size_t visit) { return merged + visit * buckets.stride; });
    float* const reach = arena.take_columns(hands.stride);
    to_columns(from, merge.scales[other], hands.stride, reach);
    const float* const sums = sums_by_bucket(buckets, hands.size, reach, arena);
    add_to_rows(to, buckets.stride, [&](int bucket) TROEF_INLINED { return load(sums + bucket * kLanes); });
  }
}

// Gives each hand its bucket's value for each unit of reach that is met, times the reach that it meets
// itself.
inline void spread_values(const Game& game, const Merge& merge, int player, const std::vector<Visit>& visits,
                          const float* merged, float* by_hand, Arena& arena) {
  constexpr float kLeastMet = 1e-12f, kMostRatio = 4;  // Card removal can leave only rounding to divide by.
  const Range &hands = game.range(0, player), &buckets = game.range(merge.bucketing, player);
  const float* const scales = merge.scales[player];
  for (size_t first = 0; first < visits.size(); first += kLanes) {
    arena.clear();
    float *const spare = arena.take_zeros(std::max(hands.stride, buckets.stride)), *to[kLanes];
    const float *met_rows[kLanes], *from[kLanes];
    fill_lanes(met_rows, first, visits.size(), spare, [&](size_t visit) { return visits[visit].met; });
    fill_lanes(from, first, visits.size(), spare,
               [&](size_t visit) { return merged + visit * buckets.stride; });
    fill_lanes(to, first, visits.size(), spare, [&](size_t visit) { return by_hand + visit * hands.stride; });
    float *const met = arena.take_columns(hands.stride), *const values = arena.take_columns(buckets.stride);
    to_columns(met_rows, game.ones(), hands.stride, met);
    to_columns(from, game.ones(), buckets.stride, values);
    float* const means = arena.take_zeros(buckets.stride * kLanes);
    const int32_t* const bucket_of = buckets.bucket_of.data();
    for (int hand = 0; hand < hands.size; ++hand)
      add_to(means + bucket_of[hand] * kLanes, load(met + hand * kLanes) * all(merge.shares[player][hand]));
    for (float* mean = means; mean < means + buckets.stride * kLanes; mean += kLanes)
      store(mean, all(1) / max(load(mean), all(kLeastMet)));
    add_to_rows(to, hands.stride, [&](int hand) TROEF_INLINED {
      const int bucket = bucket_of[hand] * kLanes;
      const Vector ratio =
          min(max(load(met + hand * kLanes) * load(means + bucket), all(0)), all(kMostRatio));
      return load(values + bucket) * ratio * all(scales[hand]);
    });
  }
}
