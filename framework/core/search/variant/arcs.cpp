#include "core/search/variant/arcs.hpp"

#include <numeric>

#include "core/search/pair_digits.hpp"

namespace dedoku::search {
namespace {

std::array<std::uint16_t, 512> for_any_digits(const AllowedDigits& allowed, bool must_differ) {
  std::array<std::uint16_t, 512> table{};
  for (const sdk::Digit digit : sdk::all_digits) {
    const std::size_t highest = sdk::Digits(digit).bits();
    const std::uint16_t own = (must_differ ? allowed[digit] - digit : allowed[digit]).bits();
    for (std::size_t lower = 0; lower < highest; ++lower)
      table[highest + lower] = table[lower] | own;
  }
  return table;
}

}  // namespace

Arcs::Arcs(const sdk::Grid& grid) {
  std::vector<sdk::Condition> pairs;
  for (const sdk::Condition condition : grid.rules().conditions()) {
    if (!is_pair(condition)) continue;
    pairs.push_back(condition);
    cells_ |= condition.cells();
    for (const int place : {0, 1}) ++first_arcs_[condition.cell(place).index()];
  }
  // Each cell's arcs are filled in from their end.
  std::partial_sum(first_arcs_.begin(), first_arcs_.end(), first_arcs_.begin());
  arcs_.resize(2 * pairs.size());
  PairDigits pair_digits;
  std::map<std::pair<std::size_t, bool>, std::size_t> first_tables;
  for (const sdk::Condition pair : pairs) {
    const auto& [number, allowed] = pair_digits.of(pair);
    const bool must_differ = grid.peers(pair.cell(0)).contains(pair.cell(1));
    const auto [first, is_new] = first_tables.try_emplace({number, must_differ}, tables_.size());
    for (const int place : {0, 1}) {
      if (is_new) tables_.push_back(for_any_digits(allowed[place], must_differ));
      const auto table = static_cast<std::uint16_t>(first->second + place);
      arcs_[--first_arcs_[pair.cell(place).index()]] = {pair.cell(1 - place), table};
    }
  }
}

}  // namespace dedoku::search
