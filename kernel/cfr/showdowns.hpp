// What each hand wins where a street's betting ends, in time that is linear in the hands.
//
// A hand meets the other player's hands that share no card with it: their total reach, less the reach that
// holds each of its two cards, plus the hand with both, which was taken off twice. Running sums from weak to
// strong give the same for the hands that it beats and loses to. All ends on a board share that order, so
// each takes a lane. With buckets, two cards of a class are the same card only by the chance in `collisions`.
#pragma once

#include "cfr/rows.hpp"

// A node, with the other player's reach there and the row to add this player's values to.
struct Visit {
  const Node* node;
  const float* reach;
  float* values;
  float* met;  // If this is given, the reach that each hand meets is added to it.
};

// For up to kLanes visits, of which those that ask for `met` come first.
inline void add_end_values(const Game& game, const Board& board, int player, const Visit* visits, int count,
                           Arena& arena, Prefetcher& shared_prefetcher) {
  const Range &mine = game.range(board.bucketing, player), &theirs = game.range(board.bucketing, 1 - player);
  const Ranking& ranking = (*board.rankings)[player];
  const int live = int(ranking.by_strength.size()), stride = mine.stride;
  const auto address = [](float* columns, uint16_t place) {
    char* const bytes = reinterpret_cast<char*>(columns);
    return reinterpret_cast<float*>(bytes + size_t{place} * (sizeof(Vector) / Ranking::kScale));
  };
  const auto at = [&](float* columns, uint16_t place) { return load(address(columns, place)); };
  Prefetcher prefetcher = shared_prefetcher;  // A copy stays in registers.

  // 1. Give each visit a lane.
  arena.clear();
  float* const spare = arena.take_zeros(stride);
  const float* reach_rows[kLanes];
  float *value_rows[kLanes], *met_rows[kLanes], rewards[kLanes], gains[kLanes], losses[kLanes];
  for (int lane = 0; lane < kLanes; ++lane) {
    const Visit& visit = visits[std::min(lane, count - 1)];
    reach_rows[lane] = visit.reach;
    value_rows[lane] = lane < count ? visit.values : spare;
    met_rows[lane] = lane < count && visit.met ? visit.met : spare;
    rewards[lane] = visit.node->reward[player];
    gains[lane] = visit.node->gains[player], losses[lane] = visit.node->losses[player];
  }
  const Vector reward = load(rewards), gain = load(gains), loss = load(losses);
  float* const reach = arena.take_columns(theirs.stride + 1);
  to_columns(reach_rows, board.live[1 - player], theirs.stride, reach);
  store(reach + theirs.stride * kLanes, all(0));  // for the hands that the other player cannot have

  // 2. Take the running sums.
  float *const sums = arena.take_columns(live + 1), *const card_sums = arena.take_columns(2 * live + 1);
  const Ranking::Step *const by_strength = ranking.by_strength.data(), *const by_card =
                                                                           ranking.by_card.data();
  Vector total = all(0), card_total = all(0);
  store(sums, total), store(card_sums, card_total);
  for (int i = 0; i < live; ++i) {
    const Ranking::Step step = by_strength[i], first = by_card[2 * i], second = by_card[2 * i + 1];
    const Vector one = at(reach, first.hand), other = at(reach, second.hand);
    total = total + at(reach, step.hand);
    store(address(sums, step.sum), total);
    store(address(card_sums, first.sum), card_total + one);
    card_total = card_total + (one + other);
    store(address(card_sums, second.sum), card_total);
    if (i % 2) prefetcher.step();
  }

  // 3. Work out the part of a hand's value that goes by each of its cards.
  const float* const collisions = board.collisions;
  const Vector half = total * all(0.5f);
  float *const met_by_card = arena.take_columns(kMostCards), *const by_its_card =
                                                                 arena.take_columns(kMostCards);
  for (int card = 0, cards = game.bucketings[board.bucketing].cards; card < cards; ++card) {
    const Vector start = at(card_sums, ranking.card_starts[card]);
    const Vector end = at(card_sums, ranking.card_starts[card + 1]);
    const Vector met = half - all(collisions[card]) * (end - start);
    store(met_by_card + card * kLanes, met);
    store(by_its_card + card * kLanes,
          reward * met + all(collisions[card]) * (gain * start + loss * end) - loss * half);
  }

  // 4. Add the rest, hand by hand.
  const Both<uint8_t>* const cards = mine.cards.data();
  const uint16_t* const same = mine.same.data();
  const float* const identical = board.identical[player];
  const Ranking::Bounds* const bounds = ranking.bounds.data();
  const auto of_cards = [&](const float* columns, int hand) {
    return load(columns + cards[hand][0] * kLanes) + load(columns + cards[hand][1] * kLanes);
  };
  const auto twin = [&](int hand) { return all(identical[hand]) * load(reach + same[hand] * kLanes); };
  const auto add_values = [&](auto are_even) TROEF_INLINED {
    const auto both = [&](float* columns, Both<uint16_t> places) TROEF_INLINED {
      const Vector before = at(columns, places[0]), after = at(columns, places[1]);
      return are_even ? before + after : gain * before + loss * after;
    };
    add_to_rows(value_rows, stride, [&](int hand) TROEF_INLINED {
      const Vector lead = both(sums, bounds[hand].all) -
                          (all(collisions[cards[hand][0]]) * both(card_sums, bounds[hand].first_card) +
                           all(collisions[cards[hand][1]]) * both(card_sums, bounds[hand].second_card));
      if (hand % 4 == 0) prefetcher.step();
      return of_cards(by_its_card, hand) + reward * twin(hand) + (are_even ? gain * lead : lead);
    });
  };
  game.has_even_stakes ? add_values(std::true_type()) : add_values(std::false_type());
  if (visits[0].met)
    add_to_rows(met_rows, stride,
                [&](int hand) TROEF_INLINED { return of_cards(met_by_card, hand) + twin(hand); });
  shared_prefetcher = prefetcher;
}
