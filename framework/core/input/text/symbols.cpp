#include "core/input/text/symbols.hpp"

#include <charconv>

namespace dedoku::input {

std::string_view trimmed(std::string_view text, std::string_view symbols) {
  while (!text.empty() && is_among(text.front(), symbols)) text.remove_prefix(1);
  while (!text.empty() && is_among(text.back(), symbols)) text.remove_suffix(1);
  return text;
}

std::string without(std::string_view text, std::string_view symbols) {
  std::string rest(text);
  std::erase_if(rest, [symbols](char symbol) { return symbols.find(symbol) != nowhere; });
  return rest;
}

std::optional<unsigned> number_in(std::string_view text, int base) {
  unsigned number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == nowhere) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const unsigned char separator : separators) separates[separator] = true;
  const auto is_separator = [&separates](unsigned char symbol) { return separates[symbol]; };
  constexpr std::size_t usual_count = 8;
  std::vector<std::string_view> words;
  words.reserve(usual_count);
  while (!text.empty()) {
    const auto size = static_cast<std::size_t>(
        std::find_if(text.begin(), text.end(), is_separator) - text.begin());
    if (size > 0) words.push_back(text.substr(0, size));
    text.remove_prefix(std::min(size + 1, text.size()));
  }
  return words;
}

std::string_view character_at(std::string_view text, std::size_t at) {
  std::size_t end = at + 1;
  while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
  return text.substr(at, end - at);
}

std::string excerpt(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) return fmt::format("'{}'", text);
  return fmt::format("'{}{}...'", text.substr(0, longest - 1), character_at(text, longest - 1));
}

}  // namespace dedoku::input
