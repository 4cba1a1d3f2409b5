#include "core/search/variant/arcs.hpp"

#include <algorithm>

namespace dedoku::search {
namespace {

/// For each digit of a cell, the digits that it leaves to a partner.
using Allowed = sdk::Table<sdk::Digit, sdk::Digits>;

std::array<std::uint16_t, 512> for_any_digits(const Allowed& allowed) {
  std::array<std::uint16_t, 512> table{};
  for (const sdk::Digit digit : sdk::all_digits) {
    const std::size_t highest = sdk::Digits(digit).bits();
    const std::uint16_t own = allowed[digit].bits();
    for (std::size_t lower = 0; lower < highest; ++lower)
      table[highest + lower] = table[lower] | own;
  }
  return table;
}

}  // namespace

Arcs::Arcs(sdk::Rules rules) {
  std::vector<Allowed> tabled;
  for (const sdk::Cell cell : sdk::all_cells) {
    for (const sdk::Cell partner : rules.partners(cell)) {
      Allowed allowed;
      for (const sdk::Digit digit : sdk::all_digits) {
        allowed[digit] = digits_left({digit, cell}, partner, rules);
      }
      const auto table = std::ranges::find(tabled, allowed) - tabled.begin();
      if (table == std::ssize(tabled)) {
        tabled.push_back(allowed);
        tables_.push_back(for_any_digits(allowed));
      }
      arcs_.push_back({partner, static_cast<std::uint16_t>(table)});
      cells_ |= cell;
    }
    first_arcs_[cell.index() + 1] = static_cast<int>(arcs_.size());
  }
}

sdk::Digits digits_left(sdk::Candidate candidate, sdk::Cell other, sdk::Rules rules) {
  const dedoku_cells* rivals = &rules.raw()->conflicts[sdk::Digit::count * candidate.index()];
  std::uint32_t ruled_out = 0;
#pragma GCC unroll 9
  for (int index = 0; index < sdk::Digit::count; ++index) {
    ruled_out |= (rivals[index].bits[other.index() / 64] >> other.index() % 64 & 1U) << index;
  }
  return sdk::all_digits - sdk::Digits::from_bits(ruled_out);
}

}  // namespace dedoku::search
