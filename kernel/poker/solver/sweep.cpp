#include "poker/solver/sweep.hpp"

namespace troef::solver {
namespace {

// Up to kWidth ends. Its own arrays have a vector for each hand, with a lane for each end.
class Bundle {
 public:
  Bundle(const Game& game, int player, const Visit* ends, int count, Rows& rows, Ahead& ahead)
      : player_(player),
        mine_(game.ranges[player]),
        ahead_(ahead),
        reach_(rows.take((game.ranges[1 - player].stride + 1) * kWidth)),
        beaten_(rows.take(mine_.stride * kWidth)) {
    const float* reaches[kWidth];
    float* const spare = rows.take_zeros(mine_.stride);
    for (int lane = 0; lane < kWidth; ++lane) {
      const Visit& end = ends[std::min(lane, count - 1)];
      reaches[lane] = end.reach;
      values_[lane] = lane < count ? end.values : spare;
      payoffs_[lane] = end.node->payoffs[player];
      stakes_[lane] = end.node->stake;
    }
    const int stride = game.ranges[1 - player].stride;
    for (int first = 0; first < stride; first += kWidth) {
      Lanes block[kWidth];
      for (int lane = 0; lane < kWidth; ++lane) block[lane] = load(reaches[lane] + first);
      transpose(block);
      for (int i = 0; i < kWidth; ++i) store(reach_ + (first + i) * kWidth, block[i]);
      ahead.fetch_some();
    }
    store(reach_ + stride * kWidth, Lanes{});  // for the hands that the other player cannot have
  }

  void fold(const Ranking& ranking) {
    const std::vector<Hand>& theirs = ranking.hands[1 - player_];
    pay<false>(pass(theirs.data(), 0, int(theirs.size()), Lanes{}));
  }

  // A hand counts those passed before its equals are, and again after: two for a win, and one for a tie.
  void show_down(const Ranking& ranking) {
    const Hand *const mine = ranking.hands[player_].data(), *const theirs = ranking.hands[1 - player_].data();
    std::fill_n(beaten_, mine_.stride * kWidth, 0.f);
    Lanes total{};
    int run_before = 0, run = 0, passed = 0;
    for (const Both<uint16_t>& ends : ranking.ends) {
      const int my_end = ends[player_], their_end = ends[1 - player_];
      count_passed(mine, run_before, my_end, total);
      total = pass(theirs, passed, their_end, total);
      run_before = run, run = my_end, passed = their_end;
      ahead_.fetch_some();
    }
    count_passed(mine, run_before, run, total);
    pay<true>(total);
  }

 private:
  Lanes pass(const Hand* theirs, int first, int end, Lanes total) {
    const float* const reach = reach_;
    for (int i = first; i < end; ++i) {
      const Hand hand = theirs[i];
      const Lanes weight = load(reach + hand.number * kWidth);
      total += weight;
      for (int card : hand.cards) add_to(with_card_[card], weight);
    }
    return total;
  }

  void count_passed(const Hand* mine, int first, int end, Lanes total) {
    float* const beaten = beaten_;
    for (int i = first; i < end; ++i) {
      const auto [number, cards] = mine[i];
      add_to(beaten + number * kWidth, total - load(with_card_[cards[0]]) - load(with_card_[cards[1]]));
    }
  }

  // Every hand that is met pays as a loss, and the count of those beaten makes up the difference. The hand
  // with the same two cards is taken off for each of them, and so is put back once.
  template <bool kShown>
  void pay(Lanes total) {
    const Lanes payoff = load(payoffs_), stake = load(stakes_);
    for (float* sums : with_card_) store(sums, (total * all(0.5f) - load(sums)) * (payoff - stake));
    const Hand* const hands = mine_.hands.data();
    const uint16_t* const same = mine_.same.data();
    const float *const reach = reach_, *const beaten = beaten_;
    for (int first = 0, stride = mine_.stride; first < stride; first += kWidth) {
      Lanes block[kWidth];
      for (int i = 0, hand = first; i < kWidth; ++i, ++hand) {
        block[i] = load(with_card_[hands[hand].cards[0]]) + load(with_card_[hands[hand].cards[1]]) +
                   payoff * load(reach + same[hand] * kWidth);
        if constexpr (kShown) block[i] += stake * load(beaten + hand * kWidth);
      }
      transpose(block);
      for (int lane = 0; lane < kWidth; ++lane) add_to(values_[lane] + first, block[lane]);
      ahead_.fetch_some();
    }
  }

  alignas(64) float with_card_[kMostCards][kWidth] = {};  // the reach that was passed, by card
  const int player_;
  const Range& mine_;
  Ahead& ahead_;
  float *const reach_, *const beaten_;
  float* values_[kWidth];
  float payoffs_[kWidth], stakes_[kWidth];
};

}  // namespace

void Sweep::add_values(const Game& game, int player, const Ranking& ranking, std::vector<Visit>& ends,
                       Ahead ahead) {
  // Showdowns go first, so that the folds left over can do without the order.
  auto folds = ends.begin();
  for (Visit& end : ends)
    if (end.node->stake != 0) std::swap(end, *folds++);
  vectorized([&] {
    for (int first = 0, count = int(ends.size()); first < count; first += kWidth) {
      rows_.give_back();
      Bundle bundle(game, player, &ends[first], count - first, rows_, ahead);
      ends[first].node->stake != 0 ? bundle.show_down(ranking) : bundle.fold(ranking);
    }
  });
}

}  // namespace troef::solver
