// The numerals and letters of ASCII, whatever the locale.
#pragma once

#include <string>
#include <string_view>

namespace dedoku {

constexpr bool is_numeral(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_letter(char symbol) { return (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z'; }

[[nodiscard]] inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower) symbol = static_cast<char>(is_letter(symbol) ? symbol | 0x20 : symbol);
  return lower;
}

}  // namespace dedoku
