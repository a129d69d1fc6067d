#include "poker/ranges/order.hpp"

#include <numeric>

#include "random.hpp"

namespace troef::poker {
namespace {

constexpr int kBlock = 256;  // boards at a time, so that their table stays in the cache
constexpr int kPairs = int(choose(kCards, 2)), kRivals = 64;
constexpr uint8_t kWholePot = 254, kOnTheBoard = 255;

using Table = std::vector<std::array<uint8_t, kBlock>>;  // [two cards][board]: their share of the pot
using Strengths = std::array<Strength, kPairs>;
using Rivals = std::array<Strength, kRivals>;

template <class Visit>
void for_each_pair(Mask hand, Visit visit) {
  for (; hand; hand &= hand - 1)
    for_each_bit(hand & (hand - 1), [&](int high) { visit(kWays[2][high] + lowest_bit(hand)); });
}

void keep_best(uint8_t* TROEF_RESTRICT best, const uint8_t* TROEF_RESTRICT shares) {
  for (int i = 0; i < kBlock; ++i) {
    const uint8_t old = best[i], share = shares[i];
    best[i] = old > share ? old : share;
  }
}

Mask draw(int count, Mask used, Random& random) {
  Mask drawn = 0;
  while (count_bits(drawn) < count) drawn |= Mask{1} << random.below(kCards) & ~used;
  return drawn;
}

// Fills one board's column: the chance of beating all the opponents, times the part of the pot at stake.
void fill_shares(Table& table, int column, const Strengths& strengths, Rivals rivals, int opponents,
                 double stake) {
  const auto share = [&](double beaten) {
    double value = stake * kWholePot;
    for (int i = 0; i < opponents; ++i) value *= beaten / kRivals;
    return uint8_t(value + 0.5);
  };
  std::sort(rivals.begin(), rivals.end());
  std::vector<uint8_t> by_strength(*std::max_element(strengths.begin(), strengths.end()) + 1, share(kRivals));
  auto from = by_strength.begin();
  for (int weaker = 0, next; weaker < kRivals; weaker = next) {
    next = int(std::upper_bound(rivals.begin(), rivals.end(), rivals[weaker]) - rivals.begin());
    const auto level = by_strength.begin() + rivals[weaker];
    std::fill(from, level, share(weaker));
    *level = share((weaker + next) / 2.0);
    from = level + 1;
  }
  by_strength[0] = 0;  // no low
  for (int pair = 0; pair < kPairs; ++pair) table[pair][column] = by_strength[strengths[pair]];
}

// In hi-lo a board takes two columns, one for each half of the pot.
void fill_board(Table& table, int column, Mask board, const Evaluator& evaluator, int opponents,
                Random& random) {
  const bool has_low = evaluator.game.has_low;
  const Sum shared = sum_of(cards_of(board));
  const Strength* plain = evaluator.pair_rows() + MultisetNumbers::get()(kBoardCards, shared.key());
  const int suit = shared.suits_with(3) ? lowest_bit(shared.suits_with(3)) / 4 : 0;
  Strengths highs{}, lows{};
  for_each_bit(kWholeDeck & ~board, [&](int high) {
    for_each_bit(((Mask{1} << high) - 1) & ~board, [&](int low) {
      const Cards two = kSums[high].cards | kSums[low].cards;
      const int pair = kWays[2][high] + low;
      highs[pair] = std::max(plain[pair_number(low / 4, high / 4) * kBoardClasses],
                             evaluator.flush<true>(in_suit(two, suit), in_suit(shared.cards, suit)));
      lows[pair] = evaluator.low(two, shared.cards);
    });
  });

  Rivals rival_highs{}, rival_lows{};
  for (int rival = 0; rival < kRivals; ++rival)
    for_each_pair(draw(evaluator.game.hole_cards, board, random), [&](int pair) {
      rival_highs[rival] = std::max(rival_highs[rival], highs[pair]);
      rival_lows[rival] = std::max(rival_lows[rival], lows[pair]);
    });
  const double without_low = double(std::count(rival_lows.begin(), rival_lows.end(), 0)) / kRivals;
  double no_low = 1;
  for (int player = 0; player <= opponents; ++player) no_low *= without_low;

  fill_shares(table, column, highs, rival_highs, opponents, (1 + no_low) / 2);
  if (has_low) fill_shares(table, column + 1, lows, rival_lows, opponents, 0.5);
  for_each_bit(board, [&](int card) {
    for_each_bit(kWholeDeck ^ Mask{1} << card, [&](int other) {
      std::fill_n(&table[HandSet::number_of(Mask{1} << card | Mask{1} << other)][column], 1 + has_low,
                  kOnTheBoard);
    });
  });
}

// Calls visit(hand) once for each hand that differs from this one by suit names only.
template <class Visit>
void for_each_twin(Cards hand, Visit visit) {
  std::array<Cards, kSuits> suits;
  for (int suit = 0; suit < kSuits; ++suit) suits[suit] = in_suit(hand, suit);
  std::sort(suits.begin(), suits.end());
  do visit(suits[0] | suits[1] << 16 | suits[2] << 32 | suits[3] << 48);
  while (std::next_permutation(suits.begin(), suits.end()));
}

}  // namespace

HandOrder::HandOrder(const Evaluator& evaluator, int opponents) : size_(evaluator.game.hole_cards) {
  std::vector<Ranks> choices(kAllRanks + 1);
  std::iota(choices.begin(), choices.end(), 0);
  std::stable_sort(choices.begin(), choices.end(),
                   [](Ranks a, Ranks b) { return count_bits(a) < count_bits(b); });
  add_kinds(0, 0, size_, choices, 0);

  // There are 16,432 kinds of four cards, 134,459 of five and 962,988 of six.
  const int boards = size_ < 6 ? 16384 : 4096, columns = 1 + evaluator.game.has_low;
  Table table(kPairs);
  Random random(0);
  Mask dealt = 0;
  for (int block = 0; block < boards * columns / kBlock; ++block) {
    vectorized([&] {
      for (int column = 0; column < kBlock; column += columns) {
        // Ten boards come from one deck, so that no card is seen much more often than another.
        if (count_bits(dealt) + kBoardCards > kCards) dealt = 0;
        const Mask board = draw(kBoardCards, dealt, random);
        dealt |= board;
        fill_board(table, column, board, evaluator, opponents, random);
      }
      for (Kind& kind : kinds_) {
        alignas(64) uint8_t best[kBlock] = {};
        for_each_pair(mask_of(kind.example), [&](int pair) { keep_best(best, table[pair].data()); });
        uint16_t sum = 0, blocked = 0;
        for (const uint8_t share : best) sum += share, blocked += share == kOnTheBoard;
        kind.won += sum - blocked * kOnTheBoard;
        kind.boards += kBlock - blocked;
      }
    });
  }
  std::sort(kinds_.begin(), kinds_.end(), [](const Kind& a, const Kind& b) {
    return std::pair(uint64_t{a.won} * b.boards, a.example) >
           std::pair(uint64_t{b.won} * a.boards, b.example);
  });
}

// One hand of each kind: that whose suits take their ranks in the order of the choices.
void HandOrder::add_kinds(Cards hand, int suit, int cards_left, const std::vector<Ranks>& choices,
                          size_t first) {
  if (suit == kSuits) return kinds_.push_back({hand});
  for (size_t i = first; count_bits(choices[i]) * (kSuits - suit) <= cards_left; ++i)
    if (const int left = cards_left - count_bits(choices[i]); suit + 1 < kSuits || left == 0)
      add_kinds(hand | Cards{choices[i]} << 16 * suit, suit + 1, left, choices, i);
}

HandSet HandOrder::band(double start, double end) const {
  HandSet hands(size_);
  double before = 0;
  for (const Kind& kind : kinds_) {
    int twins = 0;
    for_each_twin(kind.example, [&](Cards) { ++twins; });
    const double middle = (before + twins / 2.0) / kWays[size_][kCards];
    if (middle >= end) break;
    if (middle >= start)
      for_each_twin(kind.example, [&](Cards hand) { hands.add(HandSet::number_of(mask_of(hand))); });
    before += twins;
  }
  return hands;
}

}  // namespace troef::poker
