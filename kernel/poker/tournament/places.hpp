// The chance of each finishing place, by Malmuth and Harville.
//
// Give each player a clock that rings after an exponential time, with their stack as its rate. The order in
// which the clocks ring has Harville's chances. So a player comes k-th if k - 1 others have rung when theirs
// does, which is an integral over time and not a sum over orders.
#pragma once

#include <array>
#include <vector>

namespace troef::poker {

// [player][place], for the first `places`. Every stack is above 0.
std::vector<double> place_chances(const std::vector<double>& stacks, int places);

// The prize equities at one table, for many ways to share its chips. The other tables are counted once.
class Field {
 public:
  static constexpr int kMostSeats = 9;

  // Every stack is above 0, and none at the table will be below `least_stack`.
  Field(const std::vector<double>& others, const std::vector<double>& payouts, double table_chips,
        double least_stack);

  std::vector<double> values(const std::vector<double>& stacks) const;

 private:
  struct Step {
    double time, length;                    // over all the chips
    std::array<double, kMostSeats> prizes;  // for ringing now, by how many at the table have rung
  };
  std::vector<Step> steps_;
};

}  // namespace troef::poker
