// One deduction of a solving path.
#pragma once

#include <dedoku/sdk/host/step.hpp>
#include <string>
#include <vector>

namespace dedoku {

/// A digit put in a cell. Rows and columns count from 0.
struct Placement {
  int row = 0;
  int column = 0;
  int digit = 0;
  friend bool operator==(const Placement&, const Placement&) = default;
};

/// A candidate removed from a cell. Rows and columns count from 0.
struct Elimination {
  int row = 0;
  int column = 0;
  int digit = 0;
  friend bool operator==(const Elimination&, const Elimination&) = default;
};

/// From its base a step has `name`, `variant`, `description`, `proof`, `marks`, `links` and
/// `branches`.
struct Step : sdk::Reasoning {
  std::string technique;  ///< Its id.
  double difficulty = 0;
  bool assumes_unique = false;
  bool is_guess = false;
  std::vector<Placement> placements;  ///< Each also clears its digit from its peers, unlisted.
  std::vector<Elimination> eliminations;
  /// Its argument on one line, as forums write it. Empty if its technique has no short form.
  std::string notation;
  /// In a list of the steps that solve a puzzle: "stte" if singles then finish it, and "btte" if
  /// that takes other routine steps too.
  std::string ending;
  /// A stage with `pick: all-easiest` finds several steps at once, and explains each in that
  /// position. This is the number of steps that were made between there and this one.
  std::size_t steps_since_found = 0;

  friend bool operator==(const Step&, const Step&) = default;
};

}  // namespace dedoku
