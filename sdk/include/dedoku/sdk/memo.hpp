// Skips the digits or houses that have not changed since a search last found nothing in them.
#pragma once

#include <dedoku/sdk/report.hpp>
#include <dedoku/sdk/scratch.hpp>

namespace dedoku::sdk {

namespace detail {

template <class Part>
class Memo {
 public:
  template <class Search>
  void search(const Grid& grid, Report& report, const Search& search_part) {
    const Candidates now = grid.candidates();
    unsettled_ |= touched(now ^ seen_);
    seen_ = now;
    for (const Part part : SmallSet<Part>(unsettled_)) {
      search_part(part);
      if (!report.more()) return;
      // A search that the host has bounded may have passed over harder steps, and one that
      // follows a step may have passed over its duplicate.
      if (report.offered() == 0 && report.is_unbounded()) unsettled_ -= part;
    }
  }

 private:
  static SmallSet<Part> touched(const Candidates& changed) {
    if constexpr (std::is_same_v<Part, Digit>) {
      return changed.digits();
    } else {
      const Cells cells = changed.cells();
      std::uint32_t bits = 0;
      for (int index = 0; index < House::count; ++index) {
        bits |= static_cast<std::uint32_t>(cells.meets(cells_of(House::from_index(index))))
                << index;
      }
      return Houses::from_bits(bits);
    }
  }

  Candidates seen_;
  SmallSet<Part> unsettled_ = SmallSet<Part>::all();
};

}  // namespace detail

/// Calls `search(digit)` for each digit, for a technique whose steps depend on the homes of that
/// digit alone.
template <class Search>
void for_each_changed_digit(const Grid& grid, Scratch& scratch, Report& report,
                            const Search& search) {
  scratch.get<detail::Memo<Digit>>().search(grid, report, search);
}

/// Calls `search(house)` for each house, for a technique whose steps depend on the candidates in
/// that house alone.
template <class Search>
void for_each_changed_house(const Grid& grid, Scratch& scratch, Report& report,
                            const Search& search) {
  scratch.get<detail::Memo<House>>().search(grid, report, search);
}

}  // namespace dedoku::sdk
