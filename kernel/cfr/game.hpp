// A game for two players who each hold two cards, as the solver sees it. Nothing here knows poker's ranks,
// suits or betting: Python describes them in `solver/cfr/game.py`, which explains each field.
//
// The betting is one tree of nodes, and the public cards are another, of boards. A state of play is a node
// and a board of the same street. At each state all of a player's hands are handled at once, as a row.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

namespace troef::cfr {

constexpr int kMostCards = 52, kMostActions = 32;
constexpr int kRowAlignment = 16;  // A row is padded to whole vectors of the widest kind.
constexpr int kMostHands = kMostCards * (kMostCards - 1) / 2;
constexpr int padded(int size) { return (size + kRowAlignment - 1) / kRowAlignment * kRowAlignment; }
constexpr int kMostStride = padded(kMostHands);

template <class Value>
using Both = std::array<Value, 2>;  // by player

void require(bool holds);

enum Kind { kDecision, kChance, kFold, kShowdown };

// A traversal counts a player's values from a baseline: what they would get if the other folded to their
// next bet. That fold is then worth 0 and needs no work. Where the baseline moves, and at an end, the
// difference is the node's reward.
struct Node {
  Kind kind;
  int street, player, first_child, children, row;
  Both<float> payoffs, gains, losses;
  Both<float> baseline{}, reward{};  // `Game` works these out.

  int rows() const { return kind == kDecision && children > 1 ? children : 0; }
};

// One player's hands, or their buckets. A bucket's two "cards" are classes of cards, such as any nine.
struct Range {
  int size, stride;
  std::vector<Both<uint8_t>> cards;  // `stride` long, as is `same`
  std::vector<uint16_t> same;        // the other player's entry with these cards, or else their stride
  std::vector<int32_t> bucket_of;    // for each hand
};

struct Bucketing {
  int cards;
  Both<Range> ranges;
};

// What one player needs to find their showdown values from running sums of the other's reach. There is a
// sum over the other's live hands from weak to strong, and a second over the same hands card by card.
struct Ranking {
  // A place in an array of vectors is kept times this, so that it takes no shift to make it an address.
  static constexpr int kScale = 8;
  // The places in the running sums just before and just after a hand's equals.
  struct Bounds {
    Both<uint16_t> all, first_card, second_card;
  };

  // A hand to add, and where the sum goes then. A sum that nothing needs is overwritten by the next, which
  // keeps them few enough for the cache.
  struct Step {
    uint16_t hand, sum;
  };

  std::vector<Step> by_strength, by_card;
  std::array<uint16_t, kMostCards + 1> card_starts;
  std::vector<Bounds> bounds;  // for each of this player's hands
};

struct Merge;

struct Board {
  int number;  // on its street, or -1 if it is merged
  float odds;
  int bucketing;  // 0 is the hands themselves
  const Both<Ranking>* rankings;
  Both<const float*> live, identical;
  const float* collisions;
  // Where its strategy is in the street's tables. An exact board may use that of a merged one.
  Both<size_t> offsets{};
  int stored_bucketing = 0;
  int first_child = 0, children = 0, symmetry = 0;
  std::vector<Merge> merges{};
};

// Some of the cards that can come last, as fewer boards on which hands are in buckets.
struct Merge {
  int bucketing;
  Both<const float*> scales, shares;
  std::vector<Board> boards{};
};

class Game {
 public:
  // Every step of building checks each number that leads elsewhere.
  Game(std::vector<Node> tree, int streets);
  Game(const Game&) = delete;

  // The hands come first, with each its own bucket.
  void add_bucketing(const Both<std::vector<Both<int>>>& cards, const Both<std::vector<int>>& bucket_of);
  // A strength of 0 is for a hand that the board blocks.
  const Both<Ranking>* add_rankings(int bucketing, Both<const uint16_t*> strengths);
  // A copy, padded with zeros to a row of this stride.
  const float* add_row(const float* numbers, int size, int stride);
  void add_board(int street, int card, float odds, const Both<Ranking>* rankings, int children, int symmetry);
  // `merged_as` has an entry for each child of the board: one of the merge's boards, or -1.
  void add_merge(int board, Merge merge, const std::vector<int>& merged_as);
  void lay_out_tables();

  const Range& range(int bucketing, int player) const { return bucketings[bucketing].ranges[player]; }
  const float* ones() const { return ones_; }
  bool faces_bet(const Node& node) const { return node.rows() && nodes[node.first_child].kind == kFold; }

  std::vector<Node> nodes;
  bool has_even_stakes = true;  // every showdown gains as much as it loses, as it does for chips
  std::vector<Bucketing> bucketings;
  Both<std::vector<std::vector<int>>> orbits;  // [symmetry][hand]
  // These are by street.
  std::vector<std::vector<Board>> boards;
  std::vector<std::vector<const Board*>> stored_boards;
  std::vector<Both<int>> rows;
  std::vector<Both<size_t>> table_sizes;

 private:
  struct MergedAs {
    int child, parent, merge, board;
  };

  void check_tree();
  void set_rewards(int player);

  std::deque<Both<Ranking>> rankings_;
  std::deque<std::vector<float>> rows_;
  std::array<Both<const float*>, kMostCards> without_card_{};
  const float* ones_;
  std::vector<int> children_so_far_;
  std::vector<MergedAs> merged_as_;
};

}  // namespace troef::cfr
