#include "poker/table/batch.hpp"

#include <numeric>

namespace troef::poker {
namespace {

constexpr std::array<int, kStreets> kBoardSizes{0, 3, 4, 5};

constexpr bool are_several(Players players) { return players & (players - 1); }

const uint8_t* hole_of(const Table& table, int seat) { return &table.deck[kBoardCards + 2 * seat]; }

void put_in(Table& table, int seat, Chips amount) {
  table.stacks[seat] -= amount;
  table.bets[seat] += amount;
  table.pot += amount;
  table.able &= ~(Players{table.stacks[seat] == 0} << seat);
}

float in_blinds(Chips amount) { return float(amount) / kBigBlind; }

}  // namespace

Table::Table(uint64_t seed) : random(seed) { std::iota(deck.begin(), deck.end(), uint8_t{0}); }

Batch::Batch(const Evaluator& evaluator, size_t tables, std::vector<Chips> stacks, std::vector<int> sizes,
             uint64_t seed)
    : evaluator_(evaluator),
      stacks_(std::move(stacks)),
      sizes_(std::move(sizes)),
      deepest_(size_t{1} << players()),
      legal_(tables),
      chosen_(tables) {
  for (Players set = 1; set < deepest_.size(); ++set)
    deepest_[set] = std::max(deepest_[set & (set - 1)], stacks_[lowest_bit(set)]);
  // With a stream of its own, a table's cards depend neither on the other tables nor on the play.
  Random seeds(seed);
  tables_.reserve(tables);
  while (tables_.size() < tables) deal(tables_.emplace_back(seeds.next()));
}

void Batch::deal(Table& table) const {
  const int seats = players();
  Random random = table.random;  // A local one stays in registers while bytes are written.
  for (int place = 0; place < kBoardCards + 2 * seats; ++place)
    std::swap(table.deck[place], table.deck[place + random.below(kCards - place)]);
  table.random = random;
  table.actions.clear();
  table.raises = {};
  table.bets = {};
  std::copy(stacks_.begin(), stacks_.end(), table.stacks.begin());
  table.pot = table.matched = table.street = table.acted = 0;
  table.level = table.step = kBigBlind;
  table.live = table.able = (1 << seats) - 1;
  const int big_blind = seats > 2;  // Heads-up, the button posts the small blind.
  put_in(table, big_blind, kBigBlind);
  put_in(table, 1 - big_blind, kBigBlind / 2);
  table.waiting = table.able;
  table.actor = big_blind + 1;
}

// The seat has more than a call, someone could answer, and no short all-in has closed the betting to it.
bool Batch::may_raise(const Table& table, int seat) const {
  const Chips owed = table.level - table.bets[seat];
  const bool is_contested = deepest_[table.able & ~(1 << seat)] > table.matched + table.level;
  const bool is_open = !(table.acted >> seat & 1) | (owed >= table.step);
  return (table.stacks[seat] > owed) & is_contested & is_open;
}

// What the actor adds beyond a call.
Chips Batch::sized_raise(const Table& table, int size) const {
  const uint64_t pot = table.pot + table.level - table.bets[table.actor];
  return Chips(pot * size / 100);
}

void Batch::act(Table& table, int action) const {
  const int seat = table.actor;
  const Players self = 1 << seat;
  table.actions.push_back(uint8_t(action));
  table.waiting &= ~self;
  table.acted |= self;
  if (action == kFold) {
    table.live &= ~self;
    table.able &= ~self;
    return;
  }
  const Chips owed = table.level - table.bets[seat], stack = table.stacks[seat];
  if (action == kCall) return put_in(table, seat, std::min(owed, stack));
  const Chips raise =
      action == actions() - 1 ? stack - owed : sized_raise(table, sizes_[action - kFirstSize]);
  put_in(table, seat, owed + raise);
  table.level += raise;
  table.step = std::max(table.step, raise);
  table.waiting = table.able & ~self;
  ++table.raises[table.street * players() + seat];
}

// Finds the next player who has a choice, on this street or the next. False if the betting is over.
bool Batch::pass_turn(Table& table) const {
  if (!are_several(table.live)) return false;
  while (table.waiting) {
    const Players later = table.waiting & (~Players{1} << table.actor);
    const int seat = table.actor = uint8_t(lowest_bit(later ? later : table.waiting));
    if (table.bets[seat] < table.level || may_raise(table, seat)) return true;
    table.waiting &= ~(1 << seat);
  }
  if (table.street == kStreets - 1 || !are_several(table.able)) return false;
  ++table.street;
  table.matched += table.level;
  table.bets = {};
  table.level = table.acted = 0;
  table.step = kBigBlind;
  table.waiting = table.able;
  table.actor = uint8_t(lowest_bit(table.able));
  return true;
}

// Moves the pots to the stacks. A bet that nobody called is a side pot with one claimant.
void Batch::pay_out(Table& table) const {
  if (!are_several(table.live)) {
    table.stacks[lowest_bit(table.live)] += table.pot;
    return;
  }
  const int seats = players();
  Sum board;
  for (int place = 0; place < kBoardCards; ++place) board += kSums[table.deck[place]];
  std::array<Strength, kMostPlayers> strengths{};
  std::array<Chips, kMostPlayers> paid{};
  for (int seat = 0; seat < seats; ++seat) {
    Sum hand = board;
    hand += kSums[hole_of(table, seat)[0]];
    hand += kSums[hole_of(table, seat)[1]];
    strengths[seat] = evaluator_.best_five(hand, kBoardCards + 2);
    paid[seat] = stacks_[seat] - table.stacks[seat];
  }
  Chips taken = 0;
  for (Players claimants = table.live; claimants;) {
    Chips level = kDeepestStack, within = 0;
    Strength best = 0;
    for_each_bit(claimants, [&](int seat) {
      level = std::min(level, paid[seat]);
      best = std::max(best, strengths[seat]);
    });
    Players winners = 0, deeper = 0;
    for (int seat = 0; seat < seats; ++seat) {
      within += std::min(paid[seat], level);
      winners |= Players{strengths[seat] == best} << seat;
      deeper |= Players{paid[seat] > level} << seat;
    }
    winners &= claimants;
    const Chips each = (within - taken) / count_bits(winners);
    Chips odd = (within - taken) % count_bits(winners);
    for_each_bit(winners, [&](int seat) { table.stacks[seat] += each + (odd-- > 0); });
    taken = within;
    claimants &= deeper;
  }
}

// The parts of an observation come in the order of `Encoding.layout` in Python.
void Batch::prompt(size_t row, const Prompts& prompts) {
  const Table& table = tables_[row];
  const int seats = players(), seat = table.actor, choices = actions();
  const Chips owed = table.level - table.bets[seat], stack = table.stacks[seat], most = stack - owed;
  const bool raises = may_raise(table, seat);

  unsigned raise_choices = 1u << (choices - 1);
  for (int action = kFirstSize; action < choices - 1; ++action) {
    const Chips raise = sized_raise(table, sizes_[action - kFirstSize]);
    raise_choices |= unsigned((raise >= table.step) & (raise < most)) << action;
  }
  const unsigned legal = (owed > 0) << kFold | 1 << kCall | raises * raise_choices;

  float* TROEF_RESTRICT out = prompts.observations + row * features();
  const auto part = [&](int size) { return (out += size) - size; };
  std::fill_n(out, 2 * kCards + kStreets + seats, 0.0f);
  float* const hole = part(kCards);
  hole[hole_of(table, seat)[0]] = hole[hole_of(table, seat)[1]] = 1;
  float* const board = part(kCards);
  for (int place = 0; place < kBoardCards; ++place)
    board[table.deck[place]] = float(int(place < kBoardSizes[table.street]));
  part(kStreets)[table.street] = 1;
  part(seats)[seat] = 1;
  *part(1) = in_blinds(table.pot);
  *part(1) = in_blinds(std::min(owed, stack));
  *part(1) = in_blinds(raises * (table.level + std::min(table.step, most)));
  std::transform(table.stacks.begin(), table.stacks.begin() + seats, part(seats), in_blinds);
  std::transform(table.bets.begin(), table.bets.begin() + seats, part(seats), in_blinds);
  for (int other = 0; other < seats; ++other) *part(1) = float(table.live >> other & 1);
  std::copy_n(table.raises.begin(), kStreets * seats, out);

  for (int action = 0; action < choices; ++action)
    prompts.masks[row * choices + action] = legal >> action & 1;
  prompts.actors[row] = seat;
  legal_[row] = Choices(legal);
}

void Batch::prompt(const Prompts& prompts) {
  for (size_t row = 0; row < size(); ++row) prompt(row, prompts);
}

size_t Batch::step(const int64_t* actions, double* rewards, bool* done, const Prompts& prompts) {
  const size_t rows = size();
  for (size_t row = 0; row < rows; ++row) {
    const uint64_t action = actions[row];
    if (action >= uint64_t(this->actions()) || !(legal_[row] >> action & 1)) return row;
    chosen_[row] = uint8_t(action);  // Another thread could change the caller's array.
  }
  const int seats = players();
  std::fill_n(rewards, rows * seats, 0.0);
  vectorized([&] {
    for (size_t row = 0; row < rows; ++row) {
      Table& table = tables_[row];
      act(table, chosen_[row]);
      done[row] = !pass_turn(table);
      if (done[row]) {
        pay_out(table);
        for (int seat = 0; seat < seats; ++seat)
          rewards[row * seats + seat] = double(table.stacks[seat] - stacks_[seat]) / kBigBlind;
        deal(table);
      }
      prompt(row, prompts);
    }
  });
  return rows;
}

}  // namespace troef::poker
