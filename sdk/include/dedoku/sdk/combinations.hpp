// Loops over the pairs and subsets of a set.
#pragma once

#include <dedoku/sdk/sets.hpp>
#include <utility>

namespace dedoku::sdk {

/// The range behind pairs().
template <class Set>
class Pairs {
 public:
  using Element = typename Set::value_type;
  struct End {};

  constexpr explicit Pairs(Set set) : firsts_(set), seconds_(without_first(set)) {}
  [[nodiscard]] constexpr Pairs begin() const { return *this; }
  [[nodiscard]] constexpr End end() const { return {}; }
  constexpr bool operator==(End /*end*/) const { return seconds_.empty(); }
  constexpr std::pair<Element, Element> operator*() const {
    return {firsts_.first(), seconds_.first()};
  }
  constexpr Pairs& operator++() {
    seconds_.drop_first();
    if (seconds_.empty()) *this = Pairs(without_first(firsts_));
    return *this;
  }

 private:
  static constexpr Set without_first(Set set) {
    set.drop_first();
    return set;
  }

  Set firsts_;
  Set seconds_;
};

/// Each unordered pair of members once: `for (auto [left, right] : pairs(cells))`.
template <class Set>
[[nodiscard]] constexpr Pairs<Set> pairs(Set set) {
  return Pairs<Set>(set);
}

/// The two members of a set of two.
template <class Set>
[[nodiscard]] constexpr auto both(Set set) {
  const auto first = set.pop();
  return std::pair(first, set.first());
}

/// Calls `visit(subset)` for each subset of `size` members, until it returns false.
/// Returns whether it ran to the end.
template <class Set, class Visit>
constexpr bool for_each_subset(Set set, int size, const Visit& visit, Set chosen = {}) {
  if (size == 0) return visit(chosen);
  while (set.size() >= size) {
    const auto member = set.pop();
    if (!for_each_subset(set, size - 1, visit, chosen | member)) return false;
  }
  return true;
}

}  // namespace dedoku::sdk
