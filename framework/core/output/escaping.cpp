#include "core/output/escaping.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "core/encoding/converter.hpp"
#include "core/encoding/csv.hpp"

namespace dedoku::output {
namespace {

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// The text must be valid UTF-8.
Character take_character(std::string_view& text) {
  std::string_view::iterator end = text.begin();
  const char32_t code = utf8::unchecked::next(end);
  const std::string_view bytes(text.begin(), end);
  text.remove_prefix(bytes.size());
  return {code, bytes};
}

bool is_control(char32_t code) {
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

constexpr std::array<bool, 256> plain_in_json = [] {
  std::array<bool, 256> plain{};
  for (int byte = 0x20; byte < 0x7F; ++byte)
    plain[byte] = byte != '"' && byte != '\\' && byte != '<';
  return plain;
}();

/// Cut short, with an ellipsis, to what a spreadsheet keeps in a cell. It counts as UTF-16 does.
std::string within_cell_limit(std::string text) {
  constexpr std::size_t longest_cell = 32'767;
  if (text.size() <= longest_cell) return text;
  std::u16string units = utf8::utf8to16(text);
  if (units.size() <= longest_cell) return text;
  const bool splits_pair = (units[longest_cell - 2] & 0xFC00) == 0xD800;
  units.resize(longest_cell - (splits_pair ? 2 : 1));
  return utf8::utf16to8(units) + "…";
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  std::string mended;
  out += '"';
  while (true) {
    std::size_t plain = 0;
    while (plain < text.size() && plain_in_json[static_cast<unsigned char>(text[plain])]) ++plain;
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    // Only here, since most texts are plain throughout.
    if (mended.empty()) text = mended = utf8::replace_invalid(text);
    const auto [code, bytes] = take_character(text);
    if (code == '"' || code == '\\') {
      out += {'\\', static_cast<char>(code)};
    } else if (code == '\n') {
      out += "\\n";
    } else if (code == '<' || is_control(code)) {
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      out += bytes;
    }
  }
  out += '"';
}

std::string for_terminal(std::string_view text, bool keep_line_feeds) {
  const auto is_plain = [](char symbol) { return symbol >= ' ' && symbol <= '~'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  if (!utf8::is_valid(text)) return for_terminal(utf8::replace_invalid(text), keep_line_feeds);
  std::string out;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (code == '\n' || code == '\t') {
      out += code == '\n' && keep_line_feeds ? '\n' : ' ';
    } else {
      out += is_control(code) ? encoding::replacement_character : bytes;
    }
  }
  return out;
}

std::string for_html(std::string_view text) {
  std::string out;
  for (const char symbol : for_terminal(text)) {
    if (symbol == '<') {
      out += "&lt;";
    } else if (symbol == '&') {
      out += "&amp;";
    } else {
      out += symbol;
    }
  }
  return out;
}

std::string for_csv(std::string_view text) {
  std::string cell = within_cell_limit(encoding::with_apostrophes(for_terminal(text)));
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  boost::algorithm::replace_all(cell, "\"", "\"\"");
  return '"' + cell + '"';
}

}  // namespace dedoku::output
