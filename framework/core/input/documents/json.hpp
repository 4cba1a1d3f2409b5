// The kinds that come as JSON, or as a list in a program's source.
#pragma once

#include <nlohmann/json.hpp>

#include "core/input/cursor.hpp"

namespace dedoku::input {

/// An object's members. They start with room, since to make more they would all be copied in depth.
template <class Key, class Value, class... Rest>
struct JsonMembers : nlohmann::ordered_map<Key, Value, Rest...> {
  using nlohmann::ordered_map<Key, Value, Rest...>::ordered_map;
  JsonMembers() { this->reserve(8); }
};

/// Its members keep their order, so puzzles come as they were written.
using Json = nlohmann::basic_json<JsonMembers>;

/// Code that walks a value recurses, so its depth is bounded.
inline constexpr std::size_t deepest_nesting = 64;

/// A discarded value if the text is not JSON, or is nested too deeply.
[[nodiscard]] Json parse_json(std::string_view text);
/// A literal of Python, numpy, C, Java or JavaScript, with each word as a string, and null for
/// nothing between commas. Brackets that are left open close with the text.
[[nodiscard]] Json parse_literal(std::string_view text);

/// Null if it has none, or is no object.
[[nodiscard]] const Json& member(const Json& object, const char* key);
/// Empty unless that member is a string.
[[nodiscard]] std::string text_member(const Json& object, const char* key);
/// A string as it is, nothing for null, and any other value as JSON.
[[nodiscard]] std::string text_of(const Json& value);
/// Not null, false, 0 or empty.
[[nodiscard]] bool is_set(const Json& value);

/// Nine lists of nine cells, or 81 cells in one list, if only damaged or of another size.
[[nodiscard]] bool is_grid_value(const Json& value);
/// Throws Malformed.
void read_grid_value(const Json& grid, Kind wanted, Puzzle& puzzle);

/// The puzzles of the value, with their lines left 0. What is uncertain in it comes as an error.
[[nodiscard]] std::vector<Found> puzzles_in(const Json& value, const Options& options);

// Each says whether the object is its own, and if so reads it. They throw Malformed.
using ObjectReader = std::optional<Kind>(const Json& object, const Options& options,
                                         Puzzle& puzzle);
ObjectReader read_stored_result, read_sudoku_coach_state, read_f_puzzles_state;

}  // namespace dedoku::input
