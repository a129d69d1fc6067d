// Goes through the deals of one pattern, which is one group of holdings a player.
//
// Whether a suit makes flushes depends only on who holds which ranks of that suit. Deals that agree on
// this share a Term, also across suits that the board and the dead cards treat alike.
#pragma once

#include <utility>

#include "poker/exact/rank_groups.hpp"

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
    Holes holes;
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
    start(pattern, slice);
    const Ranks last_ranks = ranks_of(pattern.groups[last_]->example);
    const int subsets = subsets_[last_];
    double total = 0, open = 0;
    Cards blocked = ~Cards{0};
    for_each_opening([&](const Step& step, const Holes&) {
      // Openings in a row mostly block the same cards of the last seat, or none.
      if (const Cards in_the_way = step.used & kEverySuit * last_ranks; in_the_way != blocked)
        open = weigh_last_seat(blocked = in_the_way);
      total += step.weight * open;
      for (int i = 0; i < suit_count; ++i) {
        double* TROEF_RESTRICT weights = &weights_[step.nodes[i]];
        const double* last = &last_weights_[i * subsets];
        for (int subset = 0; subset < subsets; subset += kFewestSubsets)
          for (int lane = subset; lane < subset + kFewestSubsets; ++lane)
            weights[lane] += step.weight * last[lane];
      }
    });
    make_terms(last_ranks);
    return total;
  }

  // Call `collect` first.
  template <class Visit>
  void for_each_deal(Visit visit) {
    for_each_opening([&](const Step& step, const Holes& holes) {
      Deal deal{holes, {}, 0, 0};
      for (size_t next = 0; next < pattern_->groups[last_]->size; ++next) {
        const Member& member = pattern_->members[last_][next];
        if (member.cards & step.used) continue;
        deal.holes[last_] = member.cards;
        for (int i = 0; i < suit_count; ++i)
          deal.terms[i] = numbers_[step.nodes[i] + member.suited[suits[i]]];
        deal.used = step.used | member.cards;
        deal.weight = step.weight * member.weight;
        visit(deal);
      }
    });
  }

  std::array<int, kSuits> suits{};  // those in which a flush is still possible
  int suit_count = 0;
  int kinds = 0;  // of those suits, counting alike ones once
  std::vector<Term> all;

 private:
  static constexpr int kFewestSubsets = 4;  // A pair has two, but whole vectors are quicker.

  struct Step {
    size_t next;
    Cards used;
    double weight;
    std::array<int, kSuits> nodes;
  };

  void start(const Pattern& pattern, Slice slice) {
    pattern_ = &pattern;
    slice_ = slice;
    sliced_player_ = slice.count > 1 ? 0 : -1;
    for (double deals = double(pattern.groups[0]->size);
         slice.count > 1 && deals < 16.0 * double(slice.count) && sliced_player_ + 1 < last_;)
      deals *= double(pattern.groups[++sliced_player_]->size);
    for (int player = 0; player <= last_; ++player)
      subsets_[player] = std::max(pattern.groups[player]->subsets(), kFewestSubsets);
    links_used_ = 0;
    leaves_.clear();
    add_node(kSuits * subsets_[0]);
  }

  // An opening is a deal to all seats but the last. Its nodes are leaves of the trie.
  template <class Visit>
  void for_each_opening(Visit visit) {
    std::array<Step, kMostPlayers> steps;
    steps[0] = {0, 0, 1, {}};
    for (int i = 0; i < suit_count; ++i) steps[0].nodes[i] = twins_[i] * subsets_[0];
    uint64_t turn = 0;
    Holes holes{};
    for (int player = 0; player >= 0;) {
      Step& step = steps[player];
      if (step.next == pattern_->groups[player]->size) {
        --player;
        continue;
      }
      const Member& member = pattern_->members[player][step.next++];
      if (member.cards & step.used) continue;
      if (player == sliced_player_ && turn++ % slice_.count != slice_.index) continue;
      holes[player] = member.cards;
      Step& deeper = steps[player + 1];
      deeper = {0, step.used | member.cards, step.weight * member.weight, {}};
      for (int i = 0; i < suit_count; ++i) {
        const int link = step.nodes[i] + member.suited[suits[i]];
        if (links_[link] < 0) {
          const int node = player + 1 < last_ ? add_node(subsets_[player + 1]) : add_leaf(holes, suits[i]);
          links_[link] = node;
        }
        deeper.nodes[i] = links_[link];
      }
      if (player + 1 < last_)
        ++player;
      else
        visit(deeper, holes);
    }
  }

  // Fills last_weights_ with the last seat's members that are not blocked, and returns their weight.
  double weigh_last_seat(Cards blocked) {
    const int subsets = subsets_[last_];
    std::fill_n(last_weights_.begin(), suit_count * subsets, 0.0);
    double open = 0;
    for (size_t next = 0; next < pattern_->groups[last_]->size; ++next) {
      const Member& member = pattern_->members[last_][next];
      const double weight = member.weight * !(member.cards & blocked);
      open += weight;
      for (int i = 0; i < suit_count; ++i) last_weights_[i * subsets + member.suited[suits[i]]] += weight;
    }
    return open;
  }

  int add_node(int size) {
    const int node = links_used_;
    links_used_ += size;
    if (size_t(links_used_) > links_.size()) links_.resize(2 * links_used_);
    std::fill_n(&links_[node], size, -1);
    return node;
  }

  int add_leaf(const Holes& holes, int suit) {
    const size_t leaf = leaves_.size() * subsets_[last_];
    if (leaf + subsets_[last_] > weights_.size()) weights_.resize(2 * (leaf + subsets_[last_]));
    Term& term = leaves_.emplace_back();
    term.board = in_suit(spot_.board, suit);
    term.gone = in_suit(spot_.board | spot_.dead | ~spot_.evaluator.deck, suit);
    for (int player = 0; player < last_; ++player)
      term.gone |= term.held[player] = uint16_t(in_suit(holes[player], suit));
    return int(leaf);
  }

  // Also leaves weights_ all zero for the next pattern.
  void make_terms(Ranks last_ranks) {
    all.clear();
    numbers_.resize(weights_.size());
    int place = 0;
    for (const Term& leaf : leaves_) {
      Ranks held = 0;
      for (int subset = 0; subset < subsets_[last_]; ++subset, ++place) {
        if (weights_[place] > 0) {
          numbers_[place] = int(all.size());
          Term& term = all.emplace_back(leaf);
          term.weight = std::exchange(weights_[place], 0);
          term.gone |= term.held[last_] = uint16_t(held);
        }
        held = (held - last_ranks) & last_ranks;  // the next subset
      }
    }
  }

  const Spot& spot_;
  const int last_ = spot_.players - 1;
  const Pattern* pattern_ = nullptr;
  Slice slice_;
  int sliced_player_ = -1;
  std::array<int, kSuits> twins_{};
  std::array<int, kMostPlayers> subsets_{};
  // A trie that branches on each seat's Member::suited. At the last seat its nodes are leaves.
  std::vector<int> links_;
  int links_used_ = 0;
  std::vector<Term> leaves_;                                   // without the last seat
  std::vector<double> weights_;                                // [leaf][the last seat's subset]
  std::vector<int> numbers_;                                   // likewise: the place in `all`
  std::array<double, kSuits << kMostHoleCards> last_weights_;  // [place in suits][subset]
};

}  // namespace troef::poker
