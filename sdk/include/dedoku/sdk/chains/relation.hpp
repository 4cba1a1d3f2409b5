// Sets of pairs of nodes, as bit matrices.
#pragma once

#include <cstring>
#include <dedoku/sdk/chains/graph.hpp>
#include <dedoku/sdk/lanes.hpp>

namespace dedoku::sdk {
namespace detail {

/// A set among 128 consecutive nodes, which one vector instruction handles.
class NodeBatch {
 public:
  static constexpr int width = 128;

  /// A node is named by its offset within the batch.
  [[nodiscard]] static NodeBatch only(int offset) {
    static constexpr auto singletons = [] {
      std::array<std::array<std::uint64_t, 2>, width> table{};
      for (int at = 0; at < width; ++at) table[at][at / 64] = std::uint64_t{1} << at % 64;
      return table;
    }();
    NodeBatch batch;
    batch.words_ = load(singletons.data(), offset);
    return batch;
  }
  [[nodiscard]] bool contains(int offset) const { return !(*this & only(offset)).empty(); }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1]) == 0; }
  /// Whether it has some offset of the lower half, and the same one of the upper half.
  [[nodiscard]] bool halves_meet() const { return (words_[0] & words_[1]) != 0; }
  /// Removes the first member and returns it. The set must not be empty.
  int pop() {
    const int offset =
        words_[0] != 0 ? std::countr_zero(words_[0]) : 64 + std::countr_zero(words_[1]);
    *this -= only(offset);
    return offset;
  }

  void operator|=(NodeBatch other) { words_ |= other.words_; }
  void operator-=(NodeBatch other) { words_ &= ~other.words_; }
  friend NodeBatch operator-(NodeBatch left, NodeBatch right) {
    left -= right;
    return left;
  }
  friend NodeBatch operator&(NodeBatch left, NodeBatch right) {
    left.words_ &= right.words_;
    return left;
  }

 private:
  Vector words_{};
};

/// The first `count` batches of the store, emptied. It is far quicker than vector::assign().
inline std::span<NodeBatch> empty_batches(std::vector<NodeBatch>& store, std::size_t count) {
  if (store.size() <= count) store.resize(count + 1);
  std::memset(static_cast<void*>(store.data()), 0, count * sizeof(NodeBatch));
  return std::span(store).first(count);
}

}  // namespace detail

/// For each end node, a set of start nodes. It is stored a batch of starts at a time, so that a
/// loop over links does one vector operation for each, however large the graph.
class NodeRelation {
  using NodeBatch = detail::NodeBatch;

 public:
  /// Makes it empty, over this many nodes.
  void reset(int nodes) {
    nodes_ = nodes;
    detail::empty_batches(starts_, static_cast<std::size_t>(batches()) * nodes);
  }

  /// The same, for a caller that goes on to write every batch.
  void resize(int nodes) {
    nodes_ = nodes;
    starts_.resize(std::max(starts_.size(), static_cast<std::size_t>(batches()) * nodes + 1));
  }

  [[nodiscard]] int batches() const { return (nodes_ + NodeBatch::width - 1) / NodeBatch::width; }
  /// The starts within one batch, by end.
  [[nodiscard]] std::span<NodeBatch> batch(int number) {
    return std::span(starts_).subspan(number * nodes_, nodes_);
  }
  [[nodiscard]] std::span<const NodeBatch> batch(int number) const {
    return std::span(starts_).subspan(number * nodes_, nodes_);
  }

  void insert(NodeId start, NodeId end) {
    batch(start / NodeBatch::width)[end] |= NodeBatch::only(start % NodeBatch::width);
  }
  [[nodiscard]] bool contains(NodeId start, NodeId end) const {
    return batch(start / NodeBatch::width)[end].contains(start % NodeBatch::width);
  }

  /// Becomes the pairs of different nodes that have a live rival in common.
  void assign_sharing_a_rival(const LinkGraph& graph) {
    reset(graph.size());
    std::span<const LinkGraph::Rival> later = graph.rivals();
    for (int number = 0; number < batches(); ++number) {
      const std::span<NodeBatch> opponents = detail::empty_batches(opponents_, Candidate::count);
      const auto end = std::ranges::lower_bound(later, (number + 1) * NodeBatch::width, {},
                                                &LinkGraph::Rival::node);
      for (const auto [node, candidate] : std::span(later.begin(), end)) {
        opponents[candidate.index()] |= NodeBatch::only(node % NodeBatch::width);
      }
      later = {end, later.end()};
      const std::span<NodeBatch> starts = batch(number);
      for (const auto [node, candidate] : graph.rivals()) {
        starts[node] |= opponents[candidate.index()];
      }
    }
    for (int node = 0; node < nodes_; ++node) {
      batch(node / NodeBatch::width)[node] -= NodeBatch::only(node % NodeBatch::width);
    }
  }

 private:
  int nodes_ = 0;
  std::vector<NodeBatch> starts_;
  std::vector<NodeBatch> opponents_;  // By candidate, within assign_sharing_a_rival().
};

}  // namespace dedoku::sdk
