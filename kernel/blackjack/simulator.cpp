// Played in the plain way, a round costs more in mispredicted branches than in work. So `Round` is run once
// over every state that it can be in, and play is then one look-up a card in the table that results. Only
// splits, which have too many states, go through `Round` itself.
#include "blackjack/simulator.hpp"

#include <stdexcept>
#include <string>
#include <type_traits>
#include <unordered_map>

#include "random.hpp"

namespace troef::blackjack {
namespace {

// A state is the place of its row in the table. The first rows are the outcomes, and a card that follows one
// starts the next round. The states from kFirstSplit on have no row.
constexpr unsigned kStart = kOutcomes * kCards, kFirstSplit = 60000;

class Automaton {
 public:
  explicit Automaton(const Game& game) {
    state_of(Round{});
    table_.resize(kStart);
    for (size_t row = 0; row < rounds_.size(); ++row) {
      for (int card = 0; card < kCards; ++card) {
        Round round = rounds_[row];
        round.take(card, game);
        table_.push_back(state_of(round));
      }
    }
    for (unsigned place = 0; place < kStart; ++place) table_[place] = table_[kStart + place % kCards];
  }

  const uint16_t* table() const { return table_.data(); }
  Round split(size_t state) const { return splits_[state - kFirstSplit]; }

 private:
  uint16_t state_of(const Round& round) {
    if (round.is_over()) return uint16_t(round.outcome() * kCards);
    static_assert(std::has_unique_object_representations_v<Round>);
    const auto [entry, is_new] = states_.try_emplace({reinterpret_cast<const char*>(&round), sizeof round});
    if (is_new) {
      const size_t state = round.is_split() ? kFirstSplit + splits_.size() : kStart + kCards * rounds_.size();
      if (state >= (round.is_split() ? UINT16_MAX : kFirstSplit)) throw std::length_error("too many states");
      (round.is_split() ? splits_ : rounds_).push_back(round);
      entry->second = uint16_t(state);
    }
    return entry->second;
  }

  std::vector<uint16_t> table_;
  std::vector<Round> rounds_, splits_;
  std::unordered_map<std::string, uint16_t> states_;
};

constexpr int kHiLo[kCards] = {-1, 1, 1, 1, 1, 1, 0, 0, 0, -1};

// Only the cards that will be dealt are shuffled, so those behind the cut card cost nothing.
class Shoe {
 public:
  Shoe(int decks, uint64_t seed) : random_(seed) {
    for (int card = 0; card < kCards; ++card) {
      cards_.insert(cards_.end(), decks * (card == kTen ? 16 : 4), uint16_t(card));
    }
  }

  size_t size() const { return cards_.size(); }
  const uint16_t* cards() const { return cards_.data(); }

  // Fills each place from `start` to `end` with a random card from there or further back.
  void shuffle(size_t start, size_t end) {
    Random random = random_;  // a copy can stay in registers
    const auto fill = [cards = cards_.data(), size = cards_.size()](size_t place, uint32_t bits) {
      std::swap(cards[place], cards[place + (uint64_t(bits) * (size - place) >> 32)]);
    };
    size_t place = start;
    for (; place + 1 < end; place += 2) {
      const uint64_t bits = random.next();
      fill(place, uint32_t(bits >> 32));
      fill(place + 1, uint32_t(bits));
    }
    if (place < end) fill(place, uint32_t(random.next() >> 32));
    random_ = random;
  }

  void move_to_back(size_t count) { std::rotate(cards_.begin(), cards_.begin() + count, cards_.end()); }

 private:
  std::vector<uint16_t> cards_;
  Random random_;
};

// Where a round ended, which is where the next one starts.
struct Mark {
  uint16_t state;
  int count;
  size_t dealt;
};

// Plays a shoe down to the cut card, writes a mark after `last` for each round, and returns the final one.
Mark* play_shoe(const Game& game, const Automaton& automaton, Shoe& shoe, size_t cut, Mark* last) {
  const uint16_t *table = automaton.table(), *cards = shoe.cards();
  size_t state = kStart, dealt = 0;
  int count = 0;
  const auto deal = [&] {
    const size_t card = cards[dealt++];
    count += kHiLo[card];
    return card;
  };
  const auto deal_with_care = [&] {
    if (dealt == shoe.size()) {  // the discards have to finish the round
      shoe.move_to_back(last->dealt);
      dealt -= last->dealt;
      cut = 0;
    }
    if (dealt >= cut) shoe.shuffle(dealt, dealt + 1);
    return deal();
  };
  shoe.shuffle(0, cut);
  while (dealt < cut) {
    do {
      state = table[state + deal()];
      // Every card writes a mark, and only the end of a round keeps it. A comparison would become a branch.
      last[1] = {uint16_t(state), count, dealt};
      last += uint32_t(state - kStart) >> 31;
    } while (dealt < cut && state < kFirstSplit);
    if (state < kStart) break;
    while (kStart <= state && state < kFirstSplit) state = table[state + deal_with_care()];
    if (state >= kFirstSplit) {
      Round round = automaton.split(state);
      while (!round.is_over()) round.take(int(deal_with_care()), game);
      state = round.outcome() * kCards;
    }
    *++last = {uint16_t(state), count, dealt};
  }
  return last;
}

}  // namespace

Tally simulate(const Game& game, int decks, int cut, int64_t rounds, uint64_t seed) {
  const Automaton automaton(game);
  Shoe shoe(decks, seed);
  std::vector<Mark> marks(shoe.size());
  Tally tally(2 * kHighestCount + 1);
  while (rounds > 0) {
    const Mark* last = play_shoe(game, automaton, shoe, cut, marks.data());
    for (const Mark* start = marks.data(); start < last && rounds > 0; ++start, --rounds) {
      const unsigned left = unsigned(shoe.size() - start->dealt);
      ++tally[(left + start->count) * kHighestCount / left][start[1].state / kCards];
    }
  }
  return tally;
}

}  // namespace troef::blackjack
