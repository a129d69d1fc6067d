// A round of blackjack as a finite automaton. Playing `Round` directly spends most of its time on
// mispredicted branches, so it is run once over every state, and play is then one table look-up for each
// card.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "blackjack/round.hpp"

namespace troef::blackjack {

// A state is 16 bits, which keeps most of the table in the first-level cache:
//
//   0 up to kStart         an outcome; the next card starts a new round
//   up to kFirstFork       the round waits for a card, and the table has the next state
//   up to kFirstSplit      a fork: the next state depends on the count
//   up to kStates          a split, which has too many states and is played by `Round` itself
using State = uint16_t;
constexpr size_t kStart = kOutcomes, kFirstFork = 24'000, kFirstSplit = 63'000, kStates = 65'536;

struct Fork {
  int index;
  State next[2];  // below the index, and from it up
};

class Automaton {
 public:
  explicit Automaton(const Game& game) : game_(game) {
    state_of(Round{});
    for (auto& column : columns_) column.resize(kStart);
    for (size_t row = 0; row < rounds_.size(); ++row) {
      for (int card = 0; card < kCards; ++card) {
        Round round = rounds_[row];
        round.take(card, game);
        columns_[card].push_back(state_of(round));
      }
    }
    for (auto& column : columns_) std::fill_n(column.begin(), kStart, column[kStart]);
  }

  // The card is known before the state, so the processor can find its part of the address early.
  State next(size_t state, size_t card) const { return columns_[card][state]; }
  const Fork& fork(size_t state) const { return forks_[state - kFirstFork]; }
  Round split(size_t state) const { return splits_[state - kFirstSplit]; }

 private:
  State state_of(const Round& round) {
    if (round.is_over()) return State(round.outcome());
    static_assert(std::has_unique_object_representations_v<Round>);
    const auto [entry, is_new] = states_.try_emplace({reinterpret_cast<const char*>(&round), sizeof round});
    State& state = entry->second;  // unlike the iterator, this outlives further insertions
    if (is_new) state = add(round);
    return state;
  }

  State add(const Round& round) {
    if (round.is_split()) {
      splits_.push_back(round);
      return newest(splits_, kFirstSplit, kStates);
    }
    if (const Choice* choice = round.question(game_)) return add_forks(round, *choice);
    rounds_.push_back(round);
    return newest(rounds_, kStart, kFirstFork);
  }

  // A chain of forks that tries the highest index first.
  State add_forks(const Round& round, const Choice& choice) {
    const auto after = [&](uint8_t answer) {
      Round answered = round;
      answered.answer(answer, game_);
      return state_of(answered);
    };
    State state = after(choice.answers[0]);
    for (size_t step = 0; step < choice.indices.size(); ++step) {
      const State above = after(choice.answers[step + 1]);
      forks_.push_back({choice.indices[step], {state, above}});
      state = newest(forks_, kFirstFork, kFirstSplit);
    }
    return state;
  }

  template <class Item>
  static State newest(const std::vector<Item>& items, size_t first, size_t end) {
    if (first + items.size() > end) throw std::length_error("too many states");
    return State(first + items.size() - 1);
  }

  const Game game_;
  std::array<std::vector<State>, kCards> columns_;
  std::vector<Fork> forks_;
  std::vector<Round> rounds_, splits_;
  std::unordered_map<std::string, State> states_;
};

}  // namespace troef::blackjack
