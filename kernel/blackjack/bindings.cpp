// troef._kernel.blackjack. Whatever is used as an index is checked here.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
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
  require(rules.charlie == 0 || rules.charlie >= 3, "charlie is out of range");
}

int card_of(int value) {
  require(1 <= value && value <= kCards, "a card's value is out of range");
  return value - 1;
}

int place_of(const std::vector<int>& values, Amounts shoe) {
  require(values.size() >= 2, "a hand needs two cards");
  int place = kEmptyHand;
  for (const int value : values) {
    place = all_hands()[place].next[card_of(value)];
    require(place != kBust, "a hand is bust");
    require(shoe[card_of(value)]-- > 0, "a hand is not in the shoe");
  }
  return place;
}

auto checked_analyze(const Rules& rules, const Amounts& shoe, int up,
                     const std::vector<std::vector<int>>& hands) {
  require_valid(rules);
  for (const double copies : shoe) require(0 <= copies && copies <= kMostCopies, "a count is out of range");
  std::vector<int> places;
  for (const auto& hand : hands) places.push_back(place_of(hand, shoe));
  return analyze({shoe, card_of(up), rules}, places);
}

using GivenChoice = std::pair<std::vector<int>, std::vector<uint8_t>>;

// `is_allowed` keeps out the answers that would take a round past the ends of its arrays.
template <class Test>
Choice checked_choice(const GivenChoice& given, Test is_allowed) {
  const auto& [indices, answers] = given;
  require(answers.size() == indices.size() + 1, "a choice needs one answer more than indices");
  require(std::all_of(answers.begin(), answers.end(), is_allowed), "an answer is out of range");
  for (const int index : indices)
    require(-kHighestIndex <= index && index <= kHighestIndex, "an index is out of range");
  return {indices, answers};
}

template <size_t kRows>
using GivenRows = std::array<std::array<GivenChoice, kCards>, kRows>;

template <size_t kRows>
void read_rows(const GivenRows<kRows>& given, std::array<Row, kRows>& rows, bool may_split) {
  const auto is_allowed = [=](uint8_t answer) {
    return answer <= kSurrenders && (may_split || answer != kSplits);
  };
  for (size_t row = 0; row < kRows; ++row) {
    for (int up = 0; up < kCards; ++up) rows[row][up] = checked_choice(given[row][up], is_allowed);
  }
}

void make_strategy(Strategy* place, const std::vector<GivenRows<21>>& hard,
                   const std::vector<GivenRows<21>>& soft, const std::vector<GivenRows<kCards>>& pairs,
                   const GivenChoice& insurance) {
  require(hard.size() >= 3 && soft.size() == hard.size() && pairs.size() == hard.size(), "pages are missing");
  Strategy strategy{std::vector<Page>(hard.size()),
                    checked_choice(insurance, [](uint8_t answer) { return answer <= 1; })};
  for (size_t page = 0; page < hard.size(); ++page) {
    read_rows(hard[page], strategy.pages[page].hard, false);
    read_rows(soft[page], strategy.pages[page].soft, false);
    read_rows(pairs[page], strategy.pages[page].pairs, true);
  }
  new (place) Strategy(std::move(strategy));
}

Tally checked_simulate(const Rules& rules, int decks, int cut, const decltype(Count::tags)& tags,
                       int64_t start, const std::vector<int>& estimates, const Strategy& counter, int others,
                       const Strategy& basic, int64_t enter, int64_t leave, int64_t rounds, uint64_t seed) {
  require_valid(rules);
  require(1 <= decks && decks <= kMostDecks, "decks is out of range");
  require(1 <= cut && cut <= kDeck * decks, "the cut card is outside the shoe");
  require(0 <= others && others <= kMostOthers, "others is out of range");
  const int64_t highest = kHighestTag * kPartsOfPoint, furthest = highest * kDeck * decks;
  for (const int64_t tag : tags) require(-highest <= tag && tag <= highest, "a tag is out of range");
  require(-furthest <= start && start <= furthest, "the start is out of range");
  // A new shoe in the middle of a round leaves the hole card unseen beside all of its own.
  require(estimates.size() == size_t(kDeck * decks + 2), "each number of unseen cards needs an estimate");
  for (const int cards : estimates)
    require(1 <= cards && cards <= 2 * kDeck * decks, "an estimate is out of range");
  require(-kHighestIndex <= leave && leave <= enter && enter <= kHighestIndex,
          "enter or leave is out of range");
  return simulate({rules, decks, cut, {tags, start, estimates}, counter, others, basic, enter, leave}, rounds,
                  seed);
}

}  // namespace

void bind_blackjack(nb::module_ module) {
  nb::class_<Rules>(module, "Rules")
      .def(nb::init<bool, int, int, bool, bool, int, bool, bool, bool, bool, int>(), "hit_soft_17"_a,
           "lowest_double"_a, "highest_double"_a, "double_after_split"_a, "early_surrender"_a, "max_hands"_a,
           "resplit_aces"_a, "hit_split_aces"_a, "peek"_a, "original_bets_only"_a, "charlie"_a);
  nb::class_<Strategy>(module, "Strategy")
      .def("__init__", &make_strategy, "hard"_a, "soft"_a, "pairs"_a, "insurance"_a);
  module.def("analyze", &checked_analyze, nb::call_guard<nb::gil_scoped_release>());
  module.def("simulate", &checked_simulate, "rules"_a, "decks"_a, "cut"_a, "tags"_a, "start"_a, "estimates"_a,
             "counter"_a, "others"_a, "basic"_a, "enter"_a, "leave"_a, "rounds"_a, "seed"_a,
             nb::call_guard<nb::gil_scoped_release>());
  module.attr("EVEN") = kEven;
  module.attr("BLACKJACK_WINS") = kBlackjackWins;
  module.attr("INSURED_BLACKJACK_WINS") = kInsuredBlackjackWins;
  module.attr("OUTCOMES") = kOutcomes;
  module.attr("PARTS_OF_POINT") = kPartsOfPoint;
  module.attr("HIGHEST_TAG") = kHighestTag;
  module.attr("HIGHEST_INDEX") = kHighestIndex;
  module.attr("MOST_OTHERS") = kMostOthers;
}

}  // namespace troef
