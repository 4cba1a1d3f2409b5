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
    NodeRelation& layer = open_layer();
    NodeBatch any;
    for (int number = 0; number < layer.batches(); ++number) {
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
    for (int number = 0; number < wanted.batches(); ++number) {
      const std::span<const NodeBatch> on = layers_[depth_ - 1].batch(number);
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

  /// A chain of the current length between a pair that for_each_chain() gave.
  [[nodiscard]] Chain trace(NodeId start, NodeId end) const {
    Chain chain;
    for (int layer = depth_ - 1; layer >= 0; --layer) {
      const auto [link, previous_end] = last_link(start, end, layer);
      chain.push_back({(*graph_)[link.from], (*graph_)[link.to], link.truth});
      end = previous_end;
    }
    std::reverse(chain.begin(), chain.end());
    return chain;
  }

 private:
  NodeRelation& open_layer() {
    if (std::ssize(layers_) == depth_) layers_.emplace_back();
    NodeRelation& layer = layers_[depth_++];
    layer.reset(graph_->size());
    return layer;
  }

  /// The strong link that closes a chain of the layer, and the end of the chain before it.
  [[nodiscard]] std::pair<LinkGraph::StrongLink, NodeId> last_link(NodeId start, NodeId end,
                                                                   int layer) const {
    for (const auto& strong : graph_->strong_links()) {
      if (strong.to != end) continue;
      if (layer == 0) {
        if (strong.from == start) return {strong, start};
        continue;
      }
      for (const auto& weak : graph_->weak_links()) {
        if (weak.to == strong.from && layers_[layer - 1].contains(start, weak.from)) {
          return {strong, weak.from};
        }
      }
    }
    throw std::logic_error("no chain of the current length joins these nodes");
  }

  const LinkGraph* graph_ = nullptr;
  int depth_ = 0;  // The layers in use.
  std::vector<NodeRelation> layers_;
  NodeRelation joined_;
  std::vector<NodeBatch> off_;
};

}  // namespace dedoku::sdk
