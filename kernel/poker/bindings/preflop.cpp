// Hands Python the matchups of hand classes, and the walk over a preflop tree.
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "poker/bindings/bindings.hpp"
#include "poker/preflop/cfr.hpp"
#include "poker/preflop/matchups.hpp"
#include "poker/preflop/three_way.hpp"

namespace troef::preflop {
namespace {

namespace nb = nanobind;

constexpr int kMostActions = 64;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this does not fit the preflop game");
}

const poker::Evaluator& holdem(const poker::Evaluator& evaluator) {
  require(!evaluator.game.plays_two && evaluator.game.lowest_rank == 0);
  return evaluator;
}

template <class Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;

// A record's array, as `count` items. The record keeps it alive.
template <class Item, class Number = float>
Item* items(nb::handle record, const char* name, size_t count) {
  const auto array = nb::cast<Array<Number>>(record.attr(name), false);
  require(array.nbytes() == count * sizeof(Item));
  return reinterpret_cast<Item*>(array.data());
}

template <class Item, class Number = float>
std::vector<Item> copied(nb::handle record, const char* name) {
  const auto array = nb::cast<Array<const Number>>(record.attr(name), false);
  require(array.nbytes() % sizeof(Item) == 0);
  std::vector<Item> copy(array.nbytes() / sizeof(Item));
  if (!copy.empty()) std::memcpy(static_cast<void*>(copy.data()), array.data(), array.nbytes());
  return copy;
}

template <class Item>
Item only(nb::handle record, const char* name) {
  const std::vector<Item> copy = copied<Item>(record, name);
  require(copy.size() == 1);
  return copy[0];
}

size_t three_ways(const std::vector<Ending>& endings) {
  return std::count_if(endings.begin(), endings.end(), [](const Ending& end) { return end.three_way >= 0; });
}

void check_endings(const std::vector<Ending>& endings, const Prices& prices) {
  int next_three_way = 0;
  for (const Ending& ending : endings) {
    require(ending.live >= 1 && ending.live <= kMostLive &&
            ending.flop_table < int(prices.flop_tables.size()));
    for (int one = 0; one < ending.live; ++one)
      require(ending.seats[one] >= 0 && ending.seats[one] < prices.seats);
    require(ending.first_payoff >= 0 &&
            size_t(ending.first_payoff) + ending.outcomes() <= prices.payoffs.size());
    require(ending.three_way == (ending.live == 3 && ending.flop_table < 0 ? next_three_way++ : -1));
  }
}

// Each node but the root is the child of one that comes before it.
void check_nodes(const std::vector<Node>& nodes, int endings, int seats) {
  constexpr int kDeepest = 1000;
  require(!nodes.empty());
  std::vector<int> depths(nodes.size());
  depths[0] = 1;
  for (int number = 0; number < int(nodes.size()); ++number) {
    const Node& node = nodes[number];
    require(depths[number] > 0 && depths[number] < kDeepest && node.player < seats && node.first >= 0);
    if (node.player < 0)
      require(node.children == 0 && node.first < endings);
    else
      require(node.children > 0 && node.children <= kMostActions &&
              node.first <= int(nodes.size()) - node.children);
    for (int child = node.first; child < node.first + node.children; ++child) {
      require(depths[child] == 0);
      depths[child] = depths[number] + 1;
    }
  }
}

void make_walk(Walk* self, nb::handle game, nb::handle model) {
  Prices prices = {nb::cast<int>(game.attr("seats")),
                   copied<Prices::MatrixRow>(model, "equities"),
                   copied<Prices::MatrixRow>(model, "ties"),
                   only<Row>(model, "correlations"),
                   only<std::array<Row, kTraits>>(model, "traits"),
                   only<Context>(model, "lowest"),
                   only<Context>(model, "highest"),
                   copied<FlopTable>(model, "flop_tables"),
                   copied<Payoff>(game, "payoffs")};
  require(prices.seats >= 2 && prices.seats <= kMostSeats);
  require(prices.equities.size() == kHandClasses && prices.ties.size() == kHandClasses);
  for (int term = 0; term < kContexts; ++term) require(prices.lowest[term] <= prices.highest[term]);
  std::vector<Node> nodes = copied<Node, int>(game, "nodes");
  std::vector<Ending> endings = copied<Ending, int>(game, "endings");
  check_endings(endings, prices);
  check_nodes(nodes, int(endings.size()), prices.seats);
  new (self) Walk(std::move(nodes), std::move(endings), std::move(prices));
}

Pass pass_of(const Walk& walk, Pass::Kind kind, nb::handle tables, const char* strategy) {
  const size_t nodes = walk.nodes.size(), slots = three_ways(walk.endings);
  Pass pass{};
  pass.kind = kind;
  pass.strategy = items<Row>(tables, strategy, nodes);
  pass.trembles = items<Row>(tables, "trembles", nodes);
  pass.corrections = items<LiveRows>(tables, "corrections", slots);
  pass.mean_corrections = items<Payoff>(tables, "mean_corrections", slots);
  pass.is_fixed = items<uint8_t, uint8_t>(tables, "is_fixed", nodes);
  return pass;
}

// For each seat: its value by hand class, and its mean.
using Result = std::pair<std::array<Row, kMostSeats>, std::array<double, kMostSeats>>;

Result run(Walk& walk, const Pass& pass, int threads) {
  require(threads >= 1);
  nb::gil_scoped_release unlocked;
  ThreadPool crew(threads);
  const Values& values = walk.run(pass, crew, threads);
  return {values.by_hand, values.mean};
}

void learn(Walk& walk, nb::handle tables, nb::handle step, int threads) {
  const size_t nodes = walk.nodes.size();
  Pass pass = pass_of(walk, Pass::kLearn, tables, "strategy");
  pass.regrets = items<Row>(tables, "regrets", nodes), pass.sums = items<Row>(tables, "sums", nodes);
  pass.temperatures = items<float>(tables, "temperatures", nodes);
  pass.regret_discount = nb::cast<float>(step.attr("regret_discount"));
  pass.sum_discount = nb::cast<float>(step.attr("sum_discount"));
  pass.forgetting = nb::cast<float>(step.attr("forgetting"));
  pass.tremble_step = nb::cast<float>(step.attr("tremble_step"));
  pass.least_frequency = nb::cast<float>(step.attr("least_frequency"));
  run(walk, pass, threads);
}

Result evaluate(Walk& walk, nb::handle tables, int threads) {
  const size_t nodes = walk.nodes.size(), slots = three_ways(walk.endings);
  Pass pass = pass_of(walk, Pass::kEvaluate, tables, "average");
  pass.action_values = items<Row>(tables, "action_values", nodes);
  pass.three_way_chances = items<double, double>(tables, "three_way_chances", slots);
  pass.three_way_ranges = items<LiveRows>(tables, "three_way_ranges", slots);
  pass.three_way_estimates = items<LiveRows>(tables, "three_way_estimates", slots);
  pass.three_way_means = items<Payoff>(tables, "three_way_means", slots);
  return run(walk, pass, threads);
}

}  // namespace
}  // namespace troef::preflop

namespace troef {

void bind_preflop(nanobind::module_ module) {
  using namespace poker;
  using preflop::holdem, preflop::Pass, preflop::Walk;

  nb::class_<Matchups>(module, "Matchups")
      .def_ro("deals", &Matchups::deals)
      .def_ro("wins", &Matchups::wins)
      .def_ro("ties", &Matchups::ties);
  module.def(
      "count_matchups", [](const Evaluator& evaluator) { return count_matchups(holdem(evaluator)); },
      nb::call_guard<nb::gil_scoped_release>());
  module.def("sample_orders", [](const Evaluator& evaluator, const ClassWeights& first,
                                 const ClassWeights& second, int deals, uint64_t seed) {
    return doubles_from([&] { return sample_orders(holdem(evaluator), first, second, deals, seed); });
  });

  nb::class_<Walk>(module, "Walk")
      .def("__init__", preflop::make_walk)
      .def("learn", preflop::learn)
      .def("evaluate", preflop::evaluate)
      .def("best_response", [](Walk& walk, nb::handle tables, int threads) {
        return preflop::run(walk, preflop::pass_of(walk, Pass::kBestResponse, tables, "average"), threads);
      });
}

}  // namespace troef
