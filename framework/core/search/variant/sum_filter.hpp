// Any sum of digits with weights: an arrow, a diagonal, or what the rule of 45 leaves over.
//
// Its cells are parted into groups that see each other and share a weight. Each group has a least
// and a greatest sum of different digits, and no digit may stray further from those than the total
// allows.
#pragma once

#include <dedoku/sdk/rules/equation.hpp>

#include "core/search/variant/peers.hpp"

namespace dedoku::search {

/// The lowest different digits that some cells can hold, and those left free, as masks. The highest
/// are found in the same way, with each digit d mirrored to 10 - d.
struct Filling {
  std::uint32_t taken;
  std::uint32_t free;
};

class SumFilter {
 public:
  /// The groups part the cells of the equation.
  SumFilter(const sdk::Equation& equation, std::span<const sdk::Cells> groups);

  /// False if the total cannot be met.
  [[nodiscard]] bool narrow(CellDigits& board, const Peers& peers);

 private:
  struct Group {
    int weight;
    int first;  ///< In cells_.
    int size;
    // Of the call under way.
    int open = 0;      ///< How many cells are open. They are listed in open_cells_, from `first`.
    int spread = 0;    ///< From the lowest of their digits to the highest.
    Filling lowest{};  ///< Of those cells.
    Filling highest{};
  };

  [[nodiscard]] bool fill(Group& group, const CellDigits& board, int& low, int& high);

  std::vector<sdk::Cell> cells_;
  std::vector<sdk::Cell> open_cells_;
  std::vector<Group> groups_;
  int total_;
};

}  // namespace dedoku::search
