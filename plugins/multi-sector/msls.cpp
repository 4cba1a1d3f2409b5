// Multi-sector locked set: the unsolved cells where some rows cross some columns. If rows, columns
// and boxes cover their candidates with as many links as there are cells, they form a locked set
// (see locked_set.hpp).
#include <dedoku/sdk/changes.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

#include "locked_set.hpp"

namespace multi_sector {
namespace {

constexpr int most_solved_ever = 4;
constexpr auto max_solved = integer_option(
    "max_solved", 2, 0, most_solved_ever, "The most solved cells where the rows cross the columns");

constexpr int fewest_lines = 3;
constexpr int most_lines = 5;
/// Smaller sets are many to try, and are the business of simpler techniques.
constexpr int fewest_cells = 12;

/// Whether the cells of the line add to the set, rather than being a naked subset by themselves.
bool adds_to_set(const Grid& grid, House line, Cells cells) {
  cells &= cells_of(line);
  return cells.size() >= 2 && grid.digits(cells).size() > cells.size();
}

void explain_msls(Explanation& why, const Grid& grid, const LockedSet& set) {
  const Houses lines = houses_meeting(set.cells) & all_lines;
  const Houses rows = lines & all_rows;
  const int size = set.cells.size();
  why.variant(text("{}x{}", rows.size(), (lines - rows).size()));
  why.notation("{} cells {}, {} links", size, forum::houses(lines), size);
  for (const House house : all_houses) {
    if (const Digits digits = set.digits_linked_in(house)) {
      why.notation(" {}{}", forum::digits(digits), forum::houses(house));
    }
  }
  why.say("Take the {} unsolved cells where {} cross {}.", size, rows, lines - rows);
  explain_locked_set(why, grid, set);
}

/// The search among the crossings of some rows.
class CrossingSearch {
 public:
  CrossingSearch(const Grid& grid, Houses rows, Cells changed, Report& report)
      : grid_(grid),
        rows_(rows),
        unsolved_(cells_of(rows) & grid.unsolved()),
        changed_columns_(houses_meeting_many(changed & cells_of(rows)) & all_columns),
        report_(&report) {}

  bool run(Houses columns, int most_solved) { return extend({}, {}, columns, most_solved); }

 private:
  /// Adds more of the `columns`, with `solved_left` solved crossings at most, to the cells of
  /// the `chosen` ones.
  bool extend(Cells cells, Houses chosen, Houses columns, int solved_left) {
    if (cells.size() >= fewest_cells && chosen.meets(changed_columns_) && !try_cells(cells))
      return false;
    while (chosen.size() < most_lines && columns && changed_columns_.meets(chosen | columns) &&
           cells.size() + columns.size() * rows_.size() >= fewest_cells) {
      const House column = columns.pop();
      const Cells added = unsolved_ & cells_of(column);
      const int left = solved_left - (rows_.size() - added.size());
      if (left >= 0 && !extend(cells | added, chosen | column, columns, left)) return false;
    }
    return true;
  }

  bool try_cells(Cells cells) {
    const std::optional<LockedSet> set = locked_set(grid_, cells, all_houses);
    if (!set) return true;
    for (const House line : rows_ | (houses_meeting(cells) & all_columns)) {
      if (!adds_to_set(grid_, line, cells)) return true;
    }
    return report_->eliminate(set->victims,
                              [&](Explanation& why) { explain_msls(why, grid_, *set); });
  }

  Grid grid_;
  Houses rows_;
  Cells unsolved_;
  Houses changed_columns_;  // A set that crosses none of these has been tried before.
  Report* report_;
};

/// Some rows, and the columns by how many solved cells they have in those.
struct RowChoice {
  Houses rows;
  std::array<Houses, most_solved_ever + 1> with_at_most;

  [[nodiscard]] RowChoice with(House row, Houses solved_columns) const {
    RowChoice wider{rows | row, {with_at_most[0] - solved_columns}};
    for (int solved = 1; solved <= most_solved_ever; ++solved) {
      wider.with_at_most[solved] =
          (with_at_most[solved] - solved_columns) | with_at_most[solved - 1];
    }
    return wider;
  }
};

struct RowSearch {
  const Grid& grid;
  Report& report;
  int most_solved;
  Cells changed;
  const Table<House, Houses>& solved_columns;  ///< Of each row.
  Houses changed_rows = houses_meeting_many(changed) & all_rows;

  /// Adds more of the `rows`, up to this height.
  [[nodiscard]] bool extend(const RowChoice& chosen, Houses rows, int height) const {
    // Each column that has a solved crossing uses up at least one of those allowed.
    const int most_cells = chosen.with_at_most[0].size() * height + most_solved * (height - 1);
    if (most_cells < fewest_cells) return true;
    if (!changed_rows.meets(chosen.rows.size() == height ? chosen.rows : chosen.rows | rows))
      return true;
    if (chosen.rows.size() == height) {
      CrossingSearch crossings(grid, chosen.rows, changed, report);
      return crossings.run(chosen.with_at_most[most_solved], most_solved) && report.poll();
    }
    while (chosen.rows.size() + rows.size() >= height) {
      const House row = rows.pop();
      if (!extend(chosen.with(row, solved_columns[row]), rows, height)) return false;
    }
    return true;
  }
};

void find_msls(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  // A variant may have fewer digits than any classic puzzle. The search is then long and in vain.
  if (!grid.is_classic() && grid.unsolved().size() > Cell::count - 17) return;
  Table<House, Houses> solved_columns;
  for (const Cell cell : all_cells - grid.unsolved()) {
    solved_columns[cell.row()] |= cell.column();
  }
  RowChoice none;
  none.with_at_most.fill(all_columns);
  with_changed_cells(grid, scratch, report, [&](Cells changed) {
    const RowSearch search{grid, report, options[max_solved], changed, solved_columns};
    for (int height = fewest_lines; height <= most_lines; ++height) {
      if (!search.extend(none, all_rows, height)) return;
    }
  });
}

}  // namespace

constexpr Technique msls = technique<find_msls, max_solved>({
    .id = "msls",
    .name = "Multi-Sector Locked Set",
    .summary = "The cells where some rows cross some columns use up as many digits in houses.",
    .difficulty = 8.8,
    .with_added_rules = true,
});

}  // namespace multi_sector
