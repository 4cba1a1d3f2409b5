// Aligned Pair and Triple Exclusion: list the ways to fill two or three base cells, which have two
// or more candidates each and need not see each other. An excluding cell sees all the base cells,
// and has from two candidates up to as many as there are base cells; there must be two such cells
// or more. A way is ruled out if it gives one digit to base cells that see each other, or takes
// every candidate of an excluding cell. A candidate that is in no remaining way is false.
//
// A base is passed over if two of its cells each have a candidate that is in no excluding cell and
// in no base cell that they see: two of its cells alone would remove as much.
#include <dedoku/sdk/changes.hpp>
#include <span>

#include "exclusion.hpp"

namespace exclusion {
namespace {

/// Base cells and their excluding cells.
template <std::size_t Size>
class Alignment {
 public:
  Alignment(const Grid& grid, const std::array<Cell, Size>& cells, Cells excluders)
      : cells_(cells) {
    for (const Cell cell : excluders) {
      excluding_[excluder_count_++] = grid.digits(cell);
      contested_ |= grid.digits(cell);
    }
    for (std::size_t place = 0; place < Size; ++place) digits_[place] = grid.digits(cells[place]);
  }

  /// Whether two cells have a candidate that can take no part in ruling out a way.
  [[nodiscard]] bool is_slack() const {
    int free_cells = 0;
    for (std::size_t place = 0; place < Size; ++place) {
      free_cells += digits_[place].within(contested_ | seen_by(place, digits_)) ? 0 : 1;
    }
    return free_cells >= 2;
  }

  /// Tries the ways to fill the cells. Returns whether each candidate is in one that remains.
  template <std::size_t Place = 0>
  bool supports_all(std::array<Digits, Size> way = {}, Digits taken = {}) {
    Digits open = digits_[Place] - seen_by(Place, way);
    if constexpr (Place + 1 < Size) {
      while (open) {
        way[Place] = open.pop();
        if (supports_all<Place + 1>(way, taken | way[Place])) return true;
      }
      return false;
    } else {
      for (const Digits digits : std::span(excluding_).first(excluder_count_)) {
        const Digits left = digits - taken;
        if (left.empty()) return false;
        open -= left.size() == 1 ? left : Digits();
      }
      if (open.empty()) return false;
      way[Place] = open;
      for (std::size_t place = 0; place < Size; ++place) supported_[place] |= way[place];
      return supported_ == digits_;
    }
  }

  /// The candidates that supports_all() found in no remaining way.
  [[nodiscard]] Candidates unsupported() const {
    Candidates victims;
    for (std::size_t place = 0; place < Size; ++place) {
      victims |= Candidates(digits_[place] - supported_[place], cells_[place]);
    }
    return victims;
  }

 private:
  /// Of some digits for each base cell, those in the cells that this one sees.
  [[nodiscard]] Digits seen_by(std::size_t place, const std::array<Digits, Size>& digits) const {
    Digits seen;
    for (std::size_t other = 0; other < Size; ++other) {
      if (other != place) seen |= sees(cells_[place], cells_[other]) ? digits[other] : Digits();
    }
    return seen;
  }

  static constexpr std::size_t most_common_peers = 13;

  std::array<Cell, Size> cells_;
  std::array<Digits, Size> digits_;
  std::array<Digits, Size> supported_;
  std::array<Digits, most_common_peers> excluding_;
  std::size_t excluder_count_ = 0;
  Digits contested_;
};

/// Returns whether the base has a victim, even if it is passed over.
template <std::size_t Size>
bool exclude(const Grid& grid, const std::array<Cell, Size>& cells, Cells excluders,
             Report& report) {
  Alignment<Size> alignment(grid, cells, excluders);
  if (alignment.supports_all()) return false;
  if (alignment.is_slack()) return true;
  Cells base;
  for (const Cell cell : cells) base |= cell;
  const Candidates victims = alignment.unsupported();
  if (victims == grid.candidates(base)) {
    report.contradiction(
        text("every way to fill {} repeats a digit or empties {}", base, either(excluders)));
    return true;
  }
  report.eliminate(
      victims, [&](Explanation& why) { explain_exclusion(why, grid, base, excluders, victims); });
  return true;
}

template <std::size_t Size>
void find_exclusion(const Grid& grid, Scratch& scratch, Report& report) {
  auto& without_victims = scratch.get<EarlierPosition>();
  const Cells changed = without_victims.lost(grid).cells();
  bool has_victims = false;
  const Cells excluders = grid.bivalue_cells() | grid.cells_with_count<Size>();
  for (const Cells base : likely_bases(grid, Size, excluders, changed)) {
    if (!report.poll()) return;
    std::array<Cell, Size> cells;
    Cells rest = base;
    for (Cell& cell : cells) cell = rest.pop();
    has_victims |= exclude(grid, cells, excluders & common_peers(base), report);
  }
  if (!has_victims) without_victims.set(grid);
}

}  // namespace

constexpr Technique aligned_pair_exclusion = technique<find_exclusion<2>>({
    .id = "aligned-pair-exclusion",
    .name = "Aligned Pair Exclusion",
    .summary = "A candidate goes if each way to fill two cells with it clashes or empties a cell.",
    .difficulty = 6.2,
    .with_added_rules = true,
});

constexpr Technique aligned_triple_exclusion = technique<find_exclusion<3>>({
    .id = "aligned-triple-exclusion",
    .name = "Aligned Triple Exclusion",
    .summary =
        "A candidate goes if each way to fill three cells with it clashes or empties a cell.",
    .difficulty = 7.5,
    .with_added_rules = true,
});

}  // namespace exclusion
