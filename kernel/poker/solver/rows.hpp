// Scratch rows of floats, which are taken one after another and given back all at once.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "lanes.hpp"

namespace troef::solver {

class Rows {
 public:
  // `floats` is a multiple of kWidth.
  float* take(size_t floats) {
    const size_t lines = (floats + kLine - 1) / kLine;
    while (block_ < blocks_.size() && used_ + lines > blocks_[block_].size()) ++block_, used_ = 0;
    if (block_ == blocks_.size()) blocks_.emplace_back(std::max(lines, kFewestLines));
    return blocks_[block_][std::exchange(used_, used_ + lines)].floats;
  }

  float* take_zeros(size_t floats) {
    float* row = take(floats);
    std::fill_n(row, floats, 0.f);
    return row;
  }

  void give_back() { block_ = used_ = 0; }

 private:
  static constexpr size_t kLine = 16, kFewestLines = 1024;
  struct alignas(64) Line {
    float floats[kLine];
  };

  std::vector<std::vector<Line>> blocks_;
  size_t block_ = 0, used_ = 0;
};

}  // namespace troef::solver
