// Shows Python a tally's sums by name, and lets it add tallies up and send them between processes.
#include "poker/spot/tally.hpp"

#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "poker/bindings/bindings.hpp"

namespace troef::poker {
namespace {

// The players, the three breakdowns and the sums.
using Pickled = std::tuple<int, bool, bool, bool, std::vector<double>>;

std::vector<double> sums_of(Tally& tally) {
  std::vector<double> sums;
  tally.for_each_sum([&](double sum) { sums.push_back(sum); });
  return sums;
}

void add_sums(Tally& tally, const std::vector<double>& sums) {
  size_t next = 0;
  tally.for_each_sum([&](double& sum) { sum += sums.at(next++); });
}

Pickled pickle(Tally& tally) {
  const Tally::Player& first = tally.players.at(0);
  return {int(tally.players.size()), !first.next_card.empty(), !first.combination.empty(),
          !first.category.empty(), sums_of(tally)};
}

void unpickle(Tally* self, const Pickled& state) {
  const auto& [players, next_card, combination, category, sums] = state;
  Tally tally(std::clamp(players, 1, kMostPlayers), {next_card, combination, category});
  add_sums(tally, sums);
  new (self) Tally(std::move(tally));
}

}  // namespace

void bind_tally(nb::module_& module) {
  nb::class_<Mean>(module, "Mean")
      .def_ro("w", &Mean::w)
      .def_ro("wx", &Mean::wx)
      .def_ro("ww", &Mean::ww)
      .def_ro("wwx", &Mean::wwx)
      .def_ro("wwxx", &Mean::wwxx)
      .def("__add__", [](const Mean& a, const Mean& b) {
        return Mean{a.w + b.w, a.wx + b.wx, a.ww + b.ww, a.wwx + b.wwx, a.wwxx + b.wwxx};
      });

  nb::class_<Tally::Player>(module, "PlayerTally")
      .def_ro("equity", &Tally::Player::equity)
      .def_ro("win", &Tally::Player::win)
      .def_ro("tie", &Tally::Player::tie)
      .def_ro("low", &Tally::Player::low)
      .def_ro("next_card", &Tally::Player::next_card)
      .def_ro("combination", &Tally::Player::combination)
      .def_ro("category", &Tally::Player::category);

  nb::class_<Tally>(module, "Tally")
      .def_ro("players", &Tally::players)
      .def("add", [](Tally& tally, Tally& piece) { add_sums(tally, sums_of(piece)); })
      .def("__getstate__", pickle)
      .def("__setstate__", unpickle);
}

}  // namespace troef::poker
