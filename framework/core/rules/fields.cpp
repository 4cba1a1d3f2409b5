#include "core/rules/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <dedoku/sdk/text.hpp>

#include "core/plugins/nearest.hpp"
#include "core/rules/limits.hpp"

namespace dedoku::rules {
namespace {

template <class... Args>
[[noreturn]] void reject(fmt::format_string<Args...> cause, Args&&... args) {
  throw InvalidRule(fmt::format(cause, std::forward<Args>(args)...));
}

void check_cells(const model::Rule& rule, const RuleKindEntry& kind) {
  const std::size_t count = rule.cells.size();
  if (count > 0 && kind.max_cells == 0) reject("it takes no cells");
  if (count < kind.min_cells || count > kind.max_cells) {
    const bool is_short = count < kind.min_cells;
    const std::size_t bound = is_short ? kind.min_cells : kind.max_cells;
    const char* how = is_short ? "at least " : "at most ";
    reject("it takes {}{} cell{}, and has {}", kind.min_cells == kind.max_cells ? "" : how, bound,
           bound == 1 ? "" : "s", count);
  }
  sdk::Cells seen;
  for (const sdk::Cell cell : rule.cells) {
    if (seen.contains(cell) && !kind.repeats_cells)
      reject("it names {} twice", sdk::text("{}", cell));
    seen |= cell;
  }
}

/// Values without a name go to the fields in their order.
std::vector<model::RuleField> named_fields(const model::Rule& rule, const RuleKindEntry& kind) {
  std::vector<model::RuleField> named;
  auto spec = kind.fields.begin();
  for (const model::RuleField& field : rule.fields) {
    if (!field.name.empty()) {
      named.push_back(field);
      continue;
    }
    for (auto value = field.values.begin(); value != field.values.end(); ++spec) {
      if (spec == kind.fields.end()) reject("it has no use for '{}'", *value);
      const auto end = spec->is_list ? field.values.end() : value + 1;
      named.push_back({spec->name, {value, end}});
      value = end;
    }
  }
  return named;
}

std::string checked_value(const std::string& value, const FieldSpec& spec) {
  if (!spec.is_number) {
    if (spec.choices.empty() || std::ranges::count(spec.choices, value) != 0) return value;
    reject("its '{}' must be one of {}, not '{}'", spec.name, fmt::join(spec.choices, ", "), value);
  }
  int number = 0;
  const char* const end = value.data() + value.size();
  const auto [stop, error] = std::from_chars(value.data(), end, number);
  if (stop != end || error != std::errc() || number < spec.minimum || number > spec.maximum) {
    reject("its '{}' must be a whole number from {} to {}, not '{}'", spec.name, spec.minimum,
           spec.maximum, value);
  }
  return std::to_string(number);
}

}  // namespace

model::Rule checked(const model::Rule& rule, const RuleKindEntry& kind) {
  const std::vector<model::RuleField> given = named_fields(rule, kind);
  for (const model::RuleField& field : given) {
    if (std::ranges::count(kind.fields, field.name, &FieldSpec::name) == 0) {
      std::vector<std::string> valid{"cells"};
      for (const FieldSpec& spec : kind.fields) valid.push_back(spec.name);
      throw InvalidRule(unknown_name("field", field.name, valid));
    }
    if (std::ranges::count(given, field.name, &model::RuleField::name) > 1) {
      reject("it gives its '{}' twice", field.name);
    }
  }
  model::Rule result{.id = kind.id, .cells = rule.cells};
  for (const FieldSpec& spec : kind.fields) {
    const auto field = std::ranges::find(given, spec.name, &model::RuleField::name);
    if (field == given.end() || field->values.empty()) {
      if (spec.is_optional) continue;
      reject("its '{}' is missing", spec.name);
    }
    if (const std::size_t most = spec.is_list ? most_values : 1; field->values.size() > most) {
      reject("its '{}' has {} values; the most is {}", spec.name, field->values.size(), most);
    }
    const bool follows_gap = &spec != &kind.fields[result.fields.size()];
    result.fields.push_back({spec.name, {}, spec.is_number, spec.is_list, follows_gap});
    for (const std::string& value : field->values) {
      result.fields.back().values.push_back(checked_value(value, spec));
    }
  }
  check_cells(rule, kind);
  return result;
}

void check_given_fields(const model::Rule& rule, RuleKindEntry kind) {
  kind.min_cells = 0;
  for (FieldSpec& spec : kind.fields) {
    if (!spec.is_optional && !named_fields(rule, kind).empty()) {
      reject("{} gets its '{}' from a random layout; to choose it, give the cells too", rule.id,
             spec.name);
    }
    spec.is_optional = true;
  }
  std::ignore = checked(rule, kind);
}

}  // namespace dedoku::rules
