// A graph that is kept from step to step while no chain in it has a victim. A chain that has one
// later must pass through a strong link that is new since then, and a step makes few of those.
//
// So it adds just the new links, and follows the two ends of each. Every end has a lane: one bit of
// a word that each node and candidate has. With the new links A = B and C = D:
//
//     if this end is true      A C   B D
//     5 in r1c1 is false       1 0   0 1
//     7 in r4c2 is false       0 1   0 1     Both ends of C = D rule it out: it is a victim.
//
// A node that has lost a candidate stays in the graph, but no chain goes on from it.
#pragma once

#include <dedoku/sdk/chains/finder.hpp>
#include <dedoku/sdk/changes.hpp>

namespace dedoku::sdk {

/// Keep it in the scratch.
class KeptGraph {
  using NodeBatch = detail::NodeBatch;

 public:
  /// Calls `search(graph)` with the whole graph of the position, unless no chain can have a victim.
  /// `search` returns what report_chains() or report_loops() does, with any conflicts allowed.
  /// `add_links(graph, lost)` adds the strong links whose truths or sets held a lost candidate.
  template <class AddLinks, class Search>
  void search(const Grid& grid, const AddLinks& add_links, const Search& search) {
    const Candidates lost = without_victims_.lost(grid);
    if (lost.empty()) return;
    without_victims_.forget();
    if (lost.cells().size() <= most_changed_cells && graph_.size() <= most_kept_nodes) {
      const NodeId old_nodes = node_count();
      const std::size_t old_links = graph_.strong_links().size();
      add_links(graph_, lost);
      add_conflicts(grid, old_nodes);
      if (!may_have_victims(grid, graph_.strong_links().subspan(old_links))) {
        without_victims_.set(grid);
        return;
      }
    }
    graph_.clear();
    new_weak_links_.clear();
    new_rivals_.clear();
    add_links(graph_, Candidates::all());
    if (search(graph_) == ChainVictims::none) without_victims_.set(grid);
  }

 private:
  /// After more changes, there is usually a chain.
  static constexpr int most_changed_cells = 12;
  /// A far larger graph, which takes hundreds of regions, may lack some of its links.
  static constexpr int most_kept_nodes = 2000;
  static constexpr int links_at_once = NodeBatch::width / 2;

  [[nodiscard]] NodeId node_count() const { return static_cast<NodeId>(graph_.size()); }

  void add_conflicts(const Grid& grid, NodeId old_nodes) {
    for (NodeId node = old_nodes; node < node_count(); ++node) {
      graph_.for_each_conflict(
          graph_[node].rivals(grid) & grid.candidates(),
          [&](Candidate rival) { new_rivals_.push_back({node, rival}); },
          [&](NodeId other) {
            new_weak_links_.push_back({node, other});
            if (other < old_nodes) new_weak_links_.push_back({other, node});
          });
    }
  }

  bool may_have_victims(const Grid& grid, std::span<const LinkGraph::StrongLink> links) {
    if (links.empty()) return false;
    stale_nodes_.clear();
    for (NodeId id = 0; id < node_count(); ++id) {
      if (!graph_[id].cells.within(grid.homes(graph_[id].digit))) stale_nodes_.push_back(id);
    }
    for (auto link = links.begin(); link != links.end();) {
      const std::span<NodeBatch> on = detail::empty_batches(on_, graph_.size());
      for (int lane = 0; lane < links_at_once && link != links.end(); ++link) {
        if (link->from > link->to) continue;  // Each is listed in both directions.
        on[link->from] |= NodeBatch::only(lane);
        on[link->to] |= NodeBatch::only(links_at_once + lane++);
      }
      follow_links(on);
      if (ends_agree(grid, on)) return true;
    }
    return false;
  }

  void follow_links(std::span<NodeBatch> on) {
    const std::span<NodeBatch> off = detail::empty_batches(off_, on.size());
    for (bool goes_on = true; goes_on;) {
      for (const auto links : {graph_.weak_links(), std::span(std::as_const(new_weak_links_))}) {
        for (const auto link : links) off[link.to] |= on[link.from];
      }
      for (const NodeId stale : stale_nodes_) off[stale] = {};
      NodeBatch fresh;
      for (const auto& link : graph_.strong_links()) {
        fresh |= off[link.from] - on[link.to];
        on[link.to] |= off[link.from];
      }
      goes_on = !fresh.empty();
    }
  }

  /// Whether both ends of some link make one node true, or one live candidate false.
  bool ends_agree(const Grid& grid, std::span<const NodeBatch> on) {
    if (std::ranges::any_of(on, &NodeBatch::halves_meet)) return true;
    const std::span<NodeBatch> off = detail::empty_batches(off_, Candidate::count);
    for (const auto rivals : {graph_.rivals(), std::span(std::as_const(new_rivals_))}) {
      for (const auto [node, rival] : rivals) {
        off[rival.index()] |= on[node];
        if (off[rival.index()].halves_meet() && grid.has(rival)) return true;
      }
    }
    return false;
  }

  EarlierPosition without_victims_;
  LinkGraph graph_;
  // Of the nodes that have come since the graph was complete.
  std::vector<LinkGraph::WeakLink> new_weak_links_;
  std::vector<LinkGraph::Rival> new_rivals_;
  std::vector<NodeId> stale_nodes_;
  // The ends that make each node true, and those that make each node or candidate false.
  std::vector<NodeBatch> on_;
  std::vector<NodeBatch> off_;
};

}  // namespace dedoku::sdk
