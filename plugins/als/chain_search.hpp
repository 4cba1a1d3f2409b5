// The breadth-first search over restricted commons, for every candidate at once. Each group of
// homes carries the candidates whose truth would empty it, one layer for each set of a chain.
// A chain reads both ways, so half its layers show its victims. The rest are needed to trace it.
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
  /// The graph must outlast the search.
  void start(const AlsGraph& graph);
  /// For each candidate outside `covered`, a chain of this many sets that removes it, if one
  /// is found. No set occurs twice in a chain, except that one of four or more may end in its
  /// first.
  const std::vector<SetChain>& chains(const Grid& grid, int length, const Candidates& covered,
                                      Report& report);

 private:
  [[nodiscard]] Candidates victims(int length);
  void add_layers_up_to(int position);
  void lock_sets();
  [[nodiscard]] bool empties(Candidate victim, int position, int group) const;
  void trace(Candidate victim, int position, Digit digit, Cells seers);

  const AlsGraph* graph_ = nullptr;
  /// By position in the chain and by group: the candidates that would take the group from its sets.
  /// Those of the first position are the group's seers, and are not stored.
  std::array<std::vector<Candidates>, SetChain::most_sets> emptied_by_;
  /// By group: the candidates that would make it hold its digit, one position before the last.
  std::span<const Candidates> filled_by_;
  std::vector<Candidates> later_filled_by_;
  int last_position_ = 0;

  int length_ = 0;
  SetChain partial_;
  SetChain best_;
  int tries_left_ = 0;
  std::vector<SetChain> chains_;
};

}  // namespace als
