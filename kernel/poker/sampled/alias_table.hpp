// Draws a holding by its weight in one step. This is Walker's alias method: a column is picked evenly, and
// then one of its two holdings.
#pragma once

#include "poker/spot/spot.hpp"

namespace troef::poker {

class AliasTable {
 public:
  explicit AliasTable(const Holdings& holdings);

  Cards draw(Random& random) const {
    const uint64_t bits = random.next();
    const Column& column = columns_[(bits >> 32) * size_ >> 32];
    return column.holdings[uint32_t(bits) > column.threshold];
  }

  // If all holdings weigh the same, half as many random bits will do.
  bool is_even() const { return is_even_; }
  Cards draw_evenly(uint32_t bits) const { return columns_[bits * size_ >> 32].holdings[0]; }

 private:
  struct Column {
    Cards holdings[2];
    uint32_t threshold;
  };

  std::vector<Column> columns_;
  uint64_t size_;
  bool is_even_ = true;
};

}  // namespace troef::poker
