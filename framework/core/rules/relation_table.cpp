#include "core/rules/relation_table.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/limits.hpp"

namespace dedoku::rules {
namespace {

constexpr int broken = -1;
using Node = Tabulator::Node;
using Layer = Tabulator::Layer;

template <class Item>
void sort_distinct(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class Item>
int index_in(const std::vector<Item>& sorted, const Item& item) {
  return static_cast<int>(std::ranges::lower_bound(sorted, item) - sorted.begin());
}

/// From the end backwards, drops the nodes that lead nowhere and joins those that act alike.
void minimise(std::vector<Layer>& layers) {
  const auto is_dead = [](const Node& node) { return std::ranges::max(node) == broken; };
  for (std::size_t place = layers.size() - 1; place > 0; --place) {
    Layer kept = layers[place];
    std::erase_if(kept, is_dead);
    sort_distinct(kept);
    std::vector<int> new_index;
    new_index.reserve(layers[place].size());
    for (const Node& node : layers[place]) {
      new_index.push_back(is_dead(node) ? broken : index_in(kept, node));
    }
    for (Node& earlier : layers[place - 1]) {
      for (int& next : earlier) next = next == broken ? broken : new_index[next];
    }
    layers[place] = std::move(kept);
  }
}

RelationTable smallest_table(std::vector<Layer> layers) {
  minimise(layers);
  RelationTable table{.layers = {0}};
  std::size_t node_count = 1;
  for (const Layer& layer : layers) node_count += layer.size();
  table.next.reserve(9 * node_count);
  for (const Layer& layer : layers) {
    const std::size_t next_layer = table.layers.back() + layer.size();
    if (next_layer >= most_nodes) throw InvalidRule("one of its relations has too many states");
    table.layers.push_back(static_cast<std::uint16_t>(next_layer));
    for (const Node& node : layer) {
      for (const int next : node) {
        table.next.push_back(static_cast<std::uint16_t>(next == broken ? 0 : next_layer + next));
      }
    }
  }
  table.next.resize(table.next.size() + 9);  // The node in which every filling ends.
  return table;
}

}  // namespace

std::shared_ptr<const RelationTable> Tabulator::tabulate(const StateMachine& machine,
                                                         std::size_t length) {
  explore(machine, length);
  for (const auto& [layers, table] : latest_) {
    if (layers == layers_) return table;
  }
  constexpr std::size_t most_kept = 8;
  if (latest_.size() == most_kept) latest_.erase(latest_.begin());
  return latest_.emplace_back(layers_, std::make_shared<RelationTable>(smallest_table(layers_)))
      .second;
}

std::shared_ptr<const RelationTable> Tabulator::tabulate_pair(
    std::span<const std::uint16_t, 9> allowed) {
  std::array<std::uint16_t, 9> masks{};
  std::ranges::transform(allowed, masks.begin(), [](std::uint16_t mask) { return mask & 0x1FFU; });
  std::shared_ptr<const RelationTable>& table = pairs_[masks];
  if (table) return table;
  // Digits of the first cell that allow the same ones in the second share a node.
  std::vector<std::uint16_t> distinct(masks.begin(), masks.end());
  std::erase(distinct, 0);
  sort_distinct(distinct);
  const auto end = static_cast<std::uint16_t>(1 + distinct.size());
  RelationTable pair{.next = std::vector<std::uint16_t>(std::size_t{9} * (end + 1)),
                     .layers = {0, 1, end}};
  for (int first = 0; first < 9; ++first) {
    if (masks[first] == 0) continue;
    const int node = 1 + index_in(distinct, masks[first]);
    pair.next[first] = static_cast<std::uint16_t>(node);
    for (int second = 0; second < 9; ++second) {
      pair.next[9 * node + second] = (masks[first] >> second & 1U) * end;
    }
  }
  return table = std::make_shared<RelationTable>(std::move(pair));
}

/// Gives `layers_` a node for each state that can be reached before each cell.
void Tabulator::explore(const StateMachine& machine, std::size_t length) {
  layers_.resize(length);
  states_.assign(1, machine.start);
  for (std::uint32_t place = 0; place < length; ++place) {
    advances_ += 9 * states_.size();
    if (advances_ > most_advances) throw InvalidRule("the relations so far have too many states");
    // All states that pass the last cell are alike.
    const bool is_last = place + 1 == length;
    next_states_.clear();
    if (!is_last) slots_.assign(std::bit_ceil(12 * states_.size()), broken);
    Layer& layer = layers_[place];
    layer.resize(states_.size());
    for (std::size_t index = 0; index < layer.size(); ++index) {
      Node& node = layer[index];
      for (std::uint32_t digit = 1; digit <= 9; ++digit) {
        std::uint64_t state = states_[index];
        const bool goes_on = machine.advance(machine.context, &state, place, digit) != 0;
        node[digit - 1] = goes_on ? 0 : broken;
        if (goes_on && !is_last) node[digit - 1] = index_of(state);
      }
    }
    std::swap(states_, next_states_);
  }
}

/// Among the states of the next layer, which gain it if it is new.
int Tabulator::index_of(std::uint64_t state) {
  const std::size_t last_slot = slots_.size() - 1;
  std::size_t slot = state * 0x9E3779B97F4A7C15U >> (64 - std::bit_width(last_slot));
  while (slots_[slot] != broken && next_states_[slots_[slot]] != state)
    slot = (slot + 1) & last_slot;
  if (slots_[slot] == broken) {
    slots_[slot] = static_cast<int>(next_states_.size());
    next_states_.push_back(state);
  }
  return slots_[slot];
}

}  // namespace dedoku::rules
