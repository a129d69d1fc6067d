#include "poker/preflop/matchups.hpp"

#include <map>

#include "poker/exact/heads_up_counter.hpp"

namespace troef::poker {

Matchups count_matchups(const Evaluator& evaluator) {
  const std::vector<HandClass> classes = all_hand_classes();
  std::array<std::vector<int>, kPairClasses> by_pair;
  for (int hand = 0; hand < kHandClasses; ++hand) by_pair[classes[hand].pair].push_back(hand);
  const StrengthRows rows(evaluator, 0);
  HeadsUpCounter counter(rows);
  Matchups table;

  const auto count_pattern = [&](int first_pair, int second_pair) {
    const auto counts = [&](int pair) { return counts_of(classes[by_pair[pair][0]].holes[0]); };
    const Score plain =
        counter.start(first_pair, second_pair, kFullDeck - counts(first_pair) - counts(second_pair));
    std::map<std::pair<Ranks, Ranks>, Score> terms;
    const auto score_of = [&](Cards first, Cards second) {
      Score score = plain;
      for (int suit = 0; suit < kSuits; ++suit) {
        const Ranks mine = in_suit(first, suit), theirs = in_suit(second, suit);
        const auto [term, is_new] = terms.try_emplace({mine, theirs});
        if (is_new) term->second = counter.correction(mine, theirs, 0, mine | theirs);
        score.wins += term->second.wins, score.ties += term->second.ties;
      }
      return score;
    };

    for (int first : by_pair[first_pair])
      for (int second : by_pair[second_pair]) {
        double deals = 0, wins = 0, ties = 0;
        for (Cards hole : classes[second].holes) {
          if (hole & classes[first].holes[0]) continue;
          const Score score = score_of(classes[first].holes[0], hole);
          deals += 1, wins += double(score.wins) / score.all, ties += double(score.ties) / score.all;
        }
        const double turned = double(classes[first].holes.size()) / double(classes[second].holes.size());
        const int place = first * kHandClasses + second, mirror = second * kHandClasses + first;
        table.deals[mirror] = turned * deals, table.deals[place] = deals;
        table.wins[mirror] = turned * (deals - wins - ties), table.wins[place] = wins;
        table.ties[mirror] = turned * ties, table.ties[place] = ties;
      }
  };
  for (int first = 0; first < kPairClasses; ++first)
    for (int second = 0; second <= first; ++second) count_pattern(first, second);
  return table;
}

}  // namespace troef::poker
