#include "poker/hands/evaluator.hpp"

#include <stdexcept>

namespace troef::poker {
namespace {

const Game& checked(const Game& game) {
  const auto& place = game.place;
  const bool holes_fit = game.plays_two ? game.hole_cards >= 2 && game.hole_cards <= kMostHoleCards
                                        : game.hole_cards == 2 && !game.has_low;
  // Only a full house and four of a kind, which seven cards with a flush cannot hold, may beat a flush.
  const bool order_fits = *std::max_element(place.begin(), place.begin() + kFlush) < place[kFlush] &&
                          *std::max_element(place.begin(), place.end() - 1) < place[kStraightFlush];
  if (!holes_fit || !order_fits || game.lowest_rank < 0 || game.lowest_rank > kAce - 5)
    throw std::invalid_argument("the kernel cannot play this game");
  return game;
}

struct FiveCards {
  Category category;
  uint32_t tiebreak;
};

FiveCards classify(const Multiset& five, bool suited, int lowest_rank) {
  uint32_t tiebreak = 0;
  int largest_group = 0;
  for (int copies = 4; copies >= 1; --copies)
    for (int rank = kAce; rank >= 0; --rank)
      if (count_of(five.counts, rank) == copies) {
        tiebreak = tiebreak << 4 | rank;
        largest_group = std::max(largest_group, copies);
      }
  const int groups = count_bits(five.present);
  if (groups == 2) return {largest_group == 4 ? kQuads : kFullHouse, tiebreak};
  if (groups == 3) return {largest_group == 3 ? kTrips : kTwoPair, tiebreak};
  if (groups == 4) return {kPair, tiebreak};
  const Category straight = suited ? kStraightFlush : kStraight;
  if (five.present == (1u << kAce | 15u << lowest_rank)) return {straight, 0};
  if (five.ranks[4] - five.ranks[0] == 4) return {straight, tiebreak};
  return {suited ? kFlush : kHigh, tiebreak};
}

template <class Visit>
void for_each_two(uint64_t bits, Visit visit) {
  for (; bits; bits &= bits - 1)
    for_each_bit(bits & (bits - 1), [&](int second) { visit((bits & ~(bits - 1)) | uint64_t{1} << second); });
}

template <class Visit>
void for_each_three(uint64_t bits, Visit visit) {
  for (; bits; bits &= bits - 1)
    for_each_two(bits & (bits - 1), [&](uint64_t two) { visit((bits & ~(bits - 1)) | two); });
}

}  // namespace

Evaluator::Evaluator(const Game& rules)
    : game(checked(rules)), deck(kEverySuit * (kAllRanks >> game.lowest_rank << game.lowest_rank)) {
  number_five_card_hands();
  extend_to_more_cards();
  if (game.has_low) build_lows();
}

void Evaluator::number_five_card_hands() {
  struct Entry {
    std::pair<int, uint32_t> value;
    Category category;
    Strength* strength;
  };
  std::vector<Entry> entries;
  unsuited_[0].resize(multiset_count(5));
  for_each_multiset(5, [&](int number, const Multiset& five) {
    if (!fits_deck(five.counts) || five.ranks[0] < game.lowest_rank) return;
    const auto add = [&](bool suited, Strength* strength) {
      const FiveCards hand = classify(five, suited, game.lowest_rank);
      entries.push_back({{game.place[hand.category], hand.tiebreak}, hand.category, strength});
    };
    add(false, &unsuited_[0][number]);
    if (count_bits(five.present) == 5) add(true, &flushes_[five.present]);
  });
  std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.value < b.value; });
  categories_.push_back(kHigh);
  for (const Entry& entry : entries) {
    *entry.strength = Strength(categories_.size());
    categories_.push_back(uint8_t(entry.category));
    if (entry.category == kFlush) best_plain_flush_ = *entry.strength;
  }
}

// More than five cards are as strong as the best of them with one card left out.
void Evaluator::extend_to_more_cards() {
  for (Ranks ranks = 0; ranks <= kAllRanks; ++ranks)
    for_each_bit(ranks,
                 [&](int rank) { flushes_[ranks] = std::max(flushes_[ranks], flushes_[ranks ^ 1 << rank]); });
  for (int size = 6; size <= 7 && !game.plays_two; ++size) {
    const std::vector<Strength>& fewer = unsuited_[size - 6];
    std::vector<Strength>& table = unsuited_[size - 5];
    table.resize(multiset_count(size));
    for_each_multiset(size, [&](int number, const Multiset& hand) {
      for (int i = 0; i < size && fits_deck(hand.counts); ++i)
        table[number] =
            std::max(table[number], fewer[numbers_(size - 1, hand.key - kRankKeys[hand.ranks[i]])]);
    });
  }
}

// As a number, the better of two sets of five low ranks is the smaller.
void Evaluator::build_lows() {
  lows_.resize(256);
  for (Ranks hole = 0; hole < 256; ++hole)
    for (Ranks board = 0; board < 256; ++board) {
      uint8_t& best = lows_[hole][board];
      if (count_bits(hole) > 2) {
        for_each_bit(hole, [&](int rank) { best = std::max(best, lows_[hole ^ 1 << rank][board]); });
      } else if (count_bits(hole) == 2 && count_bits(board & ~hole) >= 3) {
        const Ranks usable = board & ~hole;
        best = uint8_t(256 - (hole | (usable ^ highest(usable, count_bits(usable) - 3))));
      }
    }
}

bool Evaluator::accepts(Cards hole, Cards board) const {
  if ((hole & board) || ((hole | board) & ~deck)) return false;
  const int held = count_bits(hole), shared = count_bits(board);
  if (game.plays_two) return held == game.hole_cards && shared >= 3 && shared <= kBoardCards;
  return held + shared >= 5 && held + shared <= 7;
}

Strength Evaluator::high(Cards hole, Cards board) const {
  if (!game.plays_two) return best_five(sum_of(hole | board), count_bits(hole | board));
  Strength best = 0;
  for (int suit = 0; suit < kSuits; ++suit)
    best = std::max(best, flush<true>(in_suit(hole, suit), in_suit(board, suit)));
  RankKey threes[10];
  int count = 0;
  for_each_three(board, [&](Cards three) { threes[count++] = sum_of(three).key(); });
  for_each_two(hole, [&](Cards two) {
    const RankKey key = sum_of(two).key();
    for (int i = 0; i < count; ++i) best = std::max(best, unsuited_[0][numbers_(5, key + threes[i])]);
  });
  return best;
}

Strength Evaluator::best_suited_two_and_three(Ranks hole, Ranks board) const {
  Strength best = 0;
  for_each_two(hole, [&](uint64_t two) {
    for_each_three(board, [&](uint64_t three) { best = std::max(best, flushes_[two | three]); });
  });
  return best;
}

const Strength* Evaluator::pair_rows() const {
  std::call_once(pair_rows_built_, [this] {
    const Strength* const by_class = class_rows();
    pair_rows_.resize(kPairClasses * kBoardClasses);
    for (int number = 0; number < kBoardClasses; ++number)
      for (int pair = 0; pair < kPairClasses; ++pair)
        pair_rows_[pair * kBoardClasses + number] = by_class[number * kClassRow + pair];
  });
  return pair_rows_.data();
}

const Strength* Evaluator::class_rows() const {
  std::call_once(class_rows_built_, [this] { build_class_rows(); });
  return reinterpret_cast<const Strength*>(class_rows_.data());
}

void Evaluator::build_class_rows() const {
  std::vector<Multiset> pairs;
  for_each_multiset(2, [&](int, const Multiset& pair) { pairs.push_back(pair); });
  class_rows_.resize(kBoardClasses);
  for_each_multiset(kBoardCards, [&](int number, const Multiset& board) {
    RankKey threes[10];
    int count = 0;
    for_each_two(31, [&](uint64_t unused) {
      threes[count++] = board.key - kRankKeys[board.ranks[lowest_bit(unused)]] -
                        kRankKeys[board.ranks[highest_bit(unused)]];
    });
    for (int pair = 0; pair < kPairClasses; ++pair) {
      if (!fits_deck(pairs[pair].counts + board.counts)) continue;
      Strength best = 0;
      if (game.plays_two)
        for (RankKey three : threes)
          best = std::max(best, unsuited_[0][numbers_(5, pairs[pair].key + three)]);
      else
        best = unsuited_[2][numbers_(7, pairs[pair].key + board.key)];
      class_rows_[number].of[pair] = best;
    }
  });
}

}  // namespace troef::poker
