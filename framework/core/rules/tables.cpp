#include "core/rules/tables.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/rules/limits.hpp"

namespace dedoku::rules {
namespace {

void include(dedoku_cells& target, sdk::Cells cells) {
  target = sdk::detail::to_abi(sdk::detail::from_abi(target) | cells);
}

void include(dedoku_cells& target, sdk::Cell cell) {
  target.bits[cell.index() / 64] |= 1ULL << cell.index() % 64;
}

std::size_t conflict_index(sdk::Candidate candidate, sdk::Digit other) {
  return sdk::Digit::count * candidate.index() + other.index();
}

}  // namespace

AbiRule::AbiRule(const model::Rule& rule, const std::string& name) {
  values_.reserve(rule.fields.size());  // So that the pointers into it hold.
  for (const sdk::Cell cell : rule.cells) cells_.push_back(static_cast<std::uint8_t>(cell.index()));
  for (const model::RuleField& field : rule.fields) {
    Value& value = values_.emplace_back();
    for (const std::string& text : field.values) {
      if (field.is_number) {
        value.numbers.push_back(std::stoi(text));
      } else {
        value.words.push_back(text.c_str());
      }
    }
    value.raw = {.size = sizeof(dedoku_value),
                 .count = static_cast<std::uint32_t>(field.values.size()),
                 .name = field.name.c_str(),
                 .numbers = field.is_number ? value.numbers.data() : nullptr,
                 .words = field.is_number ? nullptr : value.words.data()};
    value_list_.push_back(&value.raw);
  }
  raw_ = {.size = sizeof(dedoku_rule),
          .cell_count = static_cast<std::uint32_t>(cells_.size()),
          .value_count = value_list_.size(),
          .id = rule.id.c_str(),
          .name = name.c_str(),
          .phrase = "",
          .cells = cells_.data(),
          .values = value_list_.data()};
}

void AbiRule::set_phrase(std::string phrase) {
  phrase_ = std::move(phrase);
  raw_.phrase = phrase_.c_str();
}

Tables::Tables() : OwnedTables{{.size = sizeof(dedoku_rules)}} {
  static std::atomic<std::uint64_t> made = 0;
  serial = ++made;
  for (const sdk::Cell cell : sdk::all_cells) box_of[cell] = cell.box().number();
}

AbiRule& Tables::add_rule(const model::Rule& rule, const std::string& name) {
  rule_list_.push_back(rules_.emplace_back(rule, name).raw());
  rules = rule_list_.data();
  ++rule_count;
  return rules_.back();
}

void Tables::add_condition(ConditionData condition) {
  if (condition_count == most_conditions) {
    throw InvalidRule(fmt::format("the rules so far make over {} conditions", most_conditions));
  }
  auto& [data, raw] = conditions_.emplace_back(std::move(condition), dedoku_condition{});
  raw = {.size = sizeof(dedoku_condition),
         .kind = data.kind,
         .index = condition_count++,
         .rule = data.rule,
         .length = static_cast<std::uint32_t>(data.order.size()),
         .total = data.total,
         .order = data.order.data(),
         .weights = data.weights.data()};
  if (data.table) {
    raw.node_count = static_cast<std::uint32_t>(data.table->next.size() / sdk::Digit::count);
    raw.next = data.table->next.data();
    raw.layers = data.table->layers.data();
  }
  for (const int index : data.order) include(raw.cells, sdk::Cell::from_index(index));
  condition_list_.push_back(&raw);
  conditions = condition_list_.data();
  if (!sdk::Condition(&raw).is_region()) return;
  if (++region_count > sdk::Region::count) {
    throw InvalidRule(fmt::format("the rules so far add over {} houses", sdk::Region::count));
  }
  region_list_.push_back(&raw);
}

void Tables::derive() {
  geometry_ = sdk::detail::geometry_with(
      [this](sdk::Cell cell) { return sdk::House(sdk::HouseKind::box, box_of[cell]); });
  conflicts_ = std::make_unique_for_overwrite<Conflicts>();
  geometry = &geometry_;
  regions = region_list_.data();
  conflicts = conflicts_->data();
  partners = partners_.data();

  for (const sdk::Condition condition : sdk::Rules(this).conditions()) {
    const sdk::Cells cells = condition.cells();
    include(bound, cells);
    if (condition.is_different()) {
      for (const sdk::Cell cell : cells) include(geometry_.peers[cell.index()], cells - cell);
    }
  }
  for (const sdk::Digit digit : sdk::all_digits) {
    for (const sdk::Cell cell : sdk::all_cells) {
      dedoku_cells* by_digit = &(*conflicts_)[conflict_index({digit, cell}, sdk::Digit(1))];
      const dedoku_cells own = sdk::detail::to_abi(cell);
#pragma GCC unroll 9
      for (int other = 0; other < sdk::Digit::count; ++other) by_digit[other] = own;
      by_digit[digit.index()] = geometry_.peers[cell.index()];
    }
  }
  search::PairDigits pair_digits;
  for (const sdk::Condition condition : sdk::Rules(this).conditions()) {
    if (search::is_pair(condition))
      add_pair_conflicts(condition, pair_digits.of(condition).allowed[0]);
  }
}

void Tables::add_pair_conflicts(sdk::Condition pair, const search::AllowedDigits& allowed) {
  const sdk::Cell one = pair.cell(0);
  const sdk::Cell other = pair.cell(1);
  include(partners_[one.index()], other);
  include(partners_[other.index()], one);
  dedoku_cells* const table = conflicts_->data();
  for (const sdk::Digit first : sdk::all_digits) {
    for (const sdk::Digit second : sdk::all_digits - allowed[first]) {
      include(table[conflict_index({first, one}, second)], other);
      include(table[conflict_index({second, other}, first)], one);
    }
  }
}

}  // namespace dedoku::rules
