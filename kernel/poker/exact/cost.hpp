// How much work a count is, without doing it.
#pragma once

#include "poker/exact/rank_groups.hpp"

namespace troef::poker {

struct Work {
  double patterns = 0;  // also those that need more of a rank than the deck has
  double dealt = 0;     // patterns that do not
  double members = 0;   // that are made anew for each pattern, because there are too many to keep
  double openings = 0, deals = 0, terms = 0;
  double classes = 0;      // run-outs to look at, in all patterns
  double flush_sets = 0;   // sets of suited ranks to look at, in all terms
  double corrections = 0;  // run-outs to look at, likewise
};

Work estimate_work(const Spot& spot, const std::vector<Groups>& groups);

}  // namespace troef::poker
