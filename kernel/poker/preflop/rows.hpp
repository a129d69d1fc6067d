// A number for each hand class, and card removal between two such rows.
#pragma once

#include <algorithm>
#include <array>

#include "platform.hpp"
#include "poker/preflop/hand_classes.hpp"

namespace troef::preflop {

using poker::kHandClasses;
using poker::kRanks;

constexpr int kLanes = 16, kWidth = 176;  // the 169 classes in whole vectors; a weight past them is 0

using Row = std::array<float, kWidth>;

template <class Value>
Row row_of(Value value) {
  Row row;
  for (int hand = 0; hand < kWidth; ++hand) row[hand] = value(hand);
  return row;
}

// Folds lane by lane and then across, which gives the same bits with vectors of any width.
template <class Value, class Fold>
float fold_row(Value value, Fold fold) {
  Row row = row_of(value);
  for (int start = kLanes; start < kWidth; start += kLanes) {
    TROEF_AS_VECTOR
    for (int lane = 0; lane < kLanes; ++lane) row[lane] = fold(row[lane], row[start + lane]);
  }
  for (int half = kLanes / 2; half; half /= 2)
    for (int lane = 0; lane < half; ++lane) row[lane] = fold(row[lane], row[lane + half]);
  return row[0];
}

inline float larger(float a, float b) { return a > b ? a : b; }
inline float smaller(float a, float b) { return a < b ? a : b; }

template <class Value>
float sum_of(Value value) {
  return fold_row(value, [](float a, float b) { return a + b; });
}

template <class Value>
float max_of(Value value) {
  return fold_row(value, [](float a, float b) { return larger(a, b); });
}

inline float dot(const Row& one, const Row& other) {
  return sum_of([&](int hand) { return one[hand] * other[hand]; });
}

inline const Row kCombos = row_of([](int hand) {
  const int row = hand / kRanks, column = hand % kRanks;
  return hand >= kHandClasses ? 0.f : row == column ? 6.f : row < column ? 4.f : 12.f;
});

inline const Row kEveryHand = row_of([](int hand) { return hand < kHandClasses ? 1.f : 0.f; });

// For each class: the weight of the range's combinations that share no card with one of that class.
inline Row unblocked(const Row& range) {
  constexpr float kSliver = 1e-30f;  // so that it can be divided by
  const Row mass = row_of([&](int hand) { return range[hand] * kCombos[hand]; });
  float with_card[kLanes] = {}, total = 0;  // the weight that holds one given card of each rank
  for (int row = 0; row < kRanks; ++row) {
    TROEF_AS_VECTOR
    for (int column = 0; column < kLanes; ++column) with_card[column] += mass[row * kRanks + column];
  }
  for (int row = 0; row < kRanks; ++row) {
    float in_row = 0;
    for (int column = 0; column < kRanks; ++column) in_row += mass[row * kRanks + column];
    with_card[row] = (with_card[row] + in_row) / 4, total += in_row;
  }
  Row left;
  for (int row = 0; row < kRanks; ++row) {  // What runs past a row is overwritten by the next.
    TROEF_AS_VECTOR
    for (int column = 0; column < kLanes; ++column)
      left[row * kRanks + column] = total - with_card[row] - with_card[column] + range[row * kRanks + column];
  }
  std::fill(left.begin() + kHandClasses, left.end(), total);
  return row_of([&](int hand) { return larger(left[hand], kSliver); });
}

}  // namespace troef::preflop
