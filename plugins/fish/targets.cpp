#include "targets.hpp"

namespace fish {

using namespace dedoku::sdk;

namespace {

/// Chooses a cell of `open` in each of the rows, no two of them peers, and takes the chosen cells
/// out of `unplaced`. It tries those cells first, so that few placements account for them all.
bool place_in(Houses rows, Cells open, Cells& unplaced) {
  if (rows.empty()) return true;
  const Cells choices = open & cells_of(rows.pop());
  for (const Cells group : {choices & unplaced, choices - unplaced}) {
    for (const Cell cell : group) {
      if (!place_in(rows, open - peers(cell), unplaced)) continue;
      unplaced -= cell;
      return true;
    }
  }
  return false;
}

}  // namespace

Cells targets_among(Cells homes) {
  Houses rows;
  for (const House row : all_rows) {
    if (homes.meets(cells_of(row))) rows |= row;
  }
  Cells targets;
  Cells unplaced = homes;
  while (unplaced) {
    const Cell cell = unplaced.pop();
    if (!place_in(rows - cell.row(), homes - peers(cell), unplaced)) targets |= cell;
  }
  return targets == homes ? Cells() : targets;
}

}  // namespace fish
