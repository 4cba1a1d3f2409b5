// The breadth-first search over restricted commons, for every candidate at once. Each group of
// homes carries the candidates whose truth would empty it, one layer for each set of a chain.
#pragma once

#include "als.hpp"

namespace als {

struct SetChain {
  static constexpr int most_sets = 12;

  int length = 0;
  int size = 0;  ///< The cells of all the sets.
  std::array<const Als*, most_sets> sets{};
  /// The restricted common of each set and the next.
  std::array<Digit, most_sets> commons{};
  Candidates victims;
};

class SetChainSearch {
 public:
  /// Begins with chains of one set. The sets must outlast the search.
  void start(const Grid& grid, std::span<const Als* const> sets);
  /// Makes the chains one set longer. Returns whether there are any.
  bool lengthen();
  /// For each candidate outside `covered`, a chain of the present length that removes it, if one
  /// is found. No set occurs twice in a chain, except that one of four or more may end in its
  /// first.
  const std::vector<SetChain>& chains(const Grid& grid, const Candidates& covered, Report& report);

 private:
  void lock_sets();
  void trace(Candidate victim, int position, Digit digit, Cells seers);

  AlsGraph graph_;
  std::vector<std::pair<int, int>> restricted_;
  /// By position in the chain and by group: the candidates that would take the group from its sets.
  std::array<std::vector<Candidates>, SetChain::most_sets> emptied_by_;
  /// By group: the candidates that would make it hold its digit, in the last set of a chain.
  std::vector<Candidates> filled_by_;
  int length_ = 0;

  SetChain partial_;
  SetChain best_;
  int tries_left_ = 0;
  std::vector<SetChain> chains_;
};

}  // namespace als
