// Almost locked sets, joined by their restricted commons. Many sets have the same homes for a
// digit, so the links run between those groups of homes, which are far fewer than pairs of sets.
#pragma once

#include <dedoku/sdk/als.hpp>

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
    earlier_.clear();
    latest_.values.fill(none);
    for (const Als* set : sets) {
      const Digits in_sight = set->digits_in_sight(grid);
      if (in_sight.size() < 2) continue;
      Node& node = nodes_.emplace_back();
      node.set = set;
      for (const Digit digit : in_sight) node.places[node.count++] = file(grid, *set, digit);
    }
  }

  /// In the order of the sets.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::span<const Group> groups() const { return groups_; }

  /// Calls `visit(place)` for each group of the digit that lies within the cells. For a group's
  /// seers, those are the groups with which it forms a restricted common.
  template <class Visit>
  void for_each_group_within(Digit digit, Cells cells, const Visit& visit) const {
    for (const Cell cell : cells) {
      for (int place = latest_[{digit, cell}]; place != none; place = earlier_[place]) {
        if (groups_[place].homes.within(cells)) visit(place);
      }
    }
  }

 private:
  static constexpr int none = -1;

  int file(const Grid& grid, const Als& set, Digit digit) {
    const Cells homes = set.homes[digit];
    int& latest = latest_[{digit, homes.first()}];
    for (int place = latest; place != none; place = earlier_[place]) {
      if (groups_[place].homes == homes) return place;
    }
    earlier_.push_back(latest);
    latest = static_cast<int>(groups_.size());
    groups_.push_back({digit, homes, set.seers[digit] & grid.homes(digit)});
    return latest;
  }

  std::vector<Node> nodes_;
  std::vector<Group> groups_;
  // The groups that start at one candidate form a list.
  Table<Candidate, int> latest_;
  std::vector<int> earlier_;
};

}  // namespace dedoku::sdk
