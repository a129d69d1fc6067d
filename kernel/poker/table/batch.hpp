// Many tables of no-limit hold'em, each moved on by one action at a time.
//
// The rules are those of Python's `Deal`, for blinds without antes and stacks that cover the big blind.
#pragma once

#include <vector>

#include "poker/hands/evaluator.hpp"
#include "random.hpp"

namespace troef::poker {

using Chips = int32_t;
using Choices = uint16_t;  // bit 0 is the first action

// All the chips of a table come to less than 2^24, so a float holds any amount exactly.
constexpr Chips kBigBlind = 100, kDeepestStack = 10'000 * kBigBlind;
constexpr int kStreets = 4, kMostSizes = 13;
// In hundredths of the pot. As each raise adds a tenth or more, a byte can count them.
constexpr int kLeastSize = 10, kLargestSize = 10'000;

// The actions are these two, a raise for each size, and all in.
constexpr int kFold = 0, kCall = 1, kFirstSize = 2;

struct Table {
  explicit Table(uint64_t seed);

  Random random;
  std::array<Chips, kMostPlayers> stacks{}, bets{};
  Chips pot = 0;         // with this street's bets
  Chips matched = 0;     // what earlier streets cost each player who still has chips
  Chips level = 0;       // the bet to match
  Chips step = 0;        // the size of a full raise
  uint16_t live = 0;     // those who have not folded
  uint16_t able = 0;     // those of them who have chips
  uint16_t waiting = 0;  // those of them who must still act on this street
  uint16_t acted = 0;
  uint8_t street = 0, actor = 0;
  std::array<uint8_t, kStreets * kMostPlayers> raises{};  // by street and seat, without gaps
  std::array<uint8_t, kCards> deck;                       // the board, then two cards for each seat
  std::vector<uint8_t> actions;
};

// Where the rows go that tell each table's actor how things stand.
struct Prompts {
  float* observations;
  bool* masks;
  int64_t* actors;
};

class Batch {
 public:
  // `sizes` are the raises in hundredths of the pot.
  Batch(const Evaluator& evaluator, size_t tables, std::vector<Chips> stacks, std::vector<int> sizes,
        uint64_t seed);

  size_t size() const { return tables_.size(); }
  int players() const { return int(stacks_.size()); }
  int actions() const { return kFirstSize + int(sizes_.size()) + 1; }
  int features() const { return 2 * kCards + kStreets + 3 + (4 + kStreets) * players(); }
  const Table& table(size_t row) const { return tables_.at(row); }

  void prompt(const Prompts& prompts);
  // The first row whose action is not legal, and then nothing has changed; else `size()`.
  size_t step(const int64_t* actions, double* rewards, bool* done, const Prompts& prompts);

 private:
  void deal(Table& table) const;
  bool may_raise(const Table& table, int seat) const;
  Chips sized_raise(const Table& table, int size) const;
  void act(Table& table, int action) const;
  bool pass_turn(Table& table) const;
  void pay_out(Table& table) const;
  void prompt(size_t row, const Prompts& prompts);

  const Evaluator& evaluator_;
  const std::vector<Chips> stacks_;
  const std::vector<int> sizes_;
  std::vector<Chips> deepest_;  // the largest starting stack, by set of players
  std::vector<Table> tables_;
  std::vector<Choices> legal_;
  std::vector<uint8_t> chosen_;
};

}  // namespace troef::poker
