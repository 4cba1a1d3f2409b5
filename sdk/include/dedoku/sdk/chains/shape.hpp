// The shape of a chain, by which players know it.
#pragma once

#include <algorithm>
#include <dedoku/sdk/chains/chain.hpp>
#include <span>

namespace dedoku::sdk {

/// A name for the chains of one shape, read from either end.
struct NamedShape {
  const char* name;
  /// A letter for each node, from "a" on; equal letters are equal digits: "abbcca".
  std::string_view digits;
  /// Where the first links lie, as 'r'ow, 'c'olumn or 'b'ox; a line comes before a box. One more
  /// letter than there are links tells how the two ends see each other.
  std::string_view houses;
};

/// The digits of all its nodes.
[[nodiscard]] inline Digits digits_of(const Chain& chain) {
  Digits digits;
  for (const Inference& inference : chain) digits |= {inference.off.digit, inference.on.digit};
  return digits;
}

/// Whether all its strong links lie within cells.
[[nodiscard]] inline bool rests_on_cells(const Chain& chain) {
  return std::all_of(chain.begin(), chain.end(), [](const Inference& inference) {
    return inference.truth.is_cell() && !inference.set;
  });
}

[[nodiscard]] inline bool has_set(const Chain& chain) {
  return std::ranges::any_of(chain, [](const Inference& link) { return !link.set.empty(); });
}

[[nodiscard]] inline bool has_group(const Chain& chain) {
  return std::ranges::any_of(
      chain, [](const Inference& link) { return !link.off.is_single() || !link.on.is_single(); });
}

namespace detail {

inline char house_letter(const Node& one, const Node& other) {
  const Houses houses = houses_holding(one.cells | other.cells);
  if (houses.empty() || one.digit != other.digit) return '-';
  return std::string_view("rcb")[static_cast<int>(houses.first().kind())];
}

inline bool fits(const std::vector<Node>& nodes, const NamedShape& shape) {
  if (shape.digits.size() != nodes.size()) return false;
  Table<Digit, char> letters;
  char unused = 'a';
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    char& letter = letters[nodes[at].digit];
    if (letter == 0) letter = unused++;
    if (letter != shape.digits[at]) return false;
    const Node& next = nodes[(at + 1) % nodes.size()];
    if (at < shape.houses.size() && house_letter(nodes[at], next) != shape.houses[at]) return false;
  }
  return true;
}

}  // namespace detail

/// The name of the first shape that the chain has, or null.
[[nodiscard]] inline const char* shape_name(const Chain& chain,
                                            std::span<const NamedShape> shapes) {
  std::vector<Node> nodes;
  for (const Inference& link : chain) nodes.insert(nodes.end(), {link.off, link.on});
  const std::vector<Node> reversed(nodes.rbegin(), nodes.rend());
  for (const NamedShape& shape : shapes) {
    if (detail::fits(nodes, shape) || detail::fits(reversed, shape)) return shape.name;
  }
  return nullptr;
}

}  // namespace dedoku::sdk
