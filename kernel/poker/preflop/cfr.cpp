#include "poker/preflop/cfr.hpp"

#include <cmath>

namespace troef::preflop {
namespace {

constexpr int kSubtreeNodes = 256;
constexpr float kNegligible = 1e-6f, kNeverHere = 1e-5f;  // of a range's largest weight

// It keeps rows sparse, and numbers from becoming so small that they are slow.
float zero_below(float least, float value) { return value > least ? value : 0; }

// Scaled to 1 at most, so that no line is too long for a float.
Row scaled(const Row& row) {
  const float scale = 1 / larger(max_of([&](int hand) { return row[hand]; }), 1e-30f);
  return row_of([&](int hand) { return zero_below(kNegligible, row[hand] * scale); });
}

Row product(const Row& one, const Row& other) {
  return row_of([&](int hand) { return one[hand] * other[hand]; });
}

}  // namespace

Walk::Walk(std::vector<Node> all_nodes, std::vector<Ending> all_endings, Prices all_prices)
    : nodes(std::move(all_nodes)),
      endings(std::move(all_endings)),
      prices(std::move(all_prices)),
      recent_reach_(nodes.size()) {
  std::vector<int> sizes(nodes.size(), 1), depths(nodes.size());
  for (int number = int(nodes.size()) - 1; number >= 0; --number) {
    const Node& node = nodes[number];
    for (int child = node.first; child < node.first + node.children; ++child) {
      sizes[number] += sizes[child];
      depths[number] = std::max(depths[number], depths[child] + node.children);
    }
  }
  deepest_ = depths[0];
  std::vector<Stop> stops = {{0, 0, 0}};
  for (size_t next = 0; next < stops.size(); ++next) {
    const Stop stop = {stops[next].node, int(next), int(stops.size())};
    const bool is_top = sizes[stop.node] > kSubtreeNodes;
    (is_top ? top_ : subtrees_).push_back(stop);
    for (int action = 0; is_top && action < nodes[stop.node].children; ++action)
      stops.push_back({nodes[stop.node].first + action, 0, 0});
  }
  branches_.resize(stops.size());
}

const Values& Walk::run(const Pass& pass, ThreadPool& crew, int members) {
  pass_ = &pass;
  spares_.resize(members, std::vector<Branch>(deepest_));
  Beliefs& start = branches_[0].beliefs;
  start.ranges.fill(&kEveryHand), start.removal.fill(nullptr), start.reach.fill(1);
  start.folded = &kEveryHand;

  for (const Stop& stop : top_)
    branch_out(stop.node, branches_[stop.branch].beliefs, &branches_[stop.first_branch]);
  crew.run(int(subtrees_.size()), [&](int member, int number) {
    Branch& branch = branches_[subtrees_[number].branch];
    walk(subtrees_[number].node, branch.beliefs, spares_[member].data(), branch.values);
  });
  for (auto stop = top_.rbegin(); stop != top_.rend(); ++stop) {
    Branch& branch = branches_[stop->branch];
    gather(stop->node, branch.beliefs, &branches_[stop->first_branch], branch.values);
  }
  return branches_[0].values;
}

void Walk::walk(int number, const Beliefs& beliefs, Branch* spare, Values& values) {
  const Node& node = nodes[number];
  if (node.player < 0) return end(number, beliefs, values);
  branch_out(number, beliefs, spare);
  for (int action = 0; action < node.children; ++action)
    walk(node.first + action, spare[action].beliefs, spare + node.children, spare[action].values);
  gather(number, beliefs, spare, values);
}

Row Walk::others_removal(const Beliefs& beliefs, int seat) const {
  Row removal = *beliefs.folded;
  for (int other = 0; other < prices.seats; ++other)
    if (other != seat && beliefs.removal[other]) removal = product(removal, *beliefs.removal[other]);
  return removal;
}

double Walk::chance_of(const Beliefs& beliefs, int without) const {
  double chance = 1;
  for (int seat = 0; seat < prices.seats; ++seat) chance *= seat == without ? 1 : beliefs.reach[seat];
  return std::max(chance, 1e-300);
}

void Walk::branch_out(int number, const Beliefs& beliefs, Branch* branches) const {
  vectorized([&] {
    const Node& node = nodes[number];
    const Row& range = *beliefs.ranges[node.player];
    const Row held = product(product(range, kCombos), others_removal(beliefs, node.player));
    const Row dealt = product(range, *beliefs.folded);
    const float all = dot(held, kEveryHand);
    Row met{};
    for (int action = 0; action < node.children; ++action) {
      Branch& branch = branches[action];
      const Row &strategy = pass_->strategy[node.first + action],
                &trembles = pass_->trembles[node.first + action];
      branch.frequency = dot(held, strategy) / all;
      branch.chance = unblocked(product(dealt, strategy));
      for (int hand = 0; hand < kWidth; ++hand) met[hand] += branch.chance[hand];

      branch.range =
          scaled(row_of([&](int hand) { return range[hand] * (strategy[hand] + trembles[hand]); }));
      const float trembled = dot(held, trembles) / all;
      const bool is_rare = trembled > 1e-3f * branch.frequency;
      branch.removal = scaled(is_rare ? unblocked(product(branch.range, *beliefs.folded)) : branch.chance);

      Beliefs& after = branch.beliefs = beliefs;
      after.ranges[node.player] = &branch.range, after.removal[node.player] = &branch.removal;
      after.reach[node.player] *= branch.frequency + trembled;
      if (node.can_fold && action == 0) {
        branch.folded = product(*beliefs.folded, branch.removal);
        after.folded = &branch.folded, after.removal[node.player] = nullptr;
      }
    }
    for (int hand = 0; hand < kWidth; ++hand) met[hand] = 1 / met[hand];
    for (int action = 0; action < node.children; ++action)
      branches[action].chance = product(branches[action].chance, met);
  });
}

void Walk::gather(int number, const Beliefs& beliefs, const Branch* branches, Values& values) {
  vectorized([&] {
    const Node& node = nodes[number];
    const Pass& pass = *pass_;
    double total = 0;
    for (int action = 0; action < node.children; ++action) total += branches[action].frequency;
    for (int seat = 0; seat < prices.seats; ++seat) {
      Row sum{};
      double mean = 0;
      for (int action = 0; action < node.children; ++action) {
        const Branch& branch = branches[action];
        const Row& chance = seat == node.player ? pass.strategy[node.first + action] : branch.chance;
        for (int hand = 0; hand < kWidth; ++hand)
          sum[hand] += chance[hand] * branch.values.by_hand[seat][hand];
        mean += branch.frequency * branch.values.mean[seat];
      }
      values.by_hand[seat] = sum, values.mean[seat] = mean / total;
    }

    Row& played = values.by_hand[node.player];
    if (pass.kind == Pass::kLearn) {
      if (!pass.is_fixed[number])
        learn(number, beliefs, branches, played), tremble(number, beliefs, branches);
      return;
    }
    const Row best = best_values(node, branches);
    if (pass.kind == Pass::kBestResponse) {
      if (!pass.is_fixed[number]) played = best;
      return;
    }
    // A hand that never comes here changes nothing for the others, so it takes its best action.
    for (int hand = 0; hand < kHandClasses && !pass.is_fixed[number]; ++hand) {
      if ((*beliefs.ranges[node.player])[hand] > kNeverHere) continue;
      bool is_chosen = false;
      for (int action = 0; action < node.children; ++action) {
        const bool is_best = !is_chosen && branches[action].values.by_hand[node.player][hand] == best[hand];
        pass.strategy[node.first + action][hand] = is_best, is_chosen |= is_best;
      }
      played[hand] = best[hand];
    }
    for (int action = 0; action < node.children; ++action)
      pass.action_values[node.first + action] = branches[action].values.by_hand[node.player];
  });
}

// Predictive regret matching+: counting the latest regret twice damps the swings of seats that all change at
// once.
void Walk::learn(int number, const Beliefs& beliefs, const Branch* branches, const Row& played) {
  constexpr float kStray = 1e-4f;  // so that a hand that never comes here has an average too
  const Node& node = nodes[number];
  const Pass& pass = *pass_;
  const std::array<double, 2> reach = {chance_of(beliefs, node.player),
                                       std::max(beliefs.reach[node.player], 1e-300)};
  std::array<float, 2> weight;
  for (int side = 0; side < 2; ++side) {
    double& recent = recent_reach_[number][side];
    recent = recent ? recent + pass.forgetting * (reach[side] - recent) : reach[side];
    weight[side] = float(reach[side] / recent);
  }
  const Row removal = others_removal(beliefs, node.player);
  const Row& range = *beliefs.ranges[node.player];
  const float own = weight[1] * 1326 / dot(range, kCombos);
  Row total{};
  for (int action = 0; action < node.children; ++action) {
    const int row = node.first + action;
    const Row& value = branches[action].values.by_hand[node.player];
    const Row strategy = pass.strategy[row];
    const Row latest =
        row_of([&](int hand) { return weight[0] * removal[hand] * (value[hand] - played[hand]); });
    const Row regrets = pass.regrets[row] = row_of(
        [&](int hand) { return larger(pass.regrets[row][hand] * pass.regret_discount + latest[hand], 0); });
    pass.sums[row] = row_of([&](int hand) {
      const float sum =
          pass.sums[row][hand] * pass.sum_discount + (own * range[hand] + kStray) * strategy[hand];
      return zero_below(1e-20f, sum);
    });
    // A hand without regrets keeps its strategy.
    const Row next = pass.strategy[row] = row_of([&](int hand) {
      return larger(regrets[hand] + latest[hand], 0) + 1e-12f * zero_below(1e-6f, strategy[hand]);
    });
    for (int hand = 0; hand < kWidth; ++hand) total[hand] += next[hand];
  }
  for (int hand = 0; hand < kWidth; ++hand) total[hand] = kEveryHand[hand] / larger(total[hand], 1e-30f);
  for (int row = node.first; row < node.first + node.children; ++row)
    pass.strategy[row] = product(pass.strategy[row], total);
}

// Moves the trembles a step towards a quantal response, or towards none for an action that is taken enough.
void Walk::tremble(int number, const Beliefs& beliefs, const Branch* branches) {
  constexpr float kTrace = 1e-10f;  // of every hand, so that no range is empty
  const Node& node = nodes[number];
  const Row& range = *beliefs.ranges[node.player];
  const Row held = product(range, kCombos), best = best_values(node, branches);
  for (int action = 0; action < node.children; ++action) {
    Row target{};
    if (const float missing = pass_->least_frequency - branches[action].frequency / 3; missing > 0) {
      const Row& value = branches[action].values.by_hand[node.player];
      const Row gain = row_of([&](int hand) { return value[hand] - best[hand]; });
      const float most = max_of([&](int hand) { return gain[hand] - 1e30f * (range[hand] < 0.05f); });
      const float scale = 1 / (16 * pass_->temperatures[number]);
      target = row_of([&](int hand) {
        float odds = 1 + smaller(larger(most - gain[hand], 0) * scale, 3);  // Its 16th power stands for exp.
        odds *= odds, odds *= odds, odds *= odds, odds *= odds;
        return 1 / odds;
      });
      const float weight = smaller(missing * dot(held, kEveryHand) / dot(held, target), 1);
      for (float& chance : target) chance *= weight;
    }
    Row& trembles = pass_->trembles[node.first + action];
    const float step = pass_->tremble_step;
    for (int hand = 0; hand < kWidth; ++hand)
      trembles[hand] += step * (target[hand] + kTrace - trembles[hand]);
  }
}

Row Walk::best_values(const Node& node, const Branch* branches) {
  Row best = branches[0].values.by_hand[node.player];
  for (int action = 1; action < node.children; ++action)
    best = row_of(
        [&](int hand) { return larger(best[hand], branches[action].values.by_hand[node.player][hand]); });
  return best;
}

void Walk::end(int number, const Beliefs& beliefs, Values& values) const {
  vectorized([&] {
    const Ending& ending = endings[nodes[number].first];
    LiveRows ranges;
    for (int one = 0; one < ending.live && ending.live > 1; ++one)
      ranges[one] = product(*beliefs.ranges[ending.seats[one]], *beliefs.folded);
    prices.price(ending, ranges, *beliefs.folded, values);
    const Pass& pass = *pass_;
    const int slot = ending.three_way;
    if (slot < 0) return;
    if (pass.kind == Pass::kEvaluate) pass.three_way_chances[slot] = chance_of(beliefs);
    for (int one = 0; one < kMostLive; ++one) {
      Row& row = values.by_hand[ending.seats[one]];
      if (pass.kind == Pass::kEvaluate)
        pass.three_way_ranges[slot][one] = ranges[one], pass.three_way_estimates[slot][one] = row;
      row = row_of([&](int hand) { return row[hand] + pass.corrections[slot][one][hand]; });
    }
    for (int seat = 0; seat < prices.seats; ++seat) {
      if (pass.kind == Pass::kEvaluate) pass.three_way_means[slot][seat] = float(values.mean[seat]);
      values.mean[seat] += pass.mean_corrections[slot][seat];
      if (std::find(ending.seats.begin(), ending.seats.end(), seat) == ending.seats.end())
        values.by_hand[seat].fill(float(values.mean[seat]));
    }
  });
}

}  // namespace troef::preflop
