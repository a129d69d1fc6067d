// Goes through the deals of one pattern, which is one group of holdings a player.
//
// Whether a suit makes flushes depends only on who holds which ranks of that suit. Deals that agree on
// this share a Term, also across suits that the board and the dead cards treat alike.
#pragma once

#include "poker/groups.hpp"

namespace troef::poker {

struct Term {
  double weight;  // of the deals that have it, once for each suit in which they do
  Ranks board, gone;
  std::array<uint16_t, kMostPlayers> held;
};

struct Pattern {
  std::array<const Group*, kMostPlayers> groups;
  std::array<const Member*, kMostPlayers> members;
};

// Part of a pattern's deals: every `count`-th, starting from `index`.
struct Slice {
  uint64_t index = 0, count = 1;
};

class Terms {
 public:
  struct Deal {
    std::array<Cards, kMostPlayers> holes;
    std::array<int, kSuits> terms;  // for each of `suits`
    Cards used;
    double weight;
  };

  explicit Terms(const Spot& spot) : spot_(spot) {
    for (int suit = 0; suit < kSuits; ++suit) {
      if (count_bits(in_suit(spot.board, suit)) + spot.to_come < 3) continue;
      int twin = 0;
      while (in_suit(spot.board, twin) != in_suit(spot.board, suit) ||
             in_suit(spot.dead, twin) != in_suit(spot.dead, suit))
        ++twin;
      kinds += twin == suit;
      twins_[suit_count] = twin;
      suits[suit_count++] = suit;
    }
  }

  // Finds the pattern's terms, and returns the weight of its deals.
  double collect(const Pattern& pattern, Slice slice) {
    pattern_ = &pattern;
    slice_ = slice;
    sliced_player_ = slice.count > 1 ? 0 : -1;
    for (double deals = double(pattern.groups[0]->size);
         slice.count > 1 && deals < 16.0 * double(slice.count) && sliced_player_ + 1 < spot_.players;)
      deals *= double(pattern.groups[++sliced_player_]->size);
    for (int player = 0; player < spot_.players; ++player)
      subsets_[player] = pattern.groups[player]->subsets();
    all.clear();
    links_used_ = 0;
    add_node(kSuits * subsets_[0]);

    double total = 0;
    for_each_deal([&](const Deal& deal) {
      total += deal.weight;
      for (int i = 0; i < suit_count; ++i) all[deal.terms[i]].weight += deal.weight;
    });
    return total;
  }

  template <class Visit>
  void for_each_deal(Visit visit) {
    const int last = spot_.players - 1;
    std::array<Step, kMostPlayers> steps;
    steps[0] = {0, 0, 1, {}};
    for (int i = 0; i < suit_count; ++i) steps[0].nodes[i] = twins_[i] * subsets_[0];
    uint64_t turn = 0;
    Deal deal;
    for (int player = 0; player >= 0;) {
      Step& step = steps[player];
      if (step.next == pattern_->groups[player]->size) {
        --player;
        continue;
      }
      const Member& member = pattern_->members[player][step.next++];
      if (member.cards & step.used) continue;
      if (player == sliced_player_ && turn++ % slice_.count != slice_.index) continue;
      deal.holes[player] = member.cards;
      if (player == last) {
        for (int i = 0; i < suit_count; ++i) {
          const int link = step.nodes[i] + member.suited[suits[i]];
          if (links_[link] < 0) links_[link] = add_term(deal.holes, suits[i]);
          deal.terms[i] = links_[link];
        }
        deal.used = step.used | member.cards;
        deal.weight = step.weight * member.weight;
        visit(deal);
      } else {
        Step& deeper = steps[++player];
        deeper = {0, step.used | member.cards, step.weight * member.weight, {}};
        for (int i = 0; i < suit_count; ++i)
          deeper.nodes[i] = follow(step.nodes[i] + member.suited[suits[i]], player);
      }
    }
  }

  std::array<int, kSuits> suits{};  // those in which a flush is still possible
  int suit_count = 0;
  int kinds = 0;  // of those suits, counting alike ones once
  std::vector<Term> all;

 private:
  struct Step {
    size_t next;
    Cards used;
    double weight;
    std::array<int, kSuits> nodes;
  };

  int add_node(int size) {
    const int node = links_used_;
    links_used_ += size;
    if (size_t(links_used_) > links_.size()) links_.resize(2 * links_used_);
    std::fill_n(&links_[node], size, -1);
    return node;
  }

  int follow(int link, int player) {
    if (links_[link] < 0) {
      const int node = add_node(subsets_[player]);
      links_[link] = node;
    }
    return links_[link];
  }

  int add_term(const std::array<Cards, kMostPlayers>& holes, int suit) {
    Term term{
        0, in_suit(spot_.board, suit), in_suit(spot_.board | spot_.dead | ~spot_.evaluator.deck, suit), {}};
    for (int player = 0; player < spot_.players; ++player)
      term.gone |= term.held[player] = uint16_t(in_suit(holes[player], suit));
    all.push_back(term);
    return int(all.size()) - 1;
  }

  const Spot& spot_;
  const Pattern* pattern_ = nullptr;
  Slice slice_;
  int sliced_player_ = -1;
  std::array<int, kSuits> twins_{};
  std::array<int, kMostPlayers> subsets_{};
  // A trie with one level a player, which branches on Member::suited. Its last level points into `all`.
  std::vector<int> links_;
  int links_used_ = 0;
};

}  // namespace troef::poker
