// Hands the records of `solver/cfr/game.py` and their tables to the solver.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/set.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <cmath>

#include "cfr/solver.hpp"

namespace troef::cfr {
namespace {

namespace nb = nanobind;

template <class Value, size_t kAxes>
using Array = nb::ndarray<const Value, nb::ndim<kAxes>, nb::c_contig, nb::device::cpu>;
using TableArrays = std::vector<Both<nb::ndarray<nb::ndim<1>, nb::c_contig, nb::device::cpu>>>;

template <class Value>
Value field(nb::handle record, const char* name) {
  return nb::cast<Value>(record.attr(name));
}

// A pair of arrays with this many rows, and an entry for each of the players' hands or buckets.
template <class Value>
Both<Array<Value, 2>> rows_field(nb::handle record, const char* name, size_t rows,
                                 const Bucketing& bucketing) {
  const auto arrays = field<Both<Array<Value, 2>>>(record, name);
  for (int player = 0; player < 2; ++player)
    require(arrays[player].shape(0) == rows && int(arrays[player].shape(1)) == bucketing.ranges[player].size);
  return arrays;
}

template <class Value>
Both<const Value*> row_of(const Both<Array<Value, 2>>& arrays, size_t row) {
  return {&arrays[0](row, 0), &arrays[1](row, 0)};
}

Node node_from(nb::handle record) {
  const auto [kind, street, player, first_child, children, row, payoffs, gains, losses] =
      nb::cast<std::tuple<int, int, int, int, int, int, Both<float>, Both<float>, Both<float>>>(record);
  require(kind >= kDecision && kind <= kShowdown);
  return {Kind(kind), street, player, first_child, children, row, payoffs, gains, losses};
}

void add_merge(Game& game, int board, nb::handle record) {
  const int number = field<int>(record, "bucketing");
  const Bucketing &buckets = game.bucketings.at(number), &hands = game.bucketings[0];
  const auto copies = [&](const Both<Array<float, 2>>& arrays, size_t row) -> Both<const float*> {
    const auto copy = [&](const Array<float, 2>& array) {
      return game.add_row(&array(row, 0), int(array.shape(1)), padded(int(array.shape(1))));
    };
    return {copy(arrays[0]), copy(arrays[1])};
  };
  const auto odds = field<std::vector<float>>(record, "odds");
  const auto collisions = field<Array<float, 2>>(record, "collisions");
  require(!odds.empty() && collisions.shape(0) == odds.size());
  const auto strengths = rows_field<uint16_t>(record, "strengths", odds.size(), buckets);
  const auto live = rows_field<float>(record, "live", odds.size(), buckets);
  const auto identical = rows_field<float>(record, "identical", odds.size(), buckets);
  const auto by_hand = rows_field<float>(record, "scales_and_shares", 2, hands);
  Merge merge{number, copies(by_hand, 0), copies(by_hand, 1)};
  for (size_t row = 0; row < odds.size(); ++row)
    merge.boards.push_back({-1, odds[row], number, game.add_rankings(number, row_of(strengths, row)),
                            copies(live, row), copies(identical, row),
                            game.add_row(&collisions(row, 0), int(collisions.shape(1)), kMostCards)});
  game.add_merge(board, std::move(merge), field<std::vector<int>>(record, "merged_as"));
}

Game* game_from(nb::handle record) {
  std::vector<Node> nodes;
  for (nb::handle node : record.attr("nodes")) nodes.push_back(node_from(node));
  const auto streets =
      field<std::vector<std::vector<std::tuple<int, float, int, int, int>>>>(record, "boards");
  auto game = std::make_unique<Game>(std::move(nodes), int(streets.size()));
  for (nb::handle bucketing : record.attr("bucketings"))
    game->add_bucketing(field<Both<std::vector<Both<int>>>>(bucketing, "cards"),
                        field<Both<std::vector<int>>>(bucketing, "bucket_of"));
  game->orbits = field<Both<std::vector<std::vector<int>>>>(record, "orbits");

  const size_t count = field<Both<Array<uint16_t, 2>>>(record, "strengths")[0].shape(0);
  const auto strengths = rows_field<uint16_t>(record, "strengths", count, game->bucketings.at(0));
  std::vector<const Both<Ranking>*> rankings;
  for (size_t row = 0; row < count; ++row) rankings.push_back(game->add_rankings(0, row_of(strengths, row)));
  for (size_t street = 0; street < streets.size(); ++street)
    for (const auto& [card, odds, children, ranking, symmetry] : streets[street])
      game->add_board(int(street), card, odds, rankings.at(ranking), children, symmetry);

  int board = 0;
  for (nb::handle merges : record.attr("merges")) {
    for (nb::handle merge : merges) add_merge(*game, board, merge);
    ++board;
  }
  game->lay_out_tables();
  return game.release();
}

template <class One, class Other>
Tables tables_in(const Game& game, const TableArrays& arrays) {
  require(arrays.size() == game.boards.size());
  Tables tables(arrays.size());
  for (size_t street = 0; street < arrays.size(); ++street)
    for (int player = 0; player < 2; ++player) {
      const auto& array = arrays[street][player];
      require(array.size() == game.table_sizes[street][player] &&
              (array.dtype() == nb::dtype<One>() || array.dtype() == nb::dtype<Other>()));
      tables[street][player] = {array.data(), array.itemsize()};
    }
  return tables;
}

// Regrets and averages all have one kind of number.
Both<Tables> learning_tables_in(const Game& game, const TableArrays& regrets, const TableArrays& averages) {
  const auto read =
      regrets.at(0)[0].itemsize() == sizeof(float) ? tables_in<float, float> : tables_in<Short, Short>;
  return {read(game, regrets), read(game, averages)};
}

const Solver& solver() {
#ifdef TROEF_X86_DISPATCH
  if (vector_level == kAvx512) return kAvx512Solver;
  if (vector_level == kAvx2) return kAvx2Solver;
#endif
  return kPortableSolver;
}

struct PythonJob {
  const Game& game;
  std::set<std::tuple<int, int>> locks;
  int threads;
  nb::callable poll;

  template <class Work>
  void run(int street, Work work) const {
    using Clock = std::chrono::steady_clock;
    require(threads >= 1);
    const auto now_and_then = [this, last = Clock::now()]() mutable {
      if (Clock::now() - last < std::chrono::milliseconds(50)) return;
      last = Clock::now();
      nb::gil_scoped_acquire locked;
      poll();
    };
    const bool has_cards_to_come = size_t(street) + 1 < game.boards.size();
    nb::gil_scoped_release unlocked;
    work(Job{game, locks, has_cards_to_come ? std::min(threads, kMostCards) : 1, now_and_then});
  }

  void iterate(const TableArrays& regrets, const TableArrays& averages, Both<Array<float, 1>> weights,
               const std::vector<std::tuple<float, float, float>>& schedule) const {
    const Both<Tables> tables = learning_tables_in(game, regrets, averages);
    require(game.nodes[0].street == 0);
    for (int player = 0; player < 2; ++player)
      require(int(weights[player].size()) == game.range(0, player).stride);
    std::vector<Iteration> iterations;
    for (const auto& [discount, weight, rounding] : schedule)
      iterations.push_back({discount, weight, std::fmin(std::fabs(rounding), 1.f)});
    run(0, [&](const Job& job) {
      solver().iterate(job, tables[0], tables[1], {weights[0].data(), weights[1].data()}, iterations);
    });
  }

  void write_strategy(const TableArrays& regrets, const TableArrays& averages, float weight,
                      const TableArrays& strategy) const {
    const Both<Tables> tables = learning_tables_in(game, regrets, averages);
    const Tables shares = tables_in<uint8_t, uint16_t>(game, strategy);
    run(0, [&](const Job& job) { solver().write_strategy(job, tables[0], tables[1], weight, shares); });
  }

  void evaluate(const TableArrays& strategy, int player, const std::vector<int>& numbers, int board,
                Array<float, 1> reach, nb::ndarray<float, nb::ndim<2>, nb::c_contig, nb::device::cpu> values,
                bool best_response, bool merged) const {
    const Tables shares = tables_in<uint8_t, uint16_t>(game, strategy);
    require((player == 0 || player == 1) && int(reach.size()) == game.range(0, 1 - player).stride &&
            values.shape(0) == numbers.size() && int(values.shape(1)) == game.range(0, player).stride);
    const int street = game.nodes.at(numbers.at(0)).street;
    Question question{player, best_response, merged,       game.boards[street].at(board),
                      {},     reach.data(),  values.data()};
    for (int number : numbers) {
      require(game.nodes.at(number).street == street);
      question.nodes.push_back(&game.nodes[number]);
    }
    run(street, [&](const Job& job) { solver().evaluate(job, shares, question); });
  }
};

}  // namespace
}  // namespace troef::cfr

namespace troef {

void bind_solver(nanobind::module_ module) {
  namespace nb = nanobind;
  using namespace nb::literals;
  using cfr::PythonJob;
  module.attr("ROW_ALIGNMENT") = cfr::kRowAlignment;
  nb::class_<cfr::Game>(module, "Game");
  module.def("load_game", cfr::game_from, nb::rv_policy::take_ownership);
  nb::class_<PythonJob>(module, "Job")
      .def(
          "__init__",
          [](PythonJob* self, const cfr::Game& game, std::set<std::tuple<int, int>> locks, int threads,
             nb::callable poll) { new (self) PythonJob{game, std::move(locks), threads, poll}; },
          nb::keep_alive<1, 2>())
      .def("iterate", &PythonJob::iterate, "regrets"_a.noconvert(), "averages"_a.noconvert(), "weights"_a,
           "iterations"_a)
      .def("write_strategy", &PythonJob::write_strategy, "regrets"_a.noconvert(), "averages"_a.noconvert(),
           "weight"_a, "strategy"_a.noconvert())
      .def("evaluate", &PythonJob::evaluate, "strategy"_a.noconvert(), "player"_a, "nodes"_a, "board"_a,
           "reach"_a, "values"_a.noconvert(), "best_response"_a, "merged"_a);
}

}  // namespace troef
