// Which digits go together in a sum or a relation of two cells. A puzzle may have hundreds of such
// pairs, but only a few kinds, so each kind is worked out once.
#pragma once

#include <dedoku/sdk/grid.hpp>
#include <map>
#include <tuple>

namespace dedoku::search {

[[nodiscard]] inline bool is_pair(sdk::Condition condition) {
  return condition.is_in_conflicts() && !condition.is_different();
}

/// For each digit of a cell, the digits that it leaves to its partner.
using AllowedDigits = sdk::Table<sdk::Digit, sdk::Digits>;

class PairDigits {
 public:
  struct Kind {
    std::size_t number = 0;                  ///< From 0, in the order that the kinds were met.
    std::array<AllowedDigits, 2> allowed{};  ///< By the place of the cell in the pair.
  };

  [[nodiscard]] const Kind& of(sdk::Condition pair);

 private:
  /// A relation's table, which alike relations share, or a sum's weights and total.
  using Key = std::tuple<const std::uint16_t*, int, int, int>;
  std::map<Key, Kind> kinds_;
};

}  // namespace dedoku::search
