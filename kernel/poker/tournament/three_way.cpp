#include "poker/tournament/three_way.hpp"

#include "random.hpp"

namespace troef::poker {
namespace {

constexpr int kMostCombinations = 12;  // a multiple of the number that any kind has

class Drum {
 public:
  Drum(const std::vector<Kind>& kinds, const KindWeights& weights) : kinds_(kinds) {
    double total = 0;
    for (int kind = 0; kind < kKinds; ++kind)
      ends_[kind] = total += weights[kind] * double(kinds[kind].holes.size());
  }

  Cards draw(Random& random) const {
    const double place = ends_.back() * random.fraction();
    const auto& holes = kinds_[std::upper_bound(ends_.begin(), ends_.end() - 1, place) - ends_.begin()].holes;
    return holes[random.below(uint32_t(holes.size()))];
  }

 private:
  const std::vector<Kind>& kinds_;
  KindWeights ends_;
};

int compare(Strength one, Strength other) { return (one > other) + (one >= other); }

}  // namespace

std::vector<double> sample_orders(const Evaluator& evaluator, const KindWeights& first,
                                  const KindWeights& second, int deals, uint64_t seed) {
  const std::vector<Kind> kinds = all_kinds();
  Cards holes[kMostCombinations][kKinds];
  int pairs[kKinds];
  for (int kind = 0; kind < kKinds; ++kind) {
    pairs[kind] = kinds[kind].pair;
    for (int turn = 0; turn < kMostCombinations; ++turn)
      holes[turn][kind] = kinds[kind].holes[turn % kinds[kind].holes.size()];
  }

  const Drum drums[] = {{kinds, first}, {kinds, second}};
  const Strength* const rows = evaluator.class_rows();
  const MultisetNumbers& numbers = MultisetNumbers::get();
  Random random(seed);
  std::vector<uint32_t> counts(kKinds * kOrders);
  for (int deal = 0; deal < deals; ++deal) {
    const Cards one = drums[0].draw(random), other = drums[1].draw(random);
    if (one & other) continue;
    Sum board;
    for (int cards = 0; cards < kBoardCards;)
      if (const Sum& card = kSums[random.below(kCards)]; !(card.cards & (one | other | board.cards)))
        board += card, ++cards;

    const Cards used = one | other | board.cards;
    const Strength ranges[] = {evaluator.high(one, board.cards), evaluator.high(other, board.cards)};
    const int between = compare(ranges[0], ranges[1]), board_class = numbers(kBoardCards, board.key());
    const Strength* const plain = rows + board_class * Evaluator::kClassRow;
    const int suit = board.suits_with(3) ? lowest_bit(board.suits_with(3)) / 4 : 0;
    const Ranks suited = in_suit(board.cards, suit);
    const Cards* const turn = holes[deal % kMostCombinations];
    for (int kind = 0; kind < kKinds; ++kind) {
      const Strength strength =
          std::max(plain[pairs[kind]], evaluator.flush<false>(in_suit(turn[kind], suit), suited));
      counts[kind * kOrders + 9 * compare(strength, ranges[0]) + 3 * compare(strength, ranges[1]) +
             between] += !(turn[kind] & used);
    }
  }
  return {counts.begin(), counts.end()};
}

}  // namespace troef::poker
