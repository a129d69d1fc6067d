// Hands a spot to the exact counter or to the sampler.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <cmath>

#include "poker/bindings/ranges.hpp"
#include "poker/exact/counter.hpp"
#include "poker/sampled/shared_boards.hpp"
#include "poker/spot/deal_search.hpp"

namespace troef::poker {
namespace {

// Equal ranges give equal samples, in whatever order they were written.
void sort_by_cards(Holdings& holdings) {
  std::sort(holdings.begin(), holdings.end(), [](auto& a, auto& b) { return a.cards < b.cards; });
}

// A dict from weights to the sets of hands that have them.
Seat wide_seat_from(const Game& game, nb::handle sets) {
  if (!game.plays_two) throw std::invalid_argument("only Omaha has ranges this wide");
  Layers layers;
  for (const auto& [weight, bits] : nb::cast<nb::dict>(sets))
    layers.emplace_back(hand_set_from(nb::cast<nb::bytes>(bits), game.hole_cards), nb::cast<double>(weight));
  return seat_with(std::move(layers));
}

// A dict from masks to weights. Masks with too few cards stand for those and unknown ones.
Seat seat_from(const Game& game, nb::handle weights) {
  if (!nb::isinstance<nb::dict>(weights)) return wide_seat_from(game, weights.attr("packed")());
  Seat seat;
  seat.holdings.reserve(nb::len(weights));
  for (const auto& [mask, weight] : nb::cast<nb::dict>(weights))
    seat.holdings.push_back({cards_from(nb::cast<uint64_t>(mask)), nb::cast<double>(weight)});
  sort_by_cards(seat.holdings);
  if (!seat.holdings.empty()) seat.unknown = game.hole_cards - count_bits(seat.holdings[0].cards);
  return seat;
}

const Spot& dealable(const Spot& spot) {
  if (can_be_dealt(spot) != true) throw std::invalid_argument("the spot cannot be dealt");
  return spot;
}

Breakdowns breakdowns_for(const Spot& spot, bool next_card, bool combination, bool category) {
  if ((next_card && (spot.to_come < 1 || spot.to_come > 2)) ||
      (combination && spot.evaluator.game.hole_cards != 2))
    throw std::invalid_argument("the spot has no such breakdown");
  return {next_card, combination, category};
}

using Shares = std::tuple<double, double, double>;  // equity, wins and ties

// Each player has lists of masks, which may overlap. Nothing if the game's deck cannot deal them.
std::optional<std::vector<Shares>> count_plain(const Evaluator& evaluator, nb::list players, uint64_t board) {
  std::vector<Seat> seats(players.size());
  for (size_t seat = 0; seat < seats.size(); ++seat) {
    Holdings& holdings = seats[seat].holdings;
    for (nb::handle masks : nb::cast<nb::list>(players[seat]))
      for (nb::handle mask : masks) holdings.push_back({cards_from(nb::cast<uint64_t>(mask)), 1});
    sort_by_cards(holdings);
    holdings.erase(
        std::unique(holdings.begin(), holdings.end(), [](auto& a, auto& b) { return a.cards == b.cards; }),
        holdings.end());
    seats[seat].unknown = evaluator.game.hole_cards - count_bits(holdings.at(0).cards);
  }
  const Cards shared = cards_from(board);
  const int needed = int(seats.size()) * evaluator.game.hole_cards + kBoardCards;
  if (shared & ~evaluator.deck || needed > count_bits(evaluator.deck)) return {};

  const nb::gil_scoped_release unlocked;
  const Spot spot(evaluator, std::move(seats), shared, 0);
  if (can_be_dealt(spot) != true) return {};
  std::vector<Shares> shares;
  for (const Tally::Player& sums : Counter(spot).count(0, 1, {}).players)
    shares.emplace_back(sums.equity.wx / sums.equity.w, sums.win / sums.equity.w, sums.tie / sums.equity.w);
  return shares;
}

}  // namespace

void bind_odds(nb::module_& module) {
  const auto unlocked = nb::call_guard<nb::gil_scoped_release>();

  bind_ranges(module);

  nb::class_<Spot>(module, "Spot")
      .def(
          "__init__",
          [](Spot* self, const Evaluator& evaluator, nb::tuple players, uint64_t board, uint64_t dead) {
            std::vector<Seat> seats;
            for (nb::handle weights : players) seats.push_back(seat_from(evaluator.game, weights));
            new (self) Spot(evaluator, std::move(seats), cards_from(board), cards_from(dead));
          },
          nb::keep_alive<1, 2>())
      .def_prop_ro("unlisted", &Spot::unlisted)
      .def_prop_ro("least_weight", &Spot::least_weight)
      .def("can_be_dealt", can_be_dealt, unlocked);

  module.def("count_plain", count_plain);

  nb::class_<Work>(module, "Work")
      .def_ro("patterns", &Work::patterns)
      .def_ro("dealt", &Work::dealt)
      .def_ro("members", &Work::members)
      .def_ro("openings", &Work::openings)
      .def_ro("deals", &Work::deals)
      .def_ro("terms", &Work::terms)
      .def_ro("classes", &Work::classes)
      .def_ro("flush_sets", &Work::flush_sets)
      .def_ro("corrections", &Work::corrections);

  nb::class_<Counter>(module, "Counter")
      .def(
          "__init__", [](Counter* self, const Spot& spot) { new (self) Counter(dealable(spot)); },
          nb::keep_alive<1, 2>())
      .def_prop_ro("is_heads_up", [](const Counter& counter) { return counter.strength_rows.has_value(); })
      .def_prop_ro("river_work",
                   [](const Counter& counter) { return counter.river ? counter.river->work() : 0; })
      .def("work", &Counter::work)
      .def(
          "count",
          [](const Counter& counter, uint64_t piece, uint64_t pieces, bool next_card, bool combination,
             bool category) {
            return counter.count(piece, pieces,
                                 breakdowns_for(counter.spot, next_card, combination, category));
          },
          unlocked);

  nb::class_<Sampler>(module, "Sampler")
      .def(
          "__init__", [](Sampler* self, const Spot& spot) { new (self) Sampler(dealable(spot)); },
          nb::keep_alive<1, 2>())
      .def_prop_ro("deal_cost", [](const Sampler& sampler) { return sampler.dealer.cost(); })
      .def_prop_ro("weighs_deals", [](const Sampler& sampler) { return sampler.dealer.weighs_deals(); })
      .def_prop_ro("columns", &Sampler::columns)
      .def_prop_ro("most_boards", &Sampler::most_boards)
      .def(
          "sample",
          [](const Sampler& sampler, int64_t deals, int boards, uint64_t seed, bool next_card,
             bool combination, bool category) {
            if (boards < 1 || boards > sampler.most_boards()) throw std::invalid_argument("too many boards");
            if (std::isinf(sampler.dealer.cost())) throw std::invalid_argument("hardly any deal fits");
            return sampler.sample(deals, boards, seed,
                                  breakdowns_for(sampler.spot, next_card, combination, category));
          },
          unlocked);

  module.attr("MOST_CROSSED_BOARDS") = kMostCrossedBoards;
  nb::class_<SharedBoardSampler>(module, "SharedBoardSampler")
      .def(nb::init<const Sampler&>(), nb::keep_alive<1, 2>())
      .def_ro("share", &SharedBoardSampler::share)
      .def_ro("tries", &SharedBoardSampler::tries)
      .def_ro("deals", &SharedBoardSampler::deals)
      .def(
          "sample",
          [](const SharedBoardSampler& sampler, int64_t rounds, int boards, uint64_t seed) {
            if (boards < 1 || boards > kMostCrossedBoards) throw std::invalid_argument("too many boards");
            if (sampler.share == 0) throw std::invalid_argument("the deals cannot share boards");
            return sampler.sample(rounds, boards, seed);
          },
          unlocked);
}

}  // namespace troef::poker
