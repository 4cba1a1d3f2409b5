#include "core/model/rule_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/model/ascii.hpp"

namespace dedoku::model {
namespace {

bool is_space(char symbol) {
  return symbol == ' ' || symbol == '\t' || symbol == '\r' || symbol == '\n';
}
bool is_comma(char symbol) { return symbol == ','; }

/// Takes the next word from the text. Empty if there is none.
template <bool (*Separates)(char)>
std::string_view take_word(std::string_view& text) {
  text = {std::ranges::find_if_not(text, Separates), text.end()};
  const std::string_view word(text.begin(), std::ranges::find_if(text, Separates));
  text.remove_prefix(word.size());
  return word;
}

/// Takes that letter, in either case, and the number after it. Empty if they are not there.
std::string_view take_coordinate(std::string_view& word, char letter) {
  if (word.empty() || (word[0] | 0x20) != letter) return {};
  const std::string_view number(word.begin() + 1,
                                std::ranges::find_if_not(word.substr(1), is_numeral));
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
  std::string_view rest = word;
  const std::string_view row = take_coordinate(rest, 'r');
  const std::string_view column = take_coordinate(rest, 'c');
  if (word.empty() || !rest.empty()) return false;
  if (row.size() > 1 || column.size() > 1 || row == "0" || column == "0") {
    throw BadRuleText(fmt::format("{} is off the board; rows and columns run from 1 to 9", word));
  }
  for (int at = 0; at < (row.empty() || column.empty() ? 9 : 1); ++at) {
    cells.emplace_back(row.empty() ? at : row[0] - '1', column.empty() ? at : column[0] - '1');
  }
  return true;
}

Rule parse_rule(std::string_view text) {
  const std::string_view name = take_word<is_space>(text);
  if (name.empty() || name == "+") throw BadRuleText("a rule must start with its name");
  Rule rule{.id = in_lower_case(name.substr(name.starts_with('+') ? 1 : 0))};
  rule.cells.reserve(text.size() / std::string_view(" r1c1").size());
  RuleField unnamed;
  for (std::string_view word; !(word = take_word<is_space>(text)).empty();) {
    const std::size_t equals = word.find('=');
    const bool is_named = equals != std::string_view::npos && equals > 0;
    if (is_named) {
      rule.fields.push_back({std::string(word.substr(0, equals))});
      word.remove_prefix(equals + 1);
    }
    for (std::string_view part; !(part = take_word<is_comma>(word)).empty();) {
      if (is_named) {
        rule.fields.back().values.emplace_back(part);
      } else if (!add_cells_named(part, rule.cells)) {
        unnamed.values.emplace_back(part);
      }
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
