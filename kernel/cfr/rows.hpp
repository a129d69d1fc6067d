// Scratch rows, and the two ways to lay them out. A row has the hands side by side. Columns have a vector
// for each hand with a lane for each of kLanes rows, so that work that goes hand by hand is done for all.
//
// This file and those that include it are part of avx512.cpp, avx2.cpp and portable.cpp, which define Vector.
#pragma once

class Arena {
 public:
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

  float* take_columns(size_t hands) { return take(hands * kLanes); }

  void clear() { block_ = used_ = 0; }

 private:
  static constexpr size_t kLine = 16, kFewestLines = 4096;
  struct alignas(64) Line {
    Line() {}  // leaves the floats as they are
    float floats[kLine];
  };

  std::vector<std::vector<Line>> blocks_;
  size_t block_ = 0, used_ = 0;
};

inline void add_to(float* to, Vector vector) { store(to, load(to) + vector); }

// Each row is multiplied by `factors` on the way.
inline void to_columns(const float* const (&rows)[kLanes], const float* factors, int stride, float* columns) {
  for (int first = 0; first < stride; first += kLanes) {
    const Vector factor = load(factors + first);
    Vector block[kLanes];
    TROEF_UNROLL for (int lane = 0; lane < kLanes; ++lane) block[lane] = load(rows[lane] + first) * factor;
    transpose(block);
    TROEF_UNROLL for (int i = 0; i < kLanes; ++i) store(columns + (first + i) * kLanes, block[i]);
  }
}

// Adds column(hand) for each hand to the rows.
template <class Column>
TROEF_ALWAYS_INLINE void add_to_rows(float* const (&rows)[kLanes], int stride, Column column) {
  for (int first = 0; first < stride; first += kLanes) {
    Vector block[kLanes];
    TROEF_UNROLL for (int i = 0; i < kLanes; ++i) block[i] = column(first + i);
    transpose(block);
    TROEF_UNROLL for (int lane = 0; lane < kLanes; ++lane) add_to(rows[lane] + first, block[lane]);
  }
}

// A showdown computes and waits for no memory, and the steps around it do the reverse. So it prefetches
// the stretches of the tables that come next, a few lines at each of its steps.
class Prefetcher {
 public:
  void clear() { count_ = 0; }

  void add(const void* first, size_t bytes) {
    const uintptr_t start = reinterpret_cast<uintptr_t>(first);
    if (bytes && count_ < kMost) stretches_[count_++] = {start, start + bytes};
  }

  void step() {
    if (!count_) return;
    Stretch& stretch = stretches_[count_ - 1];
    TROEF_UNROLL for (int line = 0; line < kLinesAStep; ++line) prefetch(stretch.next + line * kLineBytes);
    stretch.next += kLinesAStep * kLineBytes;
    count_ -= stretch.next >= stretch.end;
  }

 private:
  static constexpr int kMost = 3, kLinesAStep = kLanes / 4;
  struct Stretch {
    uintptr_t next, end;  // not pointers, since they may lie past a table
  };

  Stretch stretches_[kMost];
  int count_ = 0;
};
