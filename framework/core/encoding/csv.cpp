#include "core/encoding/csv.hpp"

#include <algorithm>
#include <limits>

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

#include "core/model/ascii.hpp"

namespace dedoku::encoding {
namespace {

template <char separator>
std::vector<std::string> fields_between(std::string row) {
  using Quoting = io::double_quote_escape<separator, '"'>;
  std::vector<std::string> fields;
  for (char* start = row.data();;) {
    char* end = start + (Quoting::find_next_column_end(start) - start);
    char* const next = *end == separator ? end + 1 : nullptr;
    Quoting::unescape(start, end);
    fields.emplace_back(start, end);
    if (next == nullptr) return fields;
    start = next;
  }
}

/// Whether the word can stand in a number, a date or a time, such as 1e5, 3 May or 5 pm.
bool is_word_of_value(std::string_view word) {
  constexpr std::string_view months =
      " january february march april may june july august september october november december";
  const std::string start = ' ' + std::string(word);
  return word.size() < 3 ? std::string_view(" e t z am pm").find(start) != std::string_view::npos
                         : months.find(start) != std::string_view::npos;
}

/// Whether a spreadsheet may turn the text into a number, a date, a time, a truth or an error.
bool resembles_value(std::string_view text) {
  const std::string lower = in_lower_case(text.substr(0, text.find_last_not_of(' ') + 1));
  if (lower == "true" || lower == "false" || lower.starts_with('#')) return true;
  for (auto end = lower.begin(); end != lower.end();) {
    const auto start = std::find_if(end, lower.end(), is_letter);
    end = std::find_if_not(start, lower.end(), is_letter);
    if (start != end && !is_word_of_value({start, end})) return false;
  }
  return lower.find_first_of("0123456789") != std::string::npos;
}

/// It looks past apostrophes, so that one that the text has itself is told from one that is added.
/// Where lists are split at semicolons, a spreadsheet may start a formula after each, quotes or
/// not.
bool needs_apostrophe_at(std::string_view text, std::size_t at) {
  if (at > 0 && text[at - 1] != ';') return false;
  const std::size_t first = text.find_first_not_of(" \"'", at);
  if (first == std::string_view::npos) return false;
  return std::string_view("=+-@").find(text[first]) != std::string_view::npos ||
         (at == 0 && resembles_value(text.substr(first)));
}

}  // namespace

std::vector<std::string> csv_fields(std::string_view row, char separator) {
  try {
    if (separator == ';') return fields_between<';'>(std::string(row));
    if (separator == '\t') return fields_between<'\t'>(std::string(row));
    return fields_between<','>(std::string(row));
  } catch (const io::error::escaped_string_not_closed&) {
    return {};
  }
}

std::string with_apostrophes(std::string_view text) {
  std::string cell;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    if (needs_apostrophe_at(text, at)) cell += '\'';
    end = std::min(text.find(';', at), text.size() - 1) + 1;
    cell += text.substr(at, end - at);
  }
  return cell;
}

std::string without_apostrophes(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != '\'' || !needs_apostrophe_at(cell, at)) text += cell[at];
  }
  return text;
}

}  // namespace dedoku::encoding
