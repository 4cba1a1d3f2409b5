// Turns a plugin's state machine into the table that dedoku_condition describes.
#pragma once

#include <dedoku/abi_rules.h>

#include <array>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace dedoku::rules {

struct RelationTable {
  std::vector<std::uint16_t> next;
  std::vector<std::uint16_t> layers;
};

struct StateMachine {
  std::uint64_t start = 0;
  dedoku_advance advance = nullptr;
  void* context = nullptr;
};

/// Serves the relations of one puzzle. Most are small and many are alike, so it keeps its memory
/// from one to the next, and gives alike ones the same table.
class Tabulator {
 public:
  /// The smallest table for `length` cells. Throws InvalidRule if its nodes, or the calls of all
  /// machines so far, pass their limit.
  [[nodiscard]] std::shared_ptr<const RelationTable> tabulate(const StateMachine& machine,
                                                              std::size_t length);

  /// For two cells: by the digit of the first, the mask of those that the second may hold.
  [[nodiscard]] std::shared_ptr<const RelationTable> tabulate_pair(
      std::span<const std::uint16_t, 9> allowed);

  /// For each digit, an index into the next layer, or -1 if the relation is broken.
  using Node = std::array<int, 9>;
  using Layer = std::vector<Node>;

 private:
  void explore(const StateMachine& machine, std::size_t length);

  [[nodiscard]] int index_of(std::uint64_t state);

  std::size_t advances_ = 0;
  std::vector<std::uint64_t> states_;
  std::vector<std::uint64_t> next_states_;
  std::vector<int> slots_;  // A hash table of indices into next_states_.
  std::vector<Layer> layers_;
  std::vector<std::pair<std::vector<Layer>, std::shared_ptr<const RelationTable>>> latest_;
  std::map<std::array<std::uint16_t, 9>, std::shared_ptr<const RelationTable>> pairs_;
};

}  // namespace dedoku::rules
