// The shortest chains between all pairs of nodes: a breadth-first search from every start at once.
// Layer k holds the pairs whose shortest chain has k + 1 strong links. No path is stored; the
// layers are enough to retrace the few chains that someone reads.
#pragma once

#include <algorithm>
#include <dedoku/sdk/chains/relation.hpp>
#include <stdexcept>

namespace dedoku::sdk {

/// Keep one in the Scratch, so that its memory is reused.
class ChainSearch {
  using NodeBatch = detail::NodeBatch;

 public:
  /// Begins with the chains of one link. The graph must be complete, and outlive the search.
  void start(const LinkGraph& graph) {
    graph_ = &graph;
    depth_ = 0;
    NodeRelation& first = open_layer();
    for (const auto& link : graph.strong_links()) first.insert(link.from, link.to);
    joined_ = first;
  }

  /// Lengthens the chains by a weak and a strong link. Returns whether that joined any new pair.
  bool extend() {
    return extend([] { return true; });
  }
  /// The same, for a large graph. Once `poll()` is false, the search is of no further use.
  template <class Poll>
  bool extend(const Poll& poll) {
    NodeRelation& layer = open_layer();
    NodeBatch any;
    for (int number = 0; number < layer.batches(); ++number) {
      if (!poll()) return false;
      const std::span<const NodeBatch> were_on = layers_[depth_ - 2].batch(number);
      const std::span<NodeBatch> on = layer.batch(number);
      const std::span<NodeBatch> joined = joined_.batch(number);
      off_.assign(on.size(), {});
      const std::span<NodeBatch> off = off_;
      for (const auto link : graph_->weak_links()) off[link.to] |= were_on[link.from];
      for (const auto link : graph_->strong_links()) on[link.to] |= off[link.from];
      for (std::size_t end = 0; end < on.size(); ++end) {
        on[end] -= joined[end];
        joined[end] |= on[end];
        any |= on[end];
      }
    }
    return !any.empty();
  }

  /// Calls `visit(start, end)` for the wanted pairs whose shortest chain has the current length,
  /// until it returns false. A chain reads both ways, so each pair comes once.
  template <class Visit>
  void for_each_chain(const NodeRelation& wanted, const Visit& visit) const {
    for_each_chain(depth_, wanted, visit);
  }
  /// The same for a length, in strong links, that the search has reached.
  template <class Visit>
  void for_each_chain(int length, const NodeRelation& wanted, const Visit& visit) const {
    for (int number = 0; number < wanted.batches(); ++number) {
      const std::span<const NodeBatch> on = layers_[length - 1].batch(number);
      const std::span<const NodeBatch> of_use = wanted.batch(number);
      for (int end = 0; end < graph_->size(); ++end) {
        for (NodeBatch starts = on[end] & of_use[end]; !starts.empty();) {
          const int start = number * NodeBatch::width + starts.pop();
          if (start > end) break;
          if (!visit(static_cast<NodeId>(start), static_cast<NodeId>(end))) return;
        }
      }
    }
  }

  /// Whether the shortest chain between the nodes, which may be the same, has this length.
  [[nodiscard]] bool joins(int length, NodeId start, NodeId end) const {
    return layers_[length - 1].contains(start, end);
  }

  /// A chain of the current length between a pair that for_each_chain() gave.
  [[nodiscard]] Chain trace(NodeId start, NodeId end) const { return trace(depth_, start, end); }
  [[nodiscard]] Chain trace(int length, NodeId start, NodeId end) const {
    Chain chain;
    if (for_each_route(length, start, end, chain, [] { return false; })) {
      throw std::logic_error("no chain of this length joins these nodes");
    }
    return chain;
  }

  /// Makes `chain` each shortest chain between a pair in turn, and calls `visit()`. Stops, and
  /// returns false, when that does.
  template <class Visit>
  bool for_each_route(int length, NodeId start, NodeId end, Chain& chain,
                      const Visit& visit) const {
    chain.assign(length, graph_->inference(graph_->strong_links().front()));
    return retrace(length, start, end, chain, visit);
  }

 private:
  NodeRelation& open_layer() {
    if (std::ssize(layers_) == depth_) layers_.emplace_back();
    NodeRelation& layer = layers_[depth_++];
    layer.reset(graph_->size());
    return layer;
  }

  /// Fills in the first links of the chain, backwards.
  template <class Visit>
  bool retrace(int length, NodeId start, NodeId end, Chain& chain, const Visit& visit) const {
    for (const auto& strong : graph_->strong_links()) {
      if (strong.to != end) continue;
      chain[length - 1] = graph_->inference(strong);
      if (length == 1) {
        if (strong.from == start && !visit()) return false;
        continue;
      }
      for (const auto weak : graph_->weak_links(strong.from)) {
        if (!joins(length - 1, start, weak.to)) continue;
        if (!retrace(length - 1, start, weak.to, chain, visit)) return false;
      }
    }
    return true;
  }

  const LinkGraph* graph_ = nullptr;
  int depth_ = 0;  // The layers in use.
  std::vector<NodeRelation> layers_;
  NodeRelation joined_;
  std::vector<NodeBatch> off_;
};

}  // namespace dedoku::sdk
