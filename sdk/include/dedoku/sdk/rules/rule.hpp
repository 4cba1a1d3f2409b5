// One rule of a puzzle, as the plugin that defines it reads it.
#pragma once

#include <dedoku/sdk/rules/conditions.hpp>
#include <optional>
#include <vector>

namespace dedoku::sdk {

/// Cells in an order.
using CellList = std::vector<Cell>;

[[nodiscard]] inline CellList list_of(Cells cells) {
  CellList list;
  for (const Cell cell : cells) list.push_back(cell);
  return list;
}

[[nodiscard]] inline Cells set_of(const CellList& list) {
  Cells cells;
  for (const Cell cell : list) cells |= cell;
  return cells;
}

/// The cells that share an edge with this one.
[[nodiscard]] inline Cells neighbours_of(Cell cell) {
  Cells cells;
  const int row = cell.row().number();
  const int column = cell.column().number();
  if (row > 0) cells |= Cell(row - 1, column);
  if (row < 8) cells |= Cell(row + 1, column);
  if (column > 0) cells |= Cell(row, column - 1);
  if (column < 8) cells |= Cell(row, column + 1);
  return cells;
}

namespace detail {

inline std::uint32_t count_of(const CellList& cells) {
  return static_cast<std::uint32_t>(cells.size());
}

inline std::vector<std::uint8_t> indices_of(const CellList& cells) {
  std::vector<std::uint8_t> indices;
  indices.reserve(cells.size());
  for (const Cell cell : cells) indices.push_back(static_cast<std::uint8_t>(cell.index()));
  return indices;
}

}  // namespace detail

class Rule {
 public:
  using Raw = const dedoku_rule*;
  explicit Rule(Raw raw) : raw_(raw) {}

  /// Of its kind: "killer".
  [[nodiscard]] std::string_view id() const { return raw_->id; }
  /// In the order that the puzzle gives them.
  [[nodiscard]] CellList cells() const {
    CellList cells;
    cells.reserve(raw_->cell_count);
    for (const int index : std::span(raw_->cells, raw_->cell_count)) {
      cells.push_back(Cell::from_index(index));
    }
    return cells;
  }

  // The values of a field, by its name. Only an optional field can have none.

  [[nodiscard]] std::span<const std::int32_t> numbers(std::string_view field) const {
    const dedoku_value* value = find(field);
    if (value == nullptr || value->numbers == nullptr) return {};
    return {value->numbers, value->count};
  }
  [[nodiscard]] std::optional<int> number(std::string_view field) const {
    const auto all = numbers(field);
    return all.empty() ? std::nullopt : std::optional<int>(all.front());
  }
  [[nodiscard]] std::vector<std::string_view> words(std::string_view field) const {
    const dedoku_value* value = find(field);
    if (value == nullptr || value->words == nullptr) return {};
    return {value->words, value->words + value->count};
  }
  [[nodiscard]] std::optional<std::string_view> word(std::string_view field) const {
    const auto all = words(field);
    return all.empty() ? std::nullopt : std::optional(all.front());
  }

  friend bool operator==(Rule, Rule) = default;

 private:
  [[nodiscard]] const dedoku_value* find(std::string_view field) const {
    for (std::uint64_t index = 0; index < raw_->value_count; ++index) {
      if (raw_->values[index]->name == field) return raw_->values[index];
    }
    return nullptr;
  }

  Raw raw_;
};

}  // namespace dedoku::sdk
