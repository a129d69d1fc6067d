// Hands Python a batch of tables, which writes into arrays that Python makes.
#include <nanobind/ndarray.h>
#include <nanobind/stl/vector.h>

#include "poker/bindings/bindings.hpp"
#include "poker/table/batch.hpp"

namespace troef {
namespace {

using namespace poker;

template <class Value, int kAxes>
using Array = nb::ndarray<Value, nb::ndim<kAxes>, nb::c_contig, nb::device::cpu>;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("this does not fit a batch of hold'em tables");
}

// Threads may step batches side by side, and take turns at one.
struct SharedBatch : Batch {
  using Batch::Batch;

  template <class Work>
  auto locked(Work work) {
    nb::gil_scoped_release unlocked;
    const std::lock_guard<std::mutex> guard(turn);
    return work();
  }

  template <class Value, int kAxes>
  Value* rows_of(const Array<Value, kAxes>& array, int width = 1) const {
    require(array.shape(0) == size() && array.size() == size() * width);
    return array.data();
  }

  Prompts prompts(const Array<float, 2>& observations, const Array<bool, 2>& masks,
                  const Array<int64_t, 1>& actors) const {
    return {rows_of<float, 2>(observations, features()), rows_of<bool, 2>(masks, actions()),
            rows_of<int64_t, 1>(actors)};
  }

  std::mutex turn;
};

}  // namespace

void bind_table(nb::module_ module) {
  nb::class_<Table>(module, "Table")
      .def_prop_ro("deck",
                   [](const Table& table) { return std::vector(table.deck.begin(), table.deck.end()); })
      .def_ro("actions", &Table::actions);

  const auto exact = nb::arg().noconvert();
  nb::class_<SharedBatch>(module, "Batch")
      .def(
          "__init__",
          [](SharedBatch* batch, const Evaluator& evaluator, size_t tables, const std::vector<Chips>& stacks,
             const std::vector<int>& sizes, uint64_t seed) {
            require(!evaluator.game.plays_two && evaluator.game.lowest_rank == 0);
            require(stacks.size() >= 2 && stacks.size() <= kMostPlayers && sizes.size() <= kMostSizes);
            for (Chips stack : stacks) require(stack >= kBigBlind && stack <= kDeepestStack);
            for (int size : sizes) require(size >= kLeastSize && size <= kLargestSize);
            new (batch) SharedBatch(evaluator, tables, stacks, sizes, seed);
          },
          nb::keep_alive<1, 2>())
      .def("table",
           [](SharedBatch& batch, size_t row) { return batch.locked([&] { return batch.table(row); }); })
      .def(
          "prompt",
          [](SharedBatch& batch, Array<float, 2> observations, Array<bool, 2> masks,
             Array<int64_t, 1> actors) {
            const Prompts prompts = batch.prompts(observations, masks, actors);
            batch.locked([&] { batch.prompt(prompts); });
          },
          exact, exact, exact)
      .def(
          "step",
          [](SharedBatch& batch, Array<const int64_t, 1> actions, Array<double, 2> rewards,
             Array<bool, 1> done, Array<float, 2> observations, Array<bool, 2> masks,
             Array<int64_t, 1> actors) {
            const Prompts prompts = batch.prompts(observations, masks, actors);
            return batch.locked([&] {
              return batch.step(batch.rows_of<const int64_t, 1>(actions),
                                batch.rows_of<double, 2>(rewards, batch.players()),
                                batch.rows_of<bool, 1>(done), prompts);
            });
          },
          exact, exact, exact, exact, exact, exact);
}

}  // namespace troef
