// The characters and words that the readers of all kinds share.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <dedoku/sdk/text.hpp>
#include <optional>
#include <stdexcept>
#include <vector>

#include "core/model/ascii.hpp"

namespace dedoku::input {

inline constexpr std::size_t cell_count = sdk::Cell::count;
inline constexpr std::size_t sukaku_size = sdk::Candidate::count;
inline constexpr std::size_t nowhere = std::string_view::npos;

/// One puzzle cannot be read.
class Malformed : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit Malformed(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
      : std::runtime_error(fmt::format(pattern, std::forward<Arguments>(arguments)...)) {}
};

constexpr bool is_digit(char symbol) { return symbol >= '1' && symbol <= '9'; }
constexpr bool is_blank(char symbol) {
  return symbol == '.' || symbol == '0' || symbol == '-' || symbol == '*' || symbol == '_' ||
         symbol == 'X' || symbol == 'x' || symbol == '?';
}
constexpr bool is_cell(char symbol) { return is_digit(symbol) || is_blank(symbol); }

inline bool has_any(std::string_view text, std::string_view symbols) {
  // A search for each symbol is much faster than one among them for each character.
  return std::ranges::any_of(symbols, [text](char symbol) { return text.find(symbol) != nowhere; });
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}
inline bool is_among(char symbol, std::string_view symbols) {
  // They are few, so a loop costs less than a call of memchr.
  for (const char one : symbols) {
    if (one == symbol) return true;
  }
  return false;
}
inline bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_numeral);
}
inline bool has_only(std::string_view text, std::string_view symbols) {
  return text.find_first_not_of(symbols) == nowhere;
}
template <class Range, class Test>
std::size_t how_many(const Range& range, Test test) {
  return static_cast<std::size_t>(std::ranges::count_if(range, test));
}

inline sdk::Cell cell_at(std::size_t index) {
  return sdk::Cell::from_index(static_cast<int>(index));
}
inline std::string cell_name(std::size_t index) { return sdk::text("{}", cell_at(index)); }

[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view symbols = " \t");
[[nodiscard]] std::string without(std::string_view text, std::string_view symbols);
/// Nothing unless the whole text is a number in that base.
[[nodiscard]] std::optional<unsigned> number_in(std::string_view text, int base = 10);
/// The pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between any of the separators, without the empty ones.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text,
                                                     std::string_view separators = " \t");
/// Whether it is one of the words of `list`.
[[nodiscard]] inline bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(words_of(list), word) > 0;
}
/// The whole UTF-8 character that starts there.
[[nodiscard]] std::string_view character_at(std::string_view text, std::size_t at);
/// In quotes for a message, and cut short if it is long.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t longest = 24);

}  // namespace dedoku::input
