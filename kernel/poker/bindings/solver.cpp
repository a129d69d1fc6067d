// Hands a game and its tables to the solver's walk.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/set.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <cmath>

#include "poker/solver/walk.hpp"

namespace troef::solver {
namespace {

namespace nb = nanobind;

template <class Value, size_t kAxes>
using Array = nb::ndarray<Value, nb::ndim<kAxes>, nb::c_contig, nb::device::cpu>;
using Table = nb::ndarray<nb::ndim<3>, nb::c_contig, nb::device::cpu>;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this does not fit the game");
}

template <class Value>
Value field(nb::handle record, const char* name) {
  return nb::cast<Value>(record.attr(name), false);
}

Node node_from(nb::handle node) {
  const int kind = field<int>(node, "kind");
  require(kind >= kDecision && kind <= kEnd);
  return {Kind(kind),
          field<int>(node, "street"),
          field<int>(node, "player"),
          field<int>(node, "first_child"),
          field<int>(node, "children"),
          field<int>(node, "row"),
          nb::cast<Both<float>>(node.attr("payoffs")),
          nb::cast<float>(node.attr("stake"))};
}

Board board_from(nb::handle board) {
  return {field<int>(board, "card"),        nb::cast<float>(board.attr("odds")),
          field<int>(board, "first_child"), field<int>(board, "children"),
          field<int>(board, "ranking"),     field<int>(board, "symmetry")};
}

void make_game(Game* self, nb::iterable nodes, nb::iterable streets, Both<nb::handle> players) {
  std::vector<Node> tree;
  for (nb::handle node : nodes) tree.push_back(node_from(node));
  std::vector<std::vector<Board>> boards;
  for (nb::handle street : streets) {
    boards.emplace_back();
    for (nb::handle board : street) boards.back().push_back(board_from(board));
  }
  Both<RangeData> ranges;
  Both<Array<const uint16_t, 2>> strengths;
  for (int player = 0; player < 2; ++player) {
    strengths[player] = field<Array<const uint16_t, 2>>(players[player], "strengths");
    ranges[player] = {field<std::vector<Both<int>>>(players[player], "cards"), strengths[player].data(),
                      field<std::vector<std::vector<int>>>(players[player], "leaders")};
    require(strengths[player].shape(0) == strengths[0].shape(0) &&
            strengths[player].shape(1) == ranges[player].cards.size());
  }
  new (self) Game(std::move(tree), std::move(boards), ranges, int(strengths[0].shape(0)));
}

using TableList = std::vector<Both<Table>>;

template <class Number>
std::vector<Both<Number*>> numbers_in(const Game& game, const TableList& tables) {
  std::vector<Both<Number*>> numbers(tables.size());
  for (size_t street = 0; street < tables.size(); ++street)
    for (int player = 0; player < 2; ++player) {
      const Table& table = tables[street][player];
      require(tables.size() == game.boards.size() && table.dtype() == nb::dtype<Number>() &&
              table.shape(0) == game.boards[street].size() &&
              int(table.shape(1)) == game.rows[street][player] &&
              int(table.shape(2)) == game.ranges[player].stride);
      numbers[street][player] = static_cast<Number*>(table.data());
    }
  return numbers;
}

// What every call needs.
struct Job {
  const Game& game;
  TableList regrets, averages;
  Locks locks;
  int threads;
  nb::callable poll;

  template <class Work>
  void with_walk(Work work) const {
    require(!averages.empty() && threads >= 1);
    averages[0][0].dtype() == nb::dtype<float>() ? with_walk_on<float>(work) : with_walk_on<Short>(work);
  }

  template <class Number, class Work>
  void with_walk_on(Work work) const {
    using Clock = std::chrono::steady_clock;
    const auto now_and_then = [this, last = Clock::now()]() mutable {
      if (Clock::now() - last < std::chrono::milliseconds(50)) return;
      last = Clock::now();
      nb::gil_scoped_acquire locked;
      poll();
    };
    Tables<Number> tables{numbers_in<Number>(game, regrets), numbers_in<Number>(game, averages)};
    nb::gil_scoped_release unlocked;
    Walk<Number> walk(game, std::move(tables), locks,
                      game.boards.size() > 1 ? std::min(threads, kMostCards) : 1, now_and_then);
    work(walk);
  }

  // From the first node, once for each player and each pace.
  void learn(Both<Array<const float, 1>> weights,
             const std::vector<std::tuple<float, float, float>>& paces) const {
    require(!regrets.empty() && !game.nodes.empty() && game.nodes[0].street == 0 && !game.boards[0].empty());
    for (int player = 0; player < 2; ++player)
      require(int(weights[player].size()) == game.ranges[player].stride);
    with_walk([&](auto& walk) {
      for (const auto& [kept, weight, part] : paces)
        for (int player = 0; player < 2; ++player) {
          std::vector<float> values(game.ranges[player].stride);
          walk.run(kLearn, player, {kept, weight, Rounding(std::fmin(std::fabs(part), 1.f))}, 0,
                   {{&game.nodes[0], weights[1 - player].data(), values.data()}});
        }
    });
  }

  void add_values(int player, bool exploits, const std::vector<int>& nodes, int board,
                  Array<const float, 1> reach, Array<float, 2> values) const {
    require((player == 0 || player == 1) && int(reach.size()) == game.ranges[1 - player].stride &&
            values.shape(0) == nodes.size() && int(values.shape(1)) == game.ranges[player].stride);
    std::vector<Visit> visits;
    for (int number : nodes) {
      const Node& node = game.nodes.at(number);
      require(node.street == game.nodes[nodes[0]].street && size_t(board) < game.boards[node.street].size());
      visits.push_back({&node, reach.data(), &values(visits.size(), 0)});
    }
    with_walk([&](auto& walk) {
      walk.run(exploits ? kExploit : kFollow, player, {0, 0, Rounding()}, board, visits);
    });
  }
};

template <class From, class To>
void convert(Array<const From, 1> from, Array<To, 1> to) {
  require(from.size() == to.size() && from.size() % kWidth == 0);
  for (size_t at = 0; at < from.size(); at += kWidth)
    keep(to.data() + at, load(from.data() + at), Rounding());
}

}  // namespace
}  // namespace troef::solver

namespace troef {

void bind_solver(nanobind::module_ module) {
  namespace nb = nanobind;
  using namespace nb::literals;
  using solver::Job;
  module.attr("WIDTH") = kWidth;
  module.def("widen", solver::convert<solver::Short, float>, "shorts"_a.noconvert(), "floats"_a.noconvert());
  module.def("narrow", solver::convert<float, solver::Short>, "floats"_a.noconvert(), "shorts"_a.noconvert());
  nb::class_<solver::Game>(module, "Game").def("__init__", solver::make_game);
  nb::class_<Job>(module, "Job")
      .def(
          "__init__",
          [](Job* self, const solver::Game& game, solver::TableList regrets, solver::TableList averages,
             solver::Locks locks, int threads,
             nb::callable poll) { new (self) Job{game, regrets, averages, locks, threads, poll}; },
          "game"_a, "regrets"_a.noconvert(), "averages"_a.noconvert(), "locks"_a, "threads"_a, "poll"_a,
          nb::keep_alive<1, 2>())
      .def("learn", &Job::learn)
      .def("add_values", &Job::add_values, "player"_a, "exploits"_a, "nodes"_a, "board"_a, "reach"_a,
           "values"_a.noconvert());
}

}  // namespace troef
