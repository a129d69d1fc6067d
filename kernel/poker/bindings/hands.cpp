// Ranks one hand, or an array of them.
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>

#include "poker/bindings/bindings.hpp"
#include "poker/hands/evaluator.hpp"

namespace troef::poker {
namespace {

using namespace nb::literals;

// Knows the 52 Card objects by their addresses, which is far quicker than asking each for its index.
class CardObjects {
 public:
  void learn(const nb::tuple& deck, nb::handle evaluator) {
    if (evaluator_) return;
    if (deck.size() != kCards) throw std::invalid_argument("a deck has 52 cards");
    for (int tries = 0; !place_all(deck); multiplier_ = multiplier_ * 6364136223846793005 + 2)
      if (++tries == 10000) throw std::invalid_argument("the cards must differ");
    const Evaluator& standard = nb::cast<const Evaluator&>(evaluator);
    if (standard.game.plays_two) throw std::invalid_argument("the game must play any five cards");
    deck.inc_ref();
    evaluator.inc_ref();
    evaluator_ = &standard;
  }

  // 0 unless `hand` is a list or tuple of 5 to 7 different cards.
  Strength strength(PyObject* hand) const {
    if (!evaluator_ || !(PyList_CheckExact(hand) || PyTuple_CheckExact(hand))) return 0;
    const Py_ssize_t size = PySequence_Fast_GET_SIZE(hand);
    if (size < 5 || size > 7) return 0;
    PyObject** items = PySequence_Fast_ITEMS(hand);
    Sum sum;
    Cards seen = 0;
    for (Py_ssize_t i = 0; i < size; ++i) {
      const int index = indices_[slot(items[i])];
      if (objects_[index] != items[i]) return 0;
      sum += kSums[index];
      seen |= kSums[index].cards;
    }
    return seen == sum.cards ? evaluator_->best_five(sum, int(size)) : 0;
  }

 private:
  size_t slot(const PyObject* object) const {
    return reinterpret_cast<uintptr_t>(object) * multiplier_ >> 54;
  }

  bool place_all(const nb::tuple& deck) {
    for (int index = 0; index < kCards; ++index) {
      objects_[index] = deck[index].ptr();
      indices_[slot(objects_[index])] = uint8_t(index);
    }
    for (int index = 0; index < kCards; ++index)
      if (indices_[slot(objects_[index])] != index) return false;
    return true;
  }

  uint64_t multiplier_ = 0x9e3779b97f4a7c15;
  uint8_t indices_[1024] = {};
  const PyObject* objects_[kCards] = {};
  const Evaluator* evaluator_ = nullptr;
} card_objects;

// A plain C function, because nanobind's dispatch would take longer than the ranking.
PyMethodDef strength_method = {
    "strength", [](PyObject*, PyObject* hand) { return PyLong_FromLong(card_objects.strength(hand)); },
    METH_O, nullptr};

template <class Index>
using Rows = nb::ndarray<const Index, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using Output = nb::ndarray<Strength, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// A card that is repeated or outside the deck leaves the sum with too few bits.
template <class Index>
Sum sum_row(const Index* row, size_t size) {
  Sum sum;
  for (size_t i = 0; i < size; ++i) sum += kSums[std::min<uint64_t>(uint64_t(row[i]), 255)];
  return sum;
}

// Adding up a block of rows before ranking them is a quarter faster: a flush is a missed prediction, which
// then stalls less work.
template <int kSize, class Index>
size_t rank_any_five(const Evaluator& evaluator, const Index* rows, size_t count,
                     Strength* TROEF_RESTRICT out) {
  std::array<Sum, 256> hands;
  for (size_t first = 0; first < count; first += hands.size()) {
    const size_t block = std::min(hands.size(), count - first);
    for (size_t i = 0; i < block; ++i) hands[i] = sum_row(rows + kSize * (first + i), kSize);
    for (size_t i = 0; i < block; ++i) {
      if (count_bits(hands[i].cards & evaluator.deck) != kSize) return first + i;
      out[first + i] = evaluator.best_five(hands[i], kSize);
    }
  }
  return count;
}

template <class Index>
size_t rank_holes_on_boards(const Evaluator& evaluator, const Rows<Index>& holes, const Rows<Index>& boards,
                            Strength* out) {
  const size_t held = holes.shape(1), shared = boards.shape(1);
  for (size_t row = 0; row < holes.shape(0); ++row) {
    const Cards hole = sum_row(holes.data() + held * row, held).cards;
    const Cards board = sum_row(boards.data() + shared * row, shared).cards;
    if (size_t(count_bits(hole | board)) != held + shared || !evaluator.accepts(hole, board)) return row;
    out[row] = evaluator.high(hole, board);
  }
  return holes.shape(0);
}

// Returns how many rows it ranked: it stops at a bad one.
template <class Index>
size_t rank_rows(const Evaluator& evaluator, Rows<Index> holes, Rows<Index> boards, Output out) {
  const size_t count = out.shape(0), size = holes.shape(1);
  if (holes.shape(0) != count || boards.shape(0) != count) throw std::invalid_argument("the lengths differ");
  nb::gil_scoped_release unlocked;
  return vectorized([&] {
    if (!evaluator.game.plays_two && boards.shape(1) == 0) {
      if (size == 7) return rank_any_five<7>(evaluator, holes.data(), count, out.data());
      if (size == 6) return rank_any_five<6>(evaluator, holes.data(), count, out.data());
      if (size == 5) return rank_any_five<5>(evaluator, holes.data(), count, out.data());
    }
    return rank_holes_on_boards(evaluator, holes, boards, out.data());
  });
}

std::pair<Strength, Strength> rank_hand(const Evaluator& evaluator, uint64_t hole_mask, uint64_t board_mask) {
  const Cards hole = cards_from(hole_mask), board = cards_from(board_mask);
  if (!evaluator.accepts(hole, board)) throw std::invalid_argument("these cards make no hand in this game");
  return {evaluator.high(hole, board), evaluator.low(hole, board)};
}

}  // namespace

void bind_hands(nb::module_& module) {
  nb::class_<Evaluator>(module, "Evaluator")
      .def("__init__",
           [](Evaluator* self, int hole_cards, bool plays_two, bool has_low, int lowest_rank,
              std::array<int, kCategories> places) {
             new (self) Evaluator({hole_cards, plays_two, has_low, lowest_rank, places});
           })
      .def("rank", rank_hand)
      .def("rank_rows", rank_rows<uint8_t>, "holes"_a.noconvert(), "boards"_a.noconvert(),
           "out"_a.noconvert())
      .def("rank_rows", rank_rows<int64_t>, "holes"_a.noconvert(), "boards"_a.noconvert(),
           "out"_a.noconvert());
  module.def("learn_cards",
             [](nb::tuple deck, nb::handle evaluator) { card_objects.learn(deck, evaluator); });
  module.attr("strength") = nb::steal(PyCFunction_New(&strength_method, nullptr));
}

}  // namespace troef::poker
