#include "poker/solver/game.hpp"

#include <algorithm>
#include <stdexcept>

namespace troef::solver {
namespace {

constexpr int kMostHands = kMostCards * (kMostCards - 1) / 2, kMostRows = 1 << 28;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("the game does not hang together");
}

bool is_below(int number, size_t end) { return number >= 0 && size_t(number) < end; }
bool fits(int first, int count, size_t end) {
  return first >= 0 && count >= 0 && size_t(first) + count <= end;
}

Range range_of(const RangeData& data) {
  require(!data.cards.empty() && data.cards.size() <= kMostHands && !data.leaders.empty());
  const int size = int(data.cards.size()), stride = (size + kWidth - 1) / kWidth * kWidth;
  Range range{size,        stride, std::vector<Hand>(stride), {}, std::vector<float>(kMostCards * stride),
              data.leaders};
  for (int hand = 0; hand < size; ++hand) {
    const auto [one, other] = data.cards[hand];
    require(is_below(one, kMostCards) && is_below(other, one));
    range.hands[hand] = {uint16_t(hand), {uint8_t(one), uint8_t(other)}};
    for (int card = 0; card < kMostCards; ++card)
      range.without[card * stride + hand] = card != one && card != other;
  }
  for (const std::vector<int>& leaders : range.leaders) {
    require(int(leaders.size()) == size);
    for (int leader : leaders) require(is_below(leader, size));
  }
  return range;
}

void find_same_hands(Range& range, const Range& other) {
  std::vector<uint16_t> numbers(kMostCards * kMostCards, uint16_t(other.stride));
  const auto place = [](Hand hand) { return hand.cards[0] * kMostCards + hand.cards[1]; };
  for (int hand = 0; hand < other.size; ++hand) numbers[place(other.hands[hand])] = uint16_t(hand);
  for (Hand hand : range.hands) range.same.push_back(numbers[place(hand)]);
}

Ranking ranking_of(const Both<Range>& ranges, Both<const uint16_t*> strengths) {
  std::vector<uint32_t> keys;  // the strength, the player and the hand
  for (uint32_t player = 0; player < 2; ++player)
    for (int hand = 0; hand < ranges[player].size; ++hand)
      if (const uint32_t strength = strengths[player][hand])
        keys.push_back(strength << 16 | player << 15 | hand);
  std::sort(keys.begin(), keys.end());

  Ranking ranking;
  for (int player = 0; player < 2; ++player) ranking.hands[player].reserve(ranges[player].size);
  int holders = 0, holders_before = 0;
  for (size_t i = 0; i < keys.size(); ++i) {
    const int player = keys[i] >> 15 & 1;
    ranking.hands[player].push_back(ranges[player].hands[keys[i] & 0x7fff]);
    holders |= 1 << player;
    if (i + 1 < keys.size() && keys[i + 1] >> 16 == keys[i] >> 16) continue;
    if (holders == holders_before && holders != 3) ranking.ends.pop_back();
    ranking.ends.push_back({uint16_t(ranking.hands[0].size()), uint16_t(ranking.hands[1].size())});
    holders_before = std::exchange(holders, 0);
  }
  ranking.ends.shrink_to_fit();
  return ranking;
}

}  // namespace

Game::Game(std::vector<Node> tree, std::vector<std::vector<Board>> streets, const Both<RangeData>& players,
           int ranking_count)
    : nodes(std::move(tree)),
      boards(std::move(streets)),
      ranges{range_of(players[0]), range_of(players[1])},
      rows(boards.size()) {
  for (int player = 0; player < 2; ++player) find_same_hands(ranges[player], ranges[1 - player]);
  for (size_t number = 0; number < size_t(ranking_count); ++number)
    rankings.push_back(ranking_of(ranges, {players[0].strengths + number * ranges[0].size,
                                           players[1].strengths + number * ranges[1].size}));

  const size_t symmetries = std::min(ranges[0].leaders.size(), ranges[1].leaders.size());
  for (size_t street = 0; street < boards.size(); ++street)
    for (const Board& board : boards[street])
      require(is_below(board.card, kMostCards) && is_below(board.ranking, rankings.size()) &&
              is_below(board.symmetry, symmetries) &&
              fits(board.first_child, board.children,
                   street + 1 < boards.size() ? boards[street + 1].size() : 0));

  for (int number = 0; number < int(nodes.size()); ++number) {
    const Node& node = nodes[number];
    require(is_below(node.street, boards.size()) && is_below(node.player, 2) &&
            is_below(node.row, kMostRows));
    if (node.kind == kEnd) continue;
    require(node.first_child > number && fits(node.first_child, node.children, nodes.size()));
    require(node.kind == kDeal ? node.children == 1
                               : node.kind == kDecision && is_below(node.children - 1, kMostActions));
    for (int child = 0; child < node.children; ++child)
      require(nodes[node.first_child + child].street == node.street + (node.kind == kDeal));
    int& count = rows[node.street][node.player];
    if (node.kind == kDecision) count = std::max(count, node.row + node.children);
  }
}

}  // namespace troef::solver
