#include "core/search/pair_digits.hpp"

namespace dedoku::search {

const PairDigits::Kind& PairDigits::of(sdk::Condition pair) {
  const bool is_sum = pair.is_sum();
  const Key key = is_sum ? Key(nullptr, pair.weight(0), pair.weight(1), pair.total())
                         : Key(pair.raw().next, 0, 0, 0);
  const auto [entry, is_new] = kinds_.try_emplace(key, Kind{.number = kinds_.size()});
  Kind& kind = entry->second;
  if (!is_new) return kind;
  for (const sdk::Digit first : sdk::all_digits) {
    const int node = is_sum ? 0 : pair.next(0, first);
    for (const sdk::Digit second : sdk::all_digits) {
      const bool fits =
          is_sum ? pair.weight(0) * first.value() + pair.weight(1) * second.value() == pair.total()
                 : node != 0 && pair.next(node, second) != 0;
      if (!fits) continue;
      kind.allowed[0][first] |= second;
      kind.allowed[1][second] |= first;
    }
  }
  return kind;
}

}  // namespace dedoku::search
