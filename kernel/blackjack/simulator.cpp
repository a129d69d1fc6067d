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
  Round split(unsigned state) const { return splits_[state - kFirstSplit]; }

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

// Shuffles as it deals, so the cards behind the cut card cost nothing.
struct Shoe {
  uint16_t* cards;
  unsigned size;
  Random random;
  unsigned dealt = 0;
  int count = 0;

  unsigned draw() {
    std::swap(cards[dealt], cards[dealt + random.below(size - dealt)]);
    const unsigned card = cards[dealt++];
    count += kHiLo[card];
    return card;
  }
};

// Where a round ended, which is where the next one starts.
struct Mark {
  uint16_t state, dealt;
  int16_t count;
};

// Plays a shoe down to the cut card and returns the last mark that it wrote. `mark` is that of the shuffle.
Mark* play_shoe(const Game& game, const Automaton& automaton, Shoe& shoe, unsigned cut, Mark* mark) {
  const uint16_t* table = automaton.table();
  unsigned state = kStart;
  const auto note = [&] {
    mark[1] = {uint16_t(state), uint16_t(shoe.dealt), int16_t(shoe.count)};
    mark += state < kStart;
  };
  const auto draw_or_use_discards = [&] {
    if (shoe.dealt == shoe.size) {
      std::rotate(shoe.cards, shoe.cards + mark->dealt, shoe.cards + shoe.size);
      shoe.dealt -= mark->dealt;
      cut = 0;
    }
    return shoe.draw();
  };
  shoe.dealt = shoe.count = 0;
  do {
    while (shoe.dealt < cut && state < kFirstSplit) {
      state = table[state + shoe.draw()];
      note();
    }
    if (state < kStart) break;
    while (kStart <= state && state < kFirstSplit) state = table[state + draw_or_use_discards()];
    if (state >= kFirstSplit) {
      Round round = automaton.split(state);
      while (!round.is_over()) round.take(int(draw_or_use_discards()), game);
      state = round.outcome() * kCards;
    }
    note();
  } while (shoe.dealt < cut);
  return mark;
}

}  // namespace

Tally simulate(const Game& game, int decks, int cut, int64_t rounds, uint64_t seed) {
  const Automaton automaton(game);
  std::vector<uint16_t> cards;
  for (int card = 0; card < kCards; ++card)
    cards.insert(cards.end(), decks * (card == kTen ? 16 : 4), uint16_t(card));
  Shoe shoe{cards.data(), unsigned(cards.size()), Random(seed)};
  std::vector<Mark> marks(cards.size());
  Tally tally(2 * kHighestCount + 1);
  while (rounds > 0) {
    const Mark* last = play_shoe(game, automaton, shoe, cut, marks.data());
    for (const Mark* start = marks.data(); start < last && rounds > 0; ++start, --rounds) {
      const unsigned left = shoe.size - start->dealt;
      ++tally[(left + start->count) * kHighestCount / left][start[1].state / kCards];
    }
  }
  return tally;
}

}  // namespace troef::blackjack
