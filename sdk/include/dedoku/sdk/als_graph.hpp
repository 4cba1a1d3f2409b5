// Almost locked sets, joined by their restricted commons. Many sets have the same homes for a
// digit, so the links run between those groups of homes, which are far fewer than pairs of sets.
#pragma once

#include <dedoku/sdk/als.hpp>
#include <dedoku/sdk/changes.hpp>
#include <map>

namespace dedoku::sdk {

/// Keep it in the scratch, and build it for each position.
class AlsGraph {
 public:
  /// All the homes of a digit in some set.
  struct Group {
    Digit digit;
    Cells homes;
    Cells seers;  ///< The live candidates of the digit that see all the homes. Never empty.
  };
  /// A set with two or more groups, by their places in groups().
  struct Node {
    const Als* set = nullptr;
    std::array<int, Digit::count> places{};
    std::size_t count = 0;

    [[nodiscard]] std::span<const int> groups() const { return {places.data(), count}; }
  };

  /// The sets must outlast their use here.
  void build(const Grid& grid, std::span<const Als* const> sets) {
    nodes_.clear();
    groups_.clear();
    restricted_count_ = 0;
    for (auto& groups : by_digit_.values) groups.clear();
    for (const Als* set : sets) {
      const Digits in_sight = set->digits_in_sight(grid);
      if (in_sight.size() < 2) continue;
      Node& node = nodes_.emplace_back();
      node.set = set;
      for (const Digit digit : in_sight) node.places[node.count++] = file(grid, *set, digit);
    }
    ruled_out_.clear();
    ruled_out_.resize(groups_.size());
    for (const Node& node : nodes_) {
      for (const int lost : node.groups()) {
        for (const int held : node.groups()) {
          if (held != lost) ruled_out_[lost][groups_[held].digit] |= groups_[held].seers;
        }
      }
    }
  }

  /// In the order of the sets.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::span<const Group> groups() const { return groups_; }

  /// By group: what some set rules out once it has lost that group, and so holds all its others.
  [[nodiscard]] std::span<const Candidates> ruled_out() const { return ruled_out_; }

  /// The pairs of groups that form a restricted common, each pair once.
  [[nodiscard]] std::span<const std::pair<int, int>> restricted() const {
    return std::span(restricted_).first(restricted_count_);
  }

 private:
  /// Returns the place of the set's group of the digit. A new group is paired with the earlier
  /// ones.
  int file(const Grid& grid, const Als& set, Digit digit) {
    const Cells homes = set.homes[digit];
    std::vector<std::pair<Cells, int>>& earlier = by_digit_[digit];
    for (const auto& [cells, place] : earlier) {
      if (cells == homes) return place;
    }
    const int added = static_cast<int>(groups_.size());
    const Cells seers = set.seers[digit] & grid.homes(digit);
    groups_.push_back({digit, homes, seers});
    restricted_.resize(std::max(restricted_.size(), restricted_count_ + earlier.size()));
    std::size_t count = restricted_count_;
    for (const auto& [cells, place] : earlier) {
      // Written in any case and kept only if it holds, which spares a branch.
      restricted_[count] = {place, added};
      count += static_cast<std::size_t>(cells.within(seers));
    }
    restricted_count_ = count;
    earlier.emplace_back(homes, added);
    return added;
  }

  std::vector<Node> nodes_;
  std::vector<Group> groups_;
  std::vector<Candidates> ruled_out_;
  Table<Digit, std::vector<std::pair<Cells, int>>> by_digit_;  // The homes and place of each group.
  std::vector<std::pair<int, int>> restricted_;
  std::size_t restricted_count_ = 0;
};

/// The graph of the sets of up to `max_cells` cells. The techniques of a plugin share it, so it is
/// built once for a position. It lasts until the next call.
[[nodiscard]] inline const AlsGraph& shared_als_graph(const Grid& grid, int max_cells,
                                                      Scratch& scratch) {
  struct Kept {
    EarlierPosition position;
    AlmostLockedSets sets;
    AlsGraph graph;
  };
  Kept& kept = scratch.shared().get<std::map<int, Kept>>()[max_cells];
  kept.position.update(grid, [&] { kept.graph.build(grid, kept.sets.of(grid, max_cells)); });
  return kept.graph;
}

}  // namespace dedoku::sdk
