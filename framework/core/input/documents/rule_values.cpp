// The member `rules`: a list of texts such as "killer 10 r1c3 r1c4", or of objects such as
// {"rule": "killer", "sum": 10, "cells": ["r1c3", "r1c4"]}.
#include "core/input/documents/stated_rules.hpp"
#include "core/input/other_games.hpp"
#include "core/input/rule_lists.hpp"
#include "core/model/rule_text.hpp"

namespace dedoku::input {
namespace {

std::vector<std::string> values_of_field(const Json& value) {
  std::vector<std::string> values;
  const std::span<const Json> items =
      value.is_array() ? std::span(value.get_ref<const Json::array_t&>()) : std::span(&value, 1);
  values.reserve(items.size());
  for (const Json& item : items) {
    if (item.is_null()) continue;
    std::string& text = values.emplace_back(text_of(item));
    // Tables of numbers with gaps, such as those of pandas, write 10 as 10.0.
    if (item.is_number_float() && text.ends_with(".0")) text.resize(text.size() - 2);
  }
  return values;
}

model::Rule rule_of_object(const Json& object) {
  model::Rule rule{.id = in_lower_case(trimmed(text_member(object, "rule")))};
  if (rule.id.empty()) throw model::BadRuleText("it needs the member 'rule', with its name");
  for (const auto& [key, value] : object.items()) {
    if (key == "rule") continue;
    if (key != "cells") {
      rule.fields.push_back({key, values_of_field(value)});
      continue;
    }
    rule.cells.reserve(value.size());
    for (const std::string& names : values_of_field(value)) {
      if (model::add_cells_named(names, rule.cells)) continue;
      for (const std::string_view name : words_of(names, " ,")) {
        if (model::add_cells_named(name, rule.cells)) continue;
        throw model::BadRuleText(fmt::format("{} is no cell such as r1c3", excerpt(name)));
      }
    }
  }
  return rule;
}

}  // namespace

void read_rule_values(const Json& rules, Puzzle& puzzle) {
  if (rules.is_array()) {
    for (const Json& rule : rules) read_rule_values(rule, puzzle);
  } else if (rules.is_object()) {
    try {
      add_rule(puzzle, rule_of_object(rules));
    } catch (const model::BadRuleText& problem) {
      throw Malformed("rule {}: {}", puzzle.rules.size() + 1, problem.what());
    }
  } else if (const std::string text = in_plain_form(text_of(rules));
             is_set(rules) && !is_classic(text)) {
    if (start_of_rules(text) == 0) {
      read_rule_list(text, puzzle);
    } else {
      add_rule(puzzle, text);
    }
  }
}

}  // namespace dedoku::input
