#include "poker/exact/river.hpp"

namespace troef::poker {
namespace {

constexpr int kWordBits = 64, kMostWords = kCombinations / kWordBits + 1;
constexpr size_t kMostLayers = 16;
constexpr int kWordsOfDeal = 4;
// Pieces share out the first seat's hands, so one of those must not take long.
constexpr double kMostWorkOfHand = 5e7;

int words_for(size_t hands) { return int(hands / kWordBits) + 1; }

}  // namespace

// One layer against the other seats.
class River::Run {
 public:
  Run(const std::vector<Range>& openers, const Range& layer, std::vector<double>& by_winners)
      : layer_(layer), words_(words_for(layer.hands.size())), by_winners_(by_winners) {
    without_.assign(size_t(kWordBits * words_), ~uint64_t{0});
    for (size_t place = 0; place < layer.hands.size(); ++place) {
      const uint64_t bit = uint64_t{1} << place % kWordBits;
      steps_[0].open[place / kWordBits] |= bit;
      for_each_bit(layer.hands[place].cards,
                   [&](int card) { without_[card * words_ + place / kWordBits] &= ~bit; });
    }
    for (const Range& range : openers) {
      Seat& seat = seats_.emplace_back(Seat{Players{1} << range.player, {}});
      seat.hands.reserve(range.hands.size());
      Cut cut{};
      for (const Hand& hand : range.hands) seat.hands.push_back({hand, cut = cut_at(hand.strength, cut)});
    }
  }

  void count(uint64_t piece, uint64_t pieces) {
    steps_[0].next = piece;
    for (int depth = 0; depth >= 0;) {
      Step& step = steps_[depth];
      const Seat& seat = seats_[depth];
      if (step.next >= seat.hands.size()) {
        --depth;
        continue;
      }
      const auto& [hand, cut] = seat.hands[step.next];
      step.next += depth == 0 ? pieces : 1;
      if (hand.cards & step.used) continue;

      Step& deeper = steps_[depth + 1];
      deeper.next = 0, deeper.used = step.used | hand.cards, deeper.weight = step.weight * hand.weight;
      deeper.best = std::max(step.best, hand.strength);
      deeper.winners =
          step.winners * (step.best == deeper.best) | seat.player * (hand.strength == deeper.best);
      deeper.cut = {std::max(step.cut.weaker, cut.weaker), std::max(step.cut.no_stronger, cut.no_stronger)};
      const uint64_t* one = &without_[lowest_bit(hand.cards) * words_];
      const uint64_t* other = &without_[highest_bit(hand.cards) * words_];
      for (int word = 0; word < words_; ++word) {
        deeper.open[word] = step.open[word] & one[word] & other[word];
        open_before_[word + 1] = open_before_[word] + count_bits(deeper.open[word]);
      }
      if (size_t(depth + 1) < seats_.size())
        ++depth;
      else
        show_down(deeper);
    }
  }

 private:
  // How many of the layer's hands a hand beats, and how many do not beat it.
  struct Cut {
    unsigned weaker, no_stronger;
  };
  struct Seat {
    Players player;
    std::vector<std::pair<Hand, Cut>> hands;
  };
  struct Step {
    size_t next = 0;
    Cards used = 0;
    double weight = 1;
    Strength best = 0;
    Players winners = 0;
    Cut cut{};
    uint64_t open[kMostWords] = {};
  };

  // It goes on from the cut of a hand that is no stronger.
  Cut cut_at(Strength strength, Cut cut) const {
    const std::vector<Hand>& hands = layer_.hands;
    while (cut.weaker < hands.size() && hands[cut.weaker].strength < strength) ++cut.weaker;
    while (cut.no_stronger < hands.size() && hands[cut.no_stronger].strength <= strength) ++cut.no_stronger;
    return cut;
  }

  void show_down(const Step& deal) {
    const auto open_among = [&](unsigned first) {
      const uint64_t part = (uint64_t{1} << first % kWordBits) - 1;
      return open_before_[first / kWordBits] + count_bits(deal.open[first / kWordBits] & part);
    };
    const int weaker = open_among(deal.cut.weaker), no_stronger = open_among(deal.cut.no_stronger);
    const double weight = deal.weight * layer_.hands[0].weight;
    const Players last = Players{1} << layer_.player;
    by_winners_[deal.winners] += weight * weaker;
    by_winners_[deal.winners | last] += weight * (no_stronger - weaker);
    by_winners_[last] += weight * (open_before_[words_] - no_stronger);
  }

  const Range& layer_;
  const int words_;
  std::vector<double>& by_winners_;
  std::vector<uint64_t> without_;  // [bit of Cards][word]: the layer's hands that do not hold that card
  std::vector<Seat> seats_;
  Step steps_[kMostPlayers];
  int open_before_[kMostWords + 1] = {};  // by word, for the latest step
};

std::optional<River> River::of(const Spot& spot, const std::vector<Groups>& groups) {
  if (spot.to_come > 0 || spot.evaluator.game.plays_two) return {};
  River river;
  std::vector<Range>& ranges = river.openers_;
  std::vector<Member> buffer;
  const Sum board = sum_of(spot.board);
  for (int player = 0; player < spot.players; ++player) {
    std::vector<Hand>& hands = ranges.emplace_back(Range{player, {}}).hands;
    for (const Group& group : groups[player].all())
      std::for_each_n(groups[player].members(group, buffer), group.size, [&](const Member& member) {
        const Strength strength = spot.evaluator.best_five(sum_of(member.cards) += board, kBoardCards + 2);
        hands.push_back({member.cards, member.weight, strength});
      });
    std::stable_sort(hands.begin(), hands.end(), [](auto& a, auto& b) { return a.strength < b.strength; });
  }
  std::stable_sort(ranges.begin(), ranges.end(),
                   [](auto& a, auto& b) { return a.hands.size() > b.hands.size(); });

  std::vector<Range>& layers = river.layers_;
  for (const Hand& hand : ranges[0].hands) {
    auto layer = std::find_if(layers.begin(), layers.end(),
                              [&](const Range& other) { return other.hands[0].weight == hand.weight; });
    if (layer == layers.end()) layer = layers.insert(layer, Range{ranges[0].player, {}});
    if (layers.size() > kMostLayers) return {};
    layer->hands.push_back(hand);
  }
  ranges.erase(ranges.begin());
  if (river.work() > kMostWorkOfHand * double(ranges[0].hands.size())) return {};
  return river;
}

double River::work() const {
  double work = 0;
  for (const Range& layer : layers_) work += kWordsOfDeal + words_for(layer.hands.size());
  for (const Range& range : openers_) work *= double(range.hands.size());
  return work;
}

Tally River::count(uint64_t piece, uint64_t pieces) const {
  const int players = int(openers_.size()) + 1;
  std::vector<double> by_winners(size_t{1} << players);
  for (const Range& layer : layers_)
    vectorized([&] { Run(openers_, layer, by_winners).count(piece, pieces); });

  // In whole parts of a pot, the sums of unweighted ranges are the same however the work is cut.
  Tally tally(players, {});
  for (Players winners = 1; winners < by_winners.size(); ++winners) {
    tally.add_takers({winners, 0}, by_winners[winners] * kPotParts);
    for (int player = 0; player < players; ++player) {
      Mean& equity = tally.players[player].equity;
      equity.w += by_winners[winners] * kPotParts;
      if (winners >> player & 1) equity.wx += by_winners[winners] * (kPotParts / count_bits(winners));
    }
  }
  return tally;
}

}  // namespace troef::poker
