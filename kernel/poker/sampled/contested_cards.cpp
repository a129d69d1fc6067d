#include "poker/sampled/contested_cards.hpp"

#include <cmath>
#include <map>

namespace troef::poker {
namespace {

std::map<uint32_t, Holdings> by_claim(const Holdings& holdings, Cards contested) {
  std::map<uint32_t, Holdings> claims;
  for (const Holding& holding : holdings) {
    uint32_t claim = 0;
    for_each_bit(holding.cards & contested,
                 [&](int bit) { claim |= 1u << count_bits(contested & ((Cards{1} << bit) - 1)); });
    claims[claim].push_back(holding);
  }
  return claims;
}

}  // namespace

double ContestedCards::work(const Lists& lists, Cards contested) {
  double claims = 0;
  for (const Holdings& holdings : lists) claims += double(by_claim(holdings, contested).size());
  return std::ldexp(claims, count_bits(contested));
}

ContestedCards::ContestedCards(const Lists& lists, Cards contested)
    : claims_(lists.size()), served_(lists.size() + 1) {
  const uint32_t sets = 1u << count_bits(contested);
  served_.back().assign(sets, 1);
  for (size_t seat = lists.size(); seat-- > 0;) {
    for (const auto& [cards, holdings] : by_claim(lists[seat], contested)) {
      double weight = 0;
      for (const Holding& holding : holdings) weight += holding.weight;
      claims_[seat].push_back({cards, weight, AliasTable(holdings)});
    }
    std::stable_sort(claims_[seat].begin(), claims_[seat].end(),
                     [](auto& a, auto& b) { return a.weight > b.weight; });
    served_[seat].resize(sets);
    for (const Claim& claim : claims_[seat]) {
      const uint32_t others = (sets - 1) & ~claim.cards;
      uint32_t gone = 0;
      do served_[seat][gone] += claim.weight * served_[seat + 1][gone | claim.cards];
      while ((gone = (gone - others) & others));  // the next subset
    }
  }
}

void ContestedCards::draw(uint64_t seed, Holes& holes) const {
  Random random(seed);
  uint32_t gone = 0;
  for (size_t seat = 0; seat < claims_.size(); ++seat) {
    const double* const later = served_[seat + 1].data();
    double left = served_[seat][gone] * random.fraction();
    const Claim* drawn = &claims_[seat][0];
    for (const Claim& claim : claims_[seat]) {
      const double weight = claim.cards & gone ? 0 : claim.weight * later[gone | claim.cards];
      drawn = weight > 0 ? &claim : drawn;
      if ((left -= weight) < 0) break;
    }
    gone |= drawn->cards;
    holes[seat] = drawn->holdings.draw(random);
  }
}

double ContestedCards::cost() const {
  double cost = 0;
  for (const std::vector<Claim>& claims : claims_) cost += 8 + double(claims.size()) / 2;
  return cost;
}

}  // namespace troef::poker
