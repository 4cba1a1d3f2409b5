// A relation of any number of cells. A digit stays if it lies on a way through the relation's
// table, and a digit that lies on every way is needed.
#pragma once

#include <dedoku/sdk/rules/filter.hpp>

#include "core/search/variant/peers.hpp"

namespace dedoku::search {

class RelationFilter {
 public:
  RelationFilter(sdk::Condition relation, const sdk::Geometry& geometry);

  /// False if no way is left.
  [[nodiscard]] bool narrow(CellDigits& board, const Peers& peers);

 private:
  /// All digits that lead from one node to another.
  struct Edge {
    std::uint16_t from;
    std::uint16_t to;
    sdk::Digits digits;
  };
  struct Node {
    sdk::Digits spared;  ///< What some way to it does without. Empty if it is not reached.
    bool leads_on = false;
  };

  [[nodiscard]] bool narrow_by_edges(CellDigits& board, const Peers& peers);
  [[nodiscard]] bool narrow_by_sets(CellDigits& board, const Peers& peers) const;

  sdk::Condition relation_;
  std::vector<sdk::Cell> cells_;
  bool follows_sets_;
  std::vector<Edge> edges_;
  std::vector<int> first_edges_;  // for each place, and for the end
  std::vector<Node> nodes_;
};

}  // namespace dedoku::search
