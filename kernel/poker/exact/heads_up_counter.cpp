#include "poker/exact/heads_up_counter.hpp"

namespace troef::poker {
namespace {

constexpr int kLanes = 16;

constexpr int whole_vectors(size_t length) { return int(length + kLanes - 1) / kLanes * kLanes; }

}  // namespace

StrengthRows::StrengthRows(const Evaluator& evaluator, Cards board)
    : runouts(Runouts::of(kBoardCards - count_bits(board))),
      fewest_suited(3),
      evaluator_(evaluator),
      board_(board) {
  for (int suit = 0; suit < kSuits; ++suit)
    fewest_suited = std::clamp(3 - count_bits(in_suit(board, suit)), 0, fewest_suited);

  const MultisetNumbers& numbers = MultisetNumbers::get();
  const RankKey key = sum_of(board).key();
  const RankCounts counts = counts_of(board);
  places_.reserve(3 * runouts.classes.size()), boards_.reserve(runouts.classes.size());
  for (const Multiset& runout : runouts.classes) {
    places_.push_back(uint16_t(boards_.size()));
    boards_.push_back(
        uint16_t(fits_deck(counts + runout.counts) ? numbers(kBoardCards, key + runout.key) : 0));
  }
  for (int cards = fewest_suited; cards <= runouts.size; ++cards) {
    const Runouts::Suited& table = runouts.suited[cards];
    const int length = whole_vectors(table.ranks.size());
    suited[cards] = {&table, length, int(sets.size()), int(places_.size())};
    sets.insert(sets.end(), table.ranks.begin(), table.ranks.end());
    sets.resize(suited[cards].flush_start + length);
    places_.resize(places_.size() + table.others * length);
    for (size_t set = 0; set < table.ranks.size(); ++set)
      for (int others = 0; others < table.others; ++others)
        places_[suited[cards].plain_start + others * length + set] =
            table.classes[set * table.others + others];
  }
}

template <class Fill>
const int16_t* StrengthRows::row_at(Lazy& lazy, size_t length, Fill fill) const {
  if (const int16_t* row = lazy.load(std::memory_order_acquire)) return row;
  const std::lock_guard lock(building_);
  if (!lazy) {
    fill(rows_.emplace_back(std::make_unique<int16_t[]>(length)).get());
    lazy.store(rows_.back().get(), std::memory_order_release);
  }
  return lazy;
}

const int16_t* StrengthRows::plain(int pair) const {
  return row_at(plain_[pair], places_.size(), [&](int16_t* row) {
    const Strength* const whole =
        board_ ? evaluator_.class_rows() + pair : evaluator_.pair_rows() + pair * kBoardClasses;
    const int step = board_ ? Evaluator::kClassRow : 1;
    for (size_t i = 0; i < boards_.size(); ++i) row[i] = int16_t(whole[boards_[i] * step]);
    for (size_t i = boards_.size(); i < places_.size(); ++i) row[i] = row[places_[i]];
  });
}

const int16_t* StrengthRows::flushes(Ranks held, Ranks board) const {
  int suit = 0;
  while (in_suit(board_, suit) != board) ++suit;
  const int pair = held ? pair_number(lowest_bit(held), highest_bit(held)) : kPairClasses;
  return row_at(flushes_[suit][pair], sets.size(), [&](int16_t* row) {
    for (int cards = std::max(5 - count_bits(held) - count_bits(board), fewest_suited); cards <= runouts.size;
         ++cards)
      for (int i = suited[cards].flush_start, end = i + int(suited[cards].runouts->ranks.size()); i < end;
           ++i)
        row[i] = int16_t(evaluator_.flush<false>(held, board | sets[i]));
  });
}

Score HeadsUpCounter::start(int first_pair, int second_pair, RankCounts left) {
  first_ = rows_.plain(first_pair), second_ = rows_.plain(second_pair), left_ = left;
  return vectorized([&] {
    ways_.count(rows_.runouts.size, left);
    const uint16_t* const ways = ways_[rows_.runouts.size];
    const int16_t *const first = first_, *const second = second_;
    int wins = 0, ties = 0, all = 0;
    for (int i = 0, classes = int(rows_.runouts.classes.size()); i < classes; ++i) {
      wins += uint16_t(ways[i] & -(first[i] > second[i]));
      ties += uint16_t(ways[i] & -(first[i] == second[i]));
      all += ways[i];
    }
    return Score{wins, ties, all};
  });
}

Score HeadsUpCounter::correction(Ranks first_held, Ranks second_held, Ranks board, Ranks gone) {
  const int to_come = rows_.runouts.size;
  const int fewest = fewest_needed(first_held, second_held, board);
  if (fewest > to_come) return {};
  const int16_t *const first_flushes = rows_.flushes(first_held, board), *const second_flushes =
                                                                             rows_.flushes(second_held,
                                                                                           board);

  return vectorized([&] {
    ways_.count(to_come - fewest, left_ - counts_of_ranks(kAllRanks & ~gone));
    Score score;
    for (int cards = fewest; cards <= to_come; ++cards) {
      const auto [runouts, length, flush_start, plain_start] = rows_.suited[cards];
      // A set that cannot come gets no flushes, and so corrects nothing.
      int16_t* TROEF_RESTRICT const mine = open_flushes_.data();
      int16_t* TROEF_RESTRICT const theirs = mine + length;
      const uint16_t* const sets = &rows_.sets[flush_start];
      for (int i = 0; i < length; ++i) {
        const int16_t is_open = -!(sets[i] & uint16_t(gone));
        mine[i] = first_flushes[flush_start + i] & is_open;
        theirs[i] = second_flushes[flush_start + i] & is_open;
      }
      for (int others = 0; others < runouts->others; ++others) {
        const int ways = ways_[to_come - cards][others];
        if (ways == 0) continue;
        const int16_t *const first = first_ + plain_start + others * length, *const second = second_ +
                                                                                             plain_start +
                                                                                             others * length;
        int16_t wins = 0, ties = 0;
        for (int i = 0; i < (length & -kLanes); ++i) {
          const int16_t a = first[i], b = second[i], with_a = std::max(a, mine[i]),
                        with_b = std::max(b, theirs[i]);
          wins = int16_t(wins + (with_a > with_b) - (a > b));
          ties = int16_t(ties + (with_a == with_b) - (a == b));
        }
        score.wins += ways * wins, score.ties += ways * ties;
      }
    }
    return score;
  });
}

}  // namespace troef::poker
