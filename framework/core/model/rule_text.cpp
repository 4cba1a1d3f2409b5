#include "core/model/rule_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <locale>

namespace dedoku::model {
namespace {

std::vector<std::string> rule_words(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, at);
    words.emplace_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

/// Takes that letter, in either case, and the number after it. Empty if they are not there.
std::string_view take_coordinate(std::string_view& word, char letter) {
  if (word.empty() || (word[0] | 0x20) != letter) return {};
  const std::string_view number = word.substr(1, word.find_first_not_of("0123456789", 1) - 1);
  if (!number.empty()) word.remove_prefix(1 + number.size());
  return number;
}

bool looks_like_cells(std::string_view word) {
  take_coordinate(word, 'r');
  take_coordinate(word, 'c');
  return word.empty();
}

std::string cells_text(const std::vector<sdk::Cell>& cells) {
  std::string text;
  for (const sdk::Cell cell : cells) {
    text += {' ', 'r', static_cast<char>('1' + cell.row().number()), 'c',
             static_cast<char>('1' + cell.column().number())};
  }
  if (cells.size() != 9) return text;
  for (const std::string& line : {text.substr(1, 2), text.substr(3, 2)}) {
    std::vector<sdk::Cell> whole;
    add_cells_named(line, whole);
    if (whole == cells) return " " + line;
  }
  return text;
}

}  // namespace

bool add_cells_named(std::string_view word, std::vector<sdk::Cell>& cells) {
  if (word.empty() || !looks_like_cells(word)) return false;
  std::string_view rest = word;
  const std::string_view row = take_coordinate(rest, 'r');
  const std::string_view column = take_coordinate(rest, 'c');
  if (row.size() > 1 || column.size() > 1 || row == "0" || column == "0") {
    throw BadRuleText(fmt::format("{} is off the board; rows and columns run from 1 to 9", word));
  }
  for (int at = 0; at < (row.empty() || column.empty() ? 9 : 1); ++at) {
    cells.emplace_back(row.empty() ? at : row[0] - '1', column.empty() ? at : column[0] - '1');
  }
  return true;
}

Rule parse_rule(std::string_view text) {
  const std::vector<std::string> words = rule_words(text, " \t\r\n");
  if (words.empty() || words[0] == "+") throw BadRuleText("a rule must start with its name");
  Rule rule{.id = words[0].substr(words[0].starts_with('+') ? 1 : 0)};
  for (char& letter : rule.id) letter = std::tolower(letter, std::locale::classic());
  RuleField unnamed;
  for (const std::string& word : std::span(words).subspan(1)) {
    if (const std::size_t equals = word.find('='); equals != std::string::npos && equals > 0) {
      rule.fields.push_back({word.substr(0, equals), rule_words(word.substr(equals + 1), ",")});
      continue;
    }
    for (std::string& part : rule_words(word, ",")) {
      if (!add_cells_named(part, rule.cells)) unnamed.values.push_back(std::move(part));
    }
  }
  if (!unnamed.values.empty()) rule.fields.insert(rule.fields.begin(), std::move(unnamed));
  return rule;
}

std::string rule_text(const Rule& rule) {
  std::string text = rule.id;
  bool by_name = false;  // Once a value is out of its place, so are all after it.
  for (const RuleField& field : rule.fields) {
    for (const std::string& value : field.values) {
      if (value.empty() || value.find_first_of(" \t\r\n,") != std::string::npos) {
        throw BadRuleText(fmt::format("the '{}' of {} is no single word", field.name, rule.id));
      }
      by_name =
          by_name || looks_like_cells(value) || value.find_first_of("+#=") != std::string::npos;
    }
    by_name = by_name || field.follows_gap;
    text += by_name && !field.name.empty()
                ? fmt::format(" {}={}", field.name, fmt::join(field.values, ","))
                : fmt::format(" {}", fmt::join(field.values, " "));
    by_name = by_name || field.is_list;
  }
  return text + cells_text(rule.cells);
}

std::string rules_text(std::span<const Rule> rules) {
  std::string text;
  for (const Rule& rule : rules) text += " +" + rule_text(rule);
  return text;
}

}  // namespace dedoku::model
