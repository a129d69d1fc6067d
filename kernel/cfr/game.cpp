#include "cfr/game.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <utility>

namespace troef::cfr {
namespace {

constexpr int kMostRows = 1 << 28;

bool is_below(int number, size_t end) { return number >= 0 && size_t(number) < end; }
bool fits(int first, int count, size_t end) {
  return first >= 0 && count >= 0 && size_t(first) + count <= end;
}
uint16_t place(int index) { return uint16_t(index * Ranking::kScale); }

void find_same_cards(Range& range, const Range& other) {
  std::vector<uint16_t> entries(kMostCards * kMostCards, uint16_t(other.stride));
  const auto key = [](Both<uint8_t> cards) { return cards[0] * kMostCards + cards[1]; };
  for (int entry = 0; entry < other.size; ++entry) entries[key(other.cards[entry])] = uint16_t(entry);
  for (Both<uint8_t> cards : range.cards) range.same.push_back(entries[key(cards)]);
}

// The live hands as strength << 16 | hand, in order. A radix sort is several times as fast as std::sort.
std::vector<uint32_t> weak_to_strong(const uint16_t* strengths, int size) {
  std::vector<uint32_t> keys;
  keys.reserve(size);
  for (int hand = 0; hand < size; ++hand)
    if (strengths[hand]) keys.push_back(uint32_t{strengths[hand]} << 16 | hand);
  std::vector<uint32_t> sorted(keys.size());
  for (int shift : {16, 24}) {
    uint16_t starts[257] = {};
    for (uint32_t key : keys) ++starts[(key >> shift & 255) + 1];
    for (int digit = 0; digit < 256; ++digit) starts[digit + 1] += starts[digit];
    for (uint32_t key : keys) sorted[starts[key >> shift & 255]++] = key;
    keys.swap(sorted);
  }
  return keys;
}

// Numbers the sums that are needed, and moves all that point to them. `each_use(visit)` visits those.
template <class EachUse>
void keep_needed_sums(std::vector<Ranking::Step>& steps, EachUse each_use) {
  std::vector<uint16_t> places(steps.size() + 1);
  places[0] = 1;
  each_use([&](uint16_t old) { places[old / Ranking::kScale] = 1; });
  int kept = 0;
  for (uint16_t& is_needed : places) is_needed = place(std::exchange(kept, kept + is_needed));
  for (size_t step = 0; step < steps.size(); ++step) steps[step].sum = places[step + 1];
  each_use([&](uint16_t& old) { old = places[old / Ranking::kScale]; });
}

Ranking ranking_of(const Range& mine, const std::vector<uint32_t>& my_keys, const Range& theirs,
                   const std::vector<uint32_t>& their_keys) {
  const int live = int(their_keys.size());
  Ranking ranking{std::vector<Ranking::Step>(live), std::vector<Ranking::Step>(2 * live), {}, {}};
  ranking.bounds.resize(mine.stride);
  std::array<int, kMostCards + 1> next{};
  for (uint32_t key : their_keys)
    for (int card : theirs.cards[key & 0xffff]) ++next[card + 1];
  for (int card = 0; card < kMostCards; ++card) next[card + 1] += next[card];
  std::transform(next.begin(), next.end(), ranking.card_starts.begin(), place);

  int passed = 0;
  const auto pass_all_below = [&](uint32_t strength) {
    for (; passed < live && their_keys[passed] >> 16 < strength; ++passed) {
      const int hand = their_keys[passed] & 0xffff;
      ranking.by_strength[passed].hand = place(hand);
      for (int card : theirs.cards[hand]) ranking.by_card[next[card]++].hand = place(hand);
    }
  };
  for (size_t first = 0, end = 0; first < my_keys.size(); first = end) {
    const uint32_t strength = my_keys[first] >> 16;
    while (end < my_keys.size() && my_keys[end] >> 16 == strength) ++end;
    for (int side = 0; side < 2; ++side) {
      pass_all_below(strength + side);
      for (size_t at = first; at < end; ++at) {
        const int hand = my_keys[at] & 0xffff;
        Ranking::Bounds& bounds = ranking.bounds[hand];
        bounds.all[side] = place(passed);
        bounds.first_card[side] = place(next[mine.cards[hand][0]]);
        bounds.second_card[side] = place(next[mine.cards[hand][1]]);
      }
    }
  }
  pass_all_below(1 << 16);
  keep_needed_sums(ranking.by_strength, [&](auto need) {
    for (Ranking::Bounds& bounds : ranking.bounds) need(bounds.all[0]), need(bounds.all[1]);
  });
  keep_needed_sums(ranking.by_card, [&](auto need) {
    for (uint16_t& start : ranking.card_starts) need(start);
    for (Ranking::Bounds& bounds : ranking.bounds)
      for (int side = 0; side < 2; ++side) need(bounds.first_card[side]), need(bounds.second_card[side]);
  });
  return ranking;
}

}  // namespace

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this does not fit the game");
}

Game::Game(std::vector<Node> tree, int streets) : nodes(std::move(tree)) {
  require(streets > 0 && streets < kMostCards && !nodes.empty());
  boards.resize(streets), stored_boards.resize(streets), children_so_far_.resize(streets);
  rows.resize(streets), table_sizes.resize(streets);
  ones_ = rows_.emplace_back(kMostStride, 1.f).data();
  check_tree();
  for (int player = 0; player < 2; ++player) set_rewards(player);
}

void Game::check_tree() {
  for (int number = 0; number < int(nodes.size()); ++number) {
    const Node& node = nodes[number];
    require(is_below(node.street, boards.size()) && is_below(node.player, 2) &&
            is_below(node.row, kMostRows));
    for (int player = 0; player < 2; ++player) {
      require(node.kind == kShowdown || (node.gains[player] == 0 && node.losses[player] == 0));
      has_even_stakes &= std::fabs(node.gains[player] - node.losses[player]) <= 1e-6f * node.gains[player];
    }
    require(node.kind == kDecision ? is_below(node.children - 1, kMostActions)
                                   : node.children == (node.kind == kChance));
    if (!node.children) continue;
    require(node.first_child > number && fits(node.first_child, node.children, nodes.size()));
    const Node* const children = &nodes[node.first_child];
    for (int child = 0; child < node.children; ++child) {
      require(children[child].street == node.street + (node.kind == kChance));
      // A fold comes first, and a call that ends the street's betting next.
      require(children[child].kind != kFold ||
              (child == 0 && node.rows() && children[0].player == node.player &&
               (children[1].kind == kChance || children[1].kind == kShowdown)));
    }
    int& count = rows[node.street][node.player];
    if (node.rows()) count = std::max(count, node.row + node.rows());
  }
}

void Game::set_rewards(int player) {
  const auto moves_baseline = [&](const Node& node) {
    return node.kind == kChance || (faces_bet(node) && node.player == player);
  };
  // By node: the payoff if the other player folds, before the baseline next moves.
  std::vector<std::optional<float>> if_they_fold(nodes.size());
  for (size_t number = nodes.size(); number-- > 0;) {
    const Node& node = nodes[number];
    std::optional<float>& payoff = if_they_fold[number];
    if (node.kind == kFold && node.player != player) payoff = node.payoffs[player];
    for (int child = node.first_child; child < node.first_child + node.children; ++child) {
      if (moves_baseline(nodes[child]) || !if_they_fold[child]) continue;
      require(!payoff || std::fabs(*payoff - *if_they_fold[child]) <= 1e-5f * (1 + std::fabs(*payoff)));
      payoff = if_they_fold[child];
    }
  }
  // A game's first baseline is near its payoffs, for precision.
  std::vector<bool> has_parent(nodes.size());
  for (size_t number = 0; number < nodes.size(); ++number) {
    Node& node = nodes[number];
    if (!has_parent[number]) node.baseline[player] = if_they_fold[number].value_or(0);
    const float before = node.baseline[player];
    const float after = !node.children         ? node.payoffs[player]
                        : moves_baseline(node) ? if_they_fold[number].value_or(before)
                                               : before;
    node.reward[player] = after - before;
    for (int child = node.first_child; child < node.first_child + node.children; ++child)
      nodes[child].baseline[player] = after, has_parent[child] = true;
  }
}

void Game::add_bucketing(const Both<std::vector<Both<int>>>& cards, const Both<std::vector<int>>& bucket_of) {
  Bucketing bucketing{};
  for (int player = 0; player < 2; ++player) {
    require(!cards[player].empty() && cards[player].size() <= kMostHands);
    Range& range = bucketing.ranges[player];
    range.size = int(cards[player].size()), range.stride = padded(range.size);
    for (const auto [high, low] : cards[player]) {
      require(is_below(high, kMostCards) && is_below(low, high + 1));
      range.cards.push_back({uint8_t(high), uint8_t(low)});
      bucketing.cards = std::max(bucketing.cards, high + 1);
    }
    range.cards.resize(range.stride);
    const Range& hands = bucketings.empty() ? range : this->range(0, player);
    require(int(bucket_of[player].size()) == hands.size);
    for (int bucket : bucket_of[player]) require(is_below(bucket, range.size));
    range.bucket_of.assign(bucket_of[player].begin(), bucket_of[player].end());
    range.bucket_of.resize(hands.stride);
    for (int card = 0; bucketings.empty() && card < kMostCards; ++card) {
      std::vector<float>& live = rows_.emplace_back(range.stride);
      for (int hand = 0; hand < range.size; ++hand)
        live[hand] = range.cards[hand][0] != card && range.cards[hand][1] != card;
      without_card_[card][player] = live.data();
    }
  }
  for (int player = 0; player < 2; ++player)
    find_same_cards(bucketing.ranges[player], bucketing.ranges[1 - player]);
  bucketings.push_back(std::move(bucketing));
}

const Both<Ranking>* Game::add_rankings(int bucketing, Both<const uint16_t*> strengths) {
  const Both<Range>& ranges = bucketings.at(bucketing).ranges;
  const auto first = weak_to_strong(strengths[0], ranges[0].size),
             second = weak_to_strong(strengths[1], ranges[1].size);
  rankings_.push_back(
      {ranking_of(ranges[0], first, ranges[1], second), ranking_of(ranges[1], second, ranges[0], first)});
  return &rankings_.back();
}

const float* Game::add_row(const float* numbers, int size, int stride) {
  require(size <= stride);
  std::vector<float>& row = rows_.emplace_back(stride);
  std::copy_n(numbers, size, row.begin());
  return row.data();
}

void Game::add_board(int street, int card, float odds, const Both<Ranking>* rankings, int children,
                     int symmetry) {
  require(is_below(street, boards.size()) && is_below(card, kMostCards) &&
          is_below(children, kMostCards + 1));
  for (int player = 0; player < 2; ++player) {
    require(is_below(symmetry, orbits[player].size()));
    const std::vector<int>& firsts = orbits[player][symmetry];
    require(int(firsts.size()) == range(0, player).size);
    if (symmetry)
      for (int first : firsts) require(is_below(first, firsts.size()));
  }
  Board board{int(boards[street].size()), odds, 0, rankings, without_card_[card], {ones_, ones_}, ones_};
  board.first_child = std::exchange(children_so_far_[street], children_so_far_[street] + children);
  board.children = children, board.symmetry = symmetry;
  boards[street].push_back(std::move(board));
}

void Game::add_merge(int board, Merge merge, const std::vector<int>& merged_as) {
  require(boards.size() > 1);
  Board& parent = boards[boards.size() - 2].at(board);
  require(int(merged_as.size()) == parent.children);
  for (int child = 0; child < parent.children; ++child) {
    require(is_below(merged_as[child] + 1, merge.boards.size() + 1));
    if (merged_as[child] >= 0)
      merged_as_.push_back({parent.first_child + child, board, int(parent.merges.size()), merged_as[child]});
  }
  parent.merges.push_back(std::move(merge));
}

void Game::lay_out_tables() {
  const auto store = [&](size_t street, Board& board) {
    board.stored_bucketing = board.bucketing;
    board.offsets = table_sizes[street];
    for (int player = 0; player < 2; ++player)
      table_sizes[street][player] += size_t(rows[street][player]) * range(board.bucketing, player).stride;
    stored_boards[street].push_back(&board);
  };
  require(boards[0].size() == 1);
  store(0, boards[0][0]);
  size_t merged_children = 0;
  for (size_t street = 0; street < boards.size(); ++street) {
    require(size_t(children_so_far_[street]) == (street + 1 < boards.size() ? boards[street + 1].size() : 0));
    for (Board& board : boards[street]) {
      for (Merge& merge : board.merges)
        for (Board& merged : merge.boards) store(street + 1, merged);
      if (!board.merges.empty())
        merged_children += board.children;
      else
        for (int child = 0; child < board.children; ++child)
          store(street + 1, boards[street + 1][board.first_child + child]);
    }
  }
  require(merged_children == merged_as_.size());
  for (const auto [child, parent, merge, number] : merged_as_) {
    const Board& merged = boards[boards.size() - 2][parent].merges[merge].boards[number];
    Board& exact = boards.back()[child];
    require(exact.stored_bucketing == 0 && merged.bucketing != 0);
    exact.offsets = merged.offsets, exact.stored_bucketing = merged.bucketing;
  }
}

}  // namespace troef::cfr
