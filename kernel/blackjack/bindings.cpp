// troef._kernel.blackjack. Whatever is used as an index is checked here.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "blackjack/analysis.hpp"
#include "blackjack/hands.hpp"
#include "blackjack/simulator.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace troef {
namespace {

using namespace blackjack;

constexpr int kMostCopies = 1'000'000;

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

void require_valid(const Rules& rules) {
  require(1 <= rules.max_hands && rules.max_hands <= kMostHands, "max_hands is out of range");
}

int card_of(int value) {
  require(1 <= value && value <= kCards, "a card's value is out of range");
  return value - 1;
}

int place_of(const std::vector<int>& values, Counts shoe) {
  require(values.size() >= 2, "a hand needs two cards");
  int place = kEmptyHand;
  for (const int value : values) {
    place = all_hands()[place].next[card_of(value)];
    require(place != kBust, "a hand is bust");
    require(shoe[card_of(value)]-- > 0, "a hand is not in the shoe");
  }
  return place;
}

auto checked_analyze(const Rules& rules, const Counts& shoe, int up,
                     const std::vector<std::vector<int>>& hands) {
  require_valid(rules);
  for (const int copies : shoe) require(0 <= copies && copies <= kMostCopies, "a count is out of range");
  std::vector<int> places;
  for (const auto& hand : hands) places.push_back(place_of(hand, shoe));
  return analyze({shoe, card_of(up), rules}, places);
}

Tally checked_simulate(const Rules& rules, const decltype(Game::hard)& hard, const decltype(Game::soft)& soft,
                       const decltype(Game::pairs)& pairs, int decks, int cut, int64_t rounds,
                       uint64_t seed) {
  require_valid(rules);
  require(1 <= decks && decks <= kMostDecks, "decks is out of range");
  require(1 <= cut && cut <= 52 * decks, "the cut card is outside the shoe");
  return simulate({rules, hard, soft, pairs}, decks, cut, rounds, seed);
}

}  // namespace

void bind_blackjack(nb::module_ module) {
  nb::class_<Rules>(module, "Rules")
      .def(nb::init<bool, int, int, bool, bool, int, bool, bool, bool>(), "hit_soft_17"_a, "lowest_double"_a,
           "highest_double"_a, "double_after_split"_a, "early_surrender"_a, "max_hands"_a, "resplit_aces"_a,
           "hit_split_aces"_a, "peek"_a);
  module.def("analyze", &checked_analyze, nb::call_guard<nb::gil_scoped_release>());
  module.def("simulate", &checked_simulate, nb::call_guard<nb::gil_scoped_release>());
  module.attr("EVEN") = kEven;
  module.attr("BLACKJACK_WINS") = kBlackjackWins;
  module.attr("HIGHEST_COUNT") = kHighestCount;
}

}  // namespace troef
