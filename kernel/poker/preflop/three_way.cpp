#include "poker/preflop/three_way.hpp"

#include "random.hpp"

namespace troef::poker {
namespace {

constexpr int kMostCombinations = 12;  // a multiple of the number that any class has

class RangeDealer {
 public:
  RangeDealer(const std::vector<HandClass>& classes, const ClassWeights& weights) : classes_(classes) {
    double total = 0;
    for (int hand = 0; hand < kHandClasses; ++hand)
      ends_[hand] = total += weights[hand] * double(classes[hand].holes.size());
  }

  Cards draw(Random& random) const {
    const double place = ends_.back() * random.fraction();
    const auto& holes =
        classes_[std::upper_bound(ends_.begin(), ends_.end() - 1, place) - ends_.begin()].holes;
    return holes[random.below(uint32_t(holes.size()))];
  }

 private:
  const std::vector<HandClass>& classes_;
  ClassWeights ends_;
};

int compare(Strength one, Strength other) { return (one > other) + (one >= other); }

}  // namespace

std::vector<double> sample_orders(const Evaluator& evaluator, const ClassWeights& first,
                                  const ClassWeights& second, int deals, uint64_t seed) {
  const std::vector<HandClass> classes = all_hand_classes();
  Cards holes[kMostCombinations][kHandClasses];
  int pairs[kHandClasses];
  for (int hand = 0; hand < kHandClasses; ++hand) {
    pairs[hand] = classes[hand].pair;
    for (int turn = 0; turn < kMostCombinations; ++turn)
      holes[turn][hand] = classes[hand].holes[turn % classes[hand].holes.size()];
  }

  const RangeDealer dealers[] = {{classes, first}, {classes, second}};
  const Strength* const rows = evaluator.class_rows();
  const MultisetNumbers& numbers = MultisetNumbers::get();
  Random random(seed);
  std::vector<uint32_t> counts(kHandClasses * kOrders);
  for (int deal = 0; deal < deals; ++deal) {
    const Cards one = dealers[0].draw(random), other = dealers[1].draw(random);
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
    for (int hand = 0; hand < kHandClasses; ++hand) {
      const Strength strength =
          std::max(plain[pairs[hand]], evaluator.flush<false>(in_suit(turn[hand], suit), suited));
      counts[hand * kOrders + 9 * compare(strength, ranges[0]) + 3 * compare(strength, ranges[1]) +
             between] += !(turn[hand] & used);
    }
  }
  return {counts.begin(), counts.end()};
}

}  // namespace troef::poker
