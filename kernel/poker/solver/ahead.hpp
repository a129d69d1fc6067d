// A sweep computes and waits for no memory, and the steps around it do the reverse. So it fetches their rows.
#pragma once

#include <algorithm>
#include <cstddef>

#include "platform.hpp"

namespace troef::solver {

class Stretch {
 public:
  // Grows to the end of these numbers.
  template <class Number>
  void cover(const Number* numbers, size_t count) {
    if (!next_) next_ = reinterpret_cast<uintptr_t>(numbers);
    end_ = reinterpret_cast<uintptr_t>(numbers + count);
  }

  // Becomes the stretch of the same length that follows it.
  void move_on() {
    const uintptr_t length = end_ - next_;
    next_ += length, end_ += length;
  }

  void fetch_some() {
    if (next_ >= end_) return;
    for (int line = 0; line < kLinesAtOnce; ++line, next_ += kLineBytes) prefetch(next_);
  }

 private:
  static constexpr int kLinesAtOnce = 2;

  uintptr_t next_ = 0, end_ = 0;  // not pointers, since they may lie past a table
};

struct Ahead {
  Stretch mine, theirs, averages;

  void fetch_some() { mine.fetch_some(), theirs.fetch_some(), averages.fetch_some(); }
};

}  // namespace troef::solver
