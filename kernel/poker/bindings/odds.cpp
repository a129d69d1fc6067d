// Hands a spot to the exact counter or to the sampler.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>

#include "poker/bindings/bindings.hpp"
#include "poker/exact/counter.hpp"
#include "poker/sampled/sampler.hpp"

namespace troef::poker {
namespace {

// A dict from masks to weights. Masks with too few cards stand for those and unknown ones.
Seat seat_from(const Game& game, nb::handle weights) {
  Seat seat;
  seat.holdings.reserve(nb::len(weights));
  for (const auto& [mask, weight] : nb::cast<nb::dict>(weights))
    seat.holdings.push_back({cards_from(nb::cast<uint64_t>(mask)), nb::cast<double>(weight)});
  // Equal ranges give equal samples, in whatever order they were written.
  std::sort(seat.holdings.begin(), seat.holdings.end(), [](auto& a, auto& b) { return a.cards < b.cards; });
  if (!seat.holdings.empty()) seat.unknown = game.hole_cards - count_bits(seat.holdings[0].cards);
  return seat;
}

const Spot& dealable(const Spot& spot) {
  if (can_be_dealt(spot) != true) throw std::invalid_argument("the spot cannot be dealt");
  return spot;
}

Details details_for(const Spot& spot, bool next_card, bool combination, bool category) {
  if ((next_card && (spot.to_come < 1 || spot.to_come > 2)) ||
      (combination && spot.evaluator.game.hole_cards != 2))
    throw std::invalid_argument("the spot has no such breakdown");
  return {next_card, combination, category};
}

void append(nb::list& sums, const Mean& mean) {
  for (double sum : {mean.w, mean.wx, mean.ww, mean.wwx, mean.wwxx}) sums.append(sum);
}

// One flat list, which Python can add to another and send between processes.
nb::list sums_of(const Tally& tally) {
  nb::list sums;
  for (const Tally::Player& player : tally.players) {
    append(sums, player.equity);
    for (double sum : {player.win, player.tie, player.low}) sums.append(sum);
  }
  for (const auto* means : {&tally.next_card, &tally.combination, &tally.category})
    for (const Mean& mean : *means) append(sums, mean);
  return sums;
}

template <class Work>
nb::list without_gil(Work work) {
  return sums_of([&] {
    nb::gil_scoped_release unlocked;
    return work();
  }());
}

}  // namespace

void bind_odds(nb::module_& module) {
  const auto unlocked = nb::call_guard<nb::gil_scoped_release>();

  nb::class_<Spot>(module, "Spot")
      .def(
          "__init__",
          [](Spot* self, const Evaluator& evaluator, nb::tuple players, uint64_t board, uint64_t dead) {
            std::vector<Seat> seats;
            for (nb::handle weights : players) seats.push_back(seat_from(evaluator.game, weights));
            new (self) Spot(evaluator, std::move(seats), cards_from(board), cards_from(dead));
          },
          nb::keep_alive<1, 2>())
      .def("can_be_dealt", can_be_dealt, unlocked);

  nb::class_<Counter>(module, "Counter")
      .def(
          "__init__", [](Counter* self, const Spot& spot) { new (self) Counter(dealable(spot)); },
          nb::keep_alive<1, 2>())
      .def("work",
           [](const Counter& counter) {
             const Work work = counter.work();
             return std::tuple(work.patterns, work.deals, work.terms, work.classes, work.corrections);
           })
      .def("count", [](const Counter& counter, uint64_t piece, uint64_t pieces, bool next_card,
                       bool combination, bool category) {
        const Details details = details_for(counter.spot, next_card, combination, category);
        return without_gil([&] { return counter.count(piece, pieces, details); });
      });

  nb::class_<Sampler>(module, "Sampler")
      .def(
          "__init__", [](Sampler* self, const Spot& spot) { new (self) Sampler(dealable(spot)); },
          nb::keep_alive<1, 2>())
      .def_prop_ro("deal_cost", [](const Sampler& sampler) { return sampler.dealer.cost(); })
      .def_prop_ro("most_boards", &Sampler::most_boards)
      .def("sample", [](const Sampler& sampler, int64_t deals, int boards, uint64_t seed, bool next_card,
                        bool combination, bool category) {
        if (boards < 1 || boards > sampler.most_boards()) throw std::invalid_argument("too many boards");
        const Details details = details_for(sampler.spot, next_card, combination, category);
        return without_gil([&] { return sampler.sample(deals, boards, seed, details); });
      });
}

}  // namespace troef::poker
