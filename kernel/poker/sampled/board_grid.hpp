// Draws many run-outs from few cards.
//
// The cards are shuffled into a grid, with one row for each board card to come. A run-out takes one card from
// each row, along a line that wraps around. With two cards to come and three columns:
//
//   a b c     slope 0: ad be cf
//   d e f     slope 1: ae bf cd
//
// Every line is a fair draw. Lines of one slope share no card, and with a prime number of columns two lines
// share one at most, so that together they vary less than independent draws would.
#pragma once

#include <algorithm>

#include "poker/hands/cards.hpp"
#include "random.hpp"

namespace troef::poker {

constexpr int kMostColumns = 7, kMostBoards = kMostColumns * kMostColumns;

// The cards that nobody holds, shuffled as they are drawn.
class Stock {
 public:
  explicit Stock(Cards cards) : all_cards_(cards) {
    for_each_bit(cards, [&](int bit) {
      places_[bit] = uint16_t(all_size_);
      all_[all_size_++] = uint16_t(index_of_bit(bit));
    });
  }

  // The last card fills each gap. From the end down, that card is never one that must go too.
  void refill_without(Cards used) {
    cards_ = all_;
    int size = all_size_;
    for (used &= all_cards_; used; used ^= Cards{1} << highest_bit(used))
      cards_[places_[highest_bit(used)]] = cards_[--size];
    size_ = size;
  }

  // Calls take(number, card). Each is the next digit of one random fraction, which has bits enough for six.
  template <class Take>
  void draw(int count, Random& random, Take take) {
    constexpr int kBits = 58;
    uint64_t fraction = random.next();
    int size = size_;
    for (int i = 0; i < count; ++i) {
      fraction = (fraction & ((uint64_t{1} << kBits) - 1)) * size;
      uint16_t& card = cards_[fraction >> kBits];
      take(i, kSums[card]);
      card = cards_[--size];
    }
    size_ = size;
  }

 private:
  const Cards all_cards_;
  std::array<uint16_t, 64> all_{}, cards_{}, places_{};  // The places are by bit of Cards.
  int all_size_ = 0, size_ = 0;
};

// Up to `columns` squared.
template <int kToCome>
void draw_boards(Stock& stock, Random& random, const Sum& start, int columns, int count, Sum* boards) {
  Sum cards[kBoardCards][2 * kMostColumns];  // Each row stands twice, so that no line has to wrap.
  for (int column = 0; column < columns; ++column)
    stock.draw(kToCome, random,
               [&](int row, const Sum& card) { cards[row][column] = cards[row][column + columns] = card; });
  int shifts[kBoardCards] = {};
  for (int first = 0; first < count; first += columns) {
    for (int column = 0, lines = std::min(columns, count - first); column < lines; ++column) {
      Sum board = start;
      for (int row = 0; row < kToCome; ++row) board += cards[row][column + shifts[row]];
      boards[first + column] = board;
    }
    for (int row = 0; row < kToCome; ++row)
      for (shifts[row] += row; shifts[row] >= columns;) shifts[row] -= columns;
  }
}

template <int kMost = kBoardCards, class... Rest>
void draw_boards_with(int to_come, Rest&&... rest) {
  if (to_come == kMost) return draw_boards<kMost>(rest...);
  if constexpr (kMost > 0) draw_boards_with<kMost - 1>(to_come, rest...);
}

}  // namespace troef::poker
