#include "blackjack/simulator.hpp"

#include <optional>

#include "blackjack/automaton.hpp"
#include "random.hpp"

namespace troef::blackjack {
namespace {

Counts full_shoe(int decks) {
  Counts counts;
  for (int card = 0; card < kCards; ++card) counts[card] = decks * (card == kTen ? 16 : 4);
  return counts;
}

// Only the cards that will be dealt are shuffled, so those behind the cut card cost nothing.
class Shoe {
 public:
  Shoe(int decks, uint64_t seed) : random_(seed) {
    for (int card = 0; card < kCards; ++card) {
      cards_.insert(cards_.end(), full_shoe(decks)[card], uint16_t(card));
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
  State state;
  uint32_t dealt;
  int64_t running;
};

// Writes a mark after `last`, and moves on to it only if the round is over: `state` is then below kStart.
// The sign bit tells that without a branch, which the processor would often mispredict.
Mark* keep_if_over(Mark* last, size_t state, size_t dealt, int64_t running) {
  last[1] = {State(state), uint32_t(dealt), running};
  return last + ((state - kStart) >> (8 * sizeof state - 1));
}

// One pass through the shoe, from a shuffle to the end of the round in which the cut card comes out.
struct Pass {
  Pass(const Table& table, Shoe& from)
      : shoe(from), count(table.count), cut(table.cut), running(count.start) {
    shoe.shuffle(0, cut);
  }

  // For a card that may lie behind the cut card, in the round that started at the mark.
  int deal(const Mark& start) {
    if (dealt == shoe.size()) take_discards(start);
    if (dealt >= cut) shoe.shuffle(dealt, dealt + 1);
    const int card = shoe.cards()[dealt++];
    running += count.tags[card];
    return card;
  }

  // The discards have to finish the round, so only the cards on the table still count. If a full table has
  // used up those too, it gets a new shoe.
  void take_discards(const Mark& start) {
    const bool has_discards = cut > 0 && start.dealt > 0;
    if (has_discards) shoe.move_to_back(start.dealt);
    dealt = has_discards ? dealt - start.dealt : 0;
    running = count.start + (has_discards ? running - start.running : 0);
    cut = 0;
  }

  // Whether the cards that are face up reach the index: all but the hole card, if that is not -1.
  bool reaches(int index, int hole) const {
    return count.reaches(index, running - (hole < 0 ? 0 : count.tags[hole]),
                         shoe.size() - dealt + (hole >= 0));
  }

  void answer(Round& round, const Choice& choice, const Game& game, int hole) const {
    size_t step = 0;
    while (step < choice.indices.size() && reaches(choice.indices[step], hole)) ++step;
    round.answer(choice.answers[step], game);
  }

  // Plays the player's hands to their end, in the plain way.
  void play_hands(Round& round, const Game& game, int hole, const Mark& start) {
    while (!round.is_over() && !round.awaits_dealer()) {
      if (const Choice* choice = round.question(game)) {
        answer(round, *choice, game, hole);
      } else {
        round.take(deal(start), game);
      }
    }
  }

  Shoe& shoe;
  const Count& count;
  size_t cut, dealt = 0;
  int64_t running;
};

// The hot loop: deals by the automaton until a choice that depends on the count, a split or the cut card.
Mark* follow(const Automaton& automaton, Pass& pass, size_t& reached, Mark* last) {
  const uint16_t* cards = pass.shoe.cards();
  const int64_t* tags = pass.count.tags.data();
  const size_t cut = pass.cut;
  size_t state = reached, dealt = pass.dealt;
  int64_t running = pass.running;
  do {
    const size_t card = cards[dealt++];
    running += tags[card];
    state = automaton.next(state, card);
    last = keep_if_over(last, state, dealt, running);
  } while (dealt < cut && state < kFirstFork);
  reached = state;
  pass.dealt = dealt;
  pass.running = running;
  return last;
}

// The two ways to play a shoe. Each writes a mark after `last` for every round, and returns the final one.

Mark* play_alone(const Table& table, const Automaton& automaton, Shoe& shoe, Mark* last) {
  const Game game{table.rules, table.counter};
  Pass pass(table, shoe);
  size_t state = kStart;
  while (pass.dealt < pass.cut || state >= kStart) {
    if (state < kFirstFork && pass.dealt < pass.cut) {
      last = follow(automaton, pass, state, last);
      if (state < kFirstFork) continue;
    }
    if (state < kFirstFork) {
      state = automaton.next(state, pass.deal(*last));
    } else {
      // The hole card is the round's fourth. Once the discards are in use, the round starts at the front.
      const int hole = table.rules.peek ? shoe.cards()[(pass.cut ? last->dealt : 0) + 3] : -1;
      if (state < kFirstSplit) {
        const Fork& fork = automaton.fork(state);
        state = fork.next[pass.reaches(fork.index, hole)];
      } else {
        Round round = automaton.split(state);
        pass.play_hands(round, game, hole, *last);
        while (!round.is_over()) round.take(pass.deal(*last), game);
        state = round.outcome();
      }
    }
    last = keep_if_over(last, state, pass.dealt, pass.running);
  }
  return last;
}

// Each seat has a `Round` of its own, and all of them get the dealer's cards.
Mark* play_in_company(const Table& table, Shoe& shoe, Mark* last) {
  const Game basic{table.rules, table.basic}, counting{table.rules, table.counter};
  const int seats = table.others + 1;
  Pass pass(table, shoe);
  while (pass.dealt < pass.cut) {
    Round rounds[kMostOthers + 1];
    Round& counter = rounds[table.others];
    const auto each_seat = [&](auto step) {
      for (int seat = 0; seat < seats; ++seat) step(rounds[seat], seat == table.others ? counting : basic);
    };
    const auto deal_to_players = [&] {
      each_seat([&](Round& round, const Game& game) { round.take(pass.deal(*last), game); });
    };
    const auto deal_to_dealer = [&] {
      const int card = pass.deal(*last);
      each_seat([&](Round& round, const Game& game) { round.take(card, game); });
      return card;
    };
    deal_to_players();
    deal_to_dealer();
    deal_to_players();
    const int hole = table.rules.peek ? deal_to_dealer() : -1;
    if (counter.awaits_insurance()) pass.answer(counter, table.counter.insurance, counting, hole);
    each_seat([&](Round& round, const Game& game) { pass.play_hands(round, game, hole, *last); });
    while (!std::all_of(rounds, rounds + seats, [](const Round& round) { return round.is_over(); }))
      deal_to_dealer();
    last = keep_if_over(last, counter.outcome(), pass.dealt, pass.running);
  }
  return last;
}

}  // namespace

Tally simulate(const Table& table, int64_t rounds, uint64_t seed) {
  std::optional<Automaton> automaton;
  if (!table.others) automaton.emplace(Game{table.rules, table.counter});
  Shoe shoe(table.decks, seed);
  std::vector<Mark> marks(shoe.size(), {State(kStart), 0, table.count.start});
  // Large tags allow far more counts than come up, so a count gets its row when it first does.
  const int64_t bound = table.count.bound(full_shoe(table.decks));
  std::vector<int64_t*> rows(2 * bound + 1);
  const ShiftedCount shifted(table.count, bound);
  const int64_t enter = table.enter + bound, leave = table.leave + bound;
  Tally tally;
  while (rounds > 0) {
    const Mark* last = automaton ? play_alone(table, *automaton, shoe, marks.data())
                                 : play_in_company(table, shoe, marks.data());
    const int64_t played = std::min<int64_t>(last - marks.data(), rounds);
    const size_t size = shoe.size();
    const auto tally_rounds = [&](auto offset_at) {
      for (const Mark *start = marks.data(), *end = start + played; start < end; ++start) {
        const int64_t place = shifted(start->running, size - start->dealt);
        if (!rows[place]) rows[place] = tally[place - bound].data();
        ++rows[place][start[1].state + offset_at(place)];
      }
    };
    if (enter <= 0) {  // Every round is played, so the loop can do without the test.
      tally_rounds([](int64_t) { return 0; });
    } else {
      tally_rounds([&, is_playing = false](int64_t place) mutable {
        is_playing = place >= (is_playing ? leave : enter);
        return is_playing ? 0 : kOutcomes;
      });
    }
    rounds -= played;
  }
  return tally;
}

}  // namespace troef::blackjack
