// Turns a graph's chains into steps. One end of a chain is true, so whatever conflicts with both
// ends is false.
#pragma once

#include <dedoku/sdk/chains/finder.hpp>
#include <dedoku/sdk/options.hpp>

namespace dedoku::sdk {

inline constexpr Option<int> max_chain_links =
    integer_option("max_links", 99, 3, 999, "The most links in a chain, strong and weak together.");

struct ChainRules {
  Conflicts conflicts = Conflicts::any;
  int min_links = 3;
  int max_links = 0;
  /// The name of a chain, or null to leave it the technique's.
  const char* (*name)(const Chain&) = nullptr;
};

/// The graph of this scratch, without links.
[[nodiscard]] inline LinkGraph& empty_graph(Scratch& scratch) {
  auto& graph = scratch.get<LinkGraph>();
  graph.clear();
  return graph;
}

/// Reports each distinct effect of the graph's chains by its shortest chain, the shortest first.
inline ChainVictims report_chains(const Grid& grid, LinkGraph& graph, const ChainRules& rules,
                                  Scratch& scratch, Report& report) {
  const LoopRules open_only{.conflicts = rules.conflicts,
                            .open = true,
                            .continuous = false,
                            .discontinuous = false,
                            .every_effect = true,
                            .min_links = rules.min_links,
                            .max_links = rules.max_links};
  const auto explain = [&](Explanation& why, const Deduction& found) {
    if (const char* name = rules.name != nullptr ? rules.name(found.chain) : nullptr)
      why.name(name);
    explain_chain(why, grid, found.chain, found.eliminations);
  };
  return detail::ChainFinder(grid, graph, open_only, scratch, report, explain).run();
}

/// Reports each candidate that the graph's chains place or eliminate, by a shortest chain. Those
/// that pass a node twice come last, and only for what no other step does.
inline ChainVictims report_loops(const Grid& grid, LinkGraph& graph, const LoopRules& rules,
                                 Scratch& scratch, Report& report) {
  const auto explain = [&](Explanation& why, const Deduction& found) {
    if (rules.name != nullptr) why.name(rules.name(found));
    explain_deduction(why, grid, found);
  };
  return detail::ChainFinder(grid, graph, rules, scratch, report, explain).run();
}

}  // namespace dedoku::sdk
