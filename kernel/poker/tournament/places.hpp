// The chance of each finishing place, by Malmuth and Harville.
//
// Give each player a clock that rings after an exponential time, with their stack as its rate. The order in
// which the clocks ring has Harville's chances. So a player comes k-th if k - 1 others have rung when theirs
// does, which is an integral over time and not a sum over orders.
#pragma once

#include <vector>

namespace troef::poker {

// [player][place], for the first `places`. Every stack is above 0.
std::vector<double> place_chances(const std::vector<double>& stacks, int places);

}  // namespace troef::poker
