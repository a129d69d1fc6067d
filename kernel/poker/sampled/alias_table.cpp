#include "poker/sampled/alias_table.hpp"

namespace troef::poker {

AliasTable::AliasTable(const Holdings& holdings) : size_(holdings.size()) {
  double total = 0;
  for (const Holding& holding : holdings) total += holding.weight;
  std::vector<double> height;
  std::vector<size_t> low, high;
  for (const Holding& holding : holdings) {
    is_even_ &= holding.weight == holdings[0].weight;
    height.push_back(holding.weight * double(holdings.size()) / total);
    (height.back() < 1 ? low : high).push_back(columns_.size());
    columns_.push_back({{holding.cards, holding.cards}, UINT32_MAX});
  }
  while (!low.empty() && !high.empty()) {
    const size_t filled = low.back(), donor = high.back();
    low.pop_back();
    columns_[filled].holdings[1] = holdings[donor].cards;
    columns_[filled].threshold = uint32_t(std::max(height[filled], 0.0) * 0x1p32);
    height[donor] -= 1 - height[filled];
    if (height[donor] < 1) {
      high.pop_back();
      low.push_back(donor);
    }
  }
}

}  // namespace troef::poker
