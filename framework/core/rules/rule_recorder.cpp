#include "core/rules/rule_recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <dedoku/sdk/text.hpp>

#include "core/model/ascii.hpp"
#include "core/plugins/declarations.hpp"
#include "core/rules/limits.hpp"

namespace dedoku::rules {

PluginError fault_of(const RuleKindEntry& kind, std::string_view fault) {
  const std::string origin =
      kind.file.empty() ? "this program" : fmt::format("plugin {} ({})", kind.plugin, kind.file);
  PluginError error(fmt::format("the rule {} of {} failed: {}", kind.id, origin, fault));
  return error;
}

template <class Record>
void RuleRecorder::guarded(dedoku_rule_sink* sink, const Record& record) noexcept {
  auto& self = *static_cast<RuleRecorder*>(sink);
  try {
    if (!self.failure_) record(self);
  } catch (...) {
    self.failure_ = std::current_exception();
  }
}

RuleRecorder::RuleRecorder(Tables& tables)
    : dedoku_rule_sink{.size = sizeof(dedoku_rule_sink),
                       .rule_count = tables.rule_count,
                       .rules = tables.rules,
                       .boxes = tables.box_of.values.data()},
      tables_(&tables) {
  using Sink = dedoku_rule_sink*;
  using Indices = const std::uint8_t*;
  add_different = [](Sink sink, Indices cells, std::uint32_t count) {
    guarded(sink, [&](RuleRecorder& self) { self.record_different(cells, count); });
  };
  add_sum = [](Sink sink, Indices cells, const std::int32_t* weights, std::uint32_t count,
               std::int32_t total) {
    guarded(sink, [&](RuleRecorder& self) { self.record_sum(cells, weights, count, total); });
  };
  add_relation = [](Sink sink, Indices cells, std::uint32_t count, std::uint64_t start,
                    dedoku_advance advance, void* context) {
    guarded(sink, [&](RuleRecorder& self) {
      ConditionData relation = self.condition_on(DEDOKU_CONDITION_RELATION, cells, count);
      self.require(advance != nullptr, "a relation has no function");
      relation.table = self.tabulator_.tabulate({start, advance, context}, count);
      self.tables_->add_condition(std::move(relation));
    });
  };
  add_pair = [](Sink sink, std::uint32_t first, std::uint32_t second,
                const std::uint16_t* allowed) {
    guarded(sink, [&](RuleRecorder& self) {
      self.require(std::max(first, second) < sdk::Cell::count, "a cell is out of range");
      self.require(allowed != nullptr, "a pair has no digits");
      const std::array cells{static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
      ConditionData pair = self.condition_on(DEDOKU_CONDITION_RELATION, cells.data(), 2);
      pair.table = self.tabulator_.tabulate_pair(std::span<const std::uint16_t, 9>(allowed, 9));
      self.tables_->add_condition(std::move(pair));
    });
  };
  set_boxes = [](Sink sink, Indices box_of) {
    guarded(sink, [&](RuleRecorder& self) { self.record_boxes(box_of); });
  };
  describe = [](Sink sink, const char* noun, const char* summary) {
    guarded(sink, [&](RuleRecorder& self) {
      if (noun != nullptr) self.noun_ = noun;
      if (summary != nullptr) self.defined_->summary = summary;
    });
  };
  add_shape = [](Sink sink, const dedoku_shape* shape) {
    guarded(sink, [&](RuleRecorder& self) { self.record_shape(shape); });
  };
  fail = [](Sink sink, std::uint32_t kind, const char* message) {
    guarded(sink, [&](RuleRecorder& self) {
      const char* reason = message != nullptr ? message : "it gave no reason";
      self.require(kind == DEDOKU_FAILURE_BAD_RULE, reason);
      throw InvalidRule(reason);
    });
  };
}

void RuleRecorder::define(std::uint32_t index, const RuleKindEntry& kind,
                          model::DefinedRule& defined) {
  index_ = index;
  kind_ = &kind;
  defined_ = &defined;
  noun_ = in_lower_case(kind.name);
  defined.summary = kind.summary;
  try {
    kind.define(kind.self, rules[index], this);
  } catch (...) {
    require(false, "it threw an exception");
  }
  if (failure_) std::rethrow_exception(failure_);
  const auto& cells = defined.rule.cells;
  defined.phrase = "the " + noun_ + (cells.empty() ? "" : sdk::text(" at {}", cells.front()));
}

void RuleRecorder::require(bool holds, std::string_view fault) const {
  if (!holds) throw fault_of(*kind_, fault);
}

ConditionData RuleRecorder::condition_on(std::uint32_t kind, const std::uint8_t* cells,
                                         std::uint32_t count) const {
  require(cells != nullptr && count != 0, "a condition has no cells");
  require(count <= max_rule_cells, "a condition has too many cells");
  ConditionData condition{
      .kind = kind, .rule = index_, .order = PerCell<std::uint8_t>(cells, cells + count)};
  require(std::ranges::max(condition.order) < sdk::Cell::count, "a cell is out of range");
  return condition;
}

void RuleRecorder::record_different(const std::uint8_t* cells, std::uint32_t count) {
  ConditionData different = condition_on(DEDOKU_CONDITION_DIFFERENT, cells, count);
  for (const std::uint8_t cell : different.order) {
    require(std::ranges::count(different.order, cell) == 1, "a cell is to differ from itself");
  }
  tables_->add_condition(std::move(different));
}

// A cell that is named twice stands once, with both weights.
void RuleRecorder::record_sum(const std::uint8_t* cells, const std::int32_t* weights,
                              std::uint32_t count, std::int32_t total) {
  ConditionData sum = condition_on(DEDOKU_CONDITION_SUM, cells, count);
  require(total >= -most_total && total <= most_total, "the total of a sum is out of range");
  sum.total = total;
  sum.order.clear();
  for (std::uint32_t place = 0; place < count; ++place) {
    const std::int32_t weight = weights != nullptr ? weights[place] : 1;
    require(weight >= -most_weight && weight <= most_weight, "a weight of a sum is out of range");
    const auto earlier = std::ranges::find(sum.order, cells[place]);
    if (earlier != sum.order.end()) {
      sum.weights[earlier - sum.order.begin()] += weight;
    } else {
      sum.order.push_back(cells[place]);
      sum.weights.push_back(weight);
    }
  }
  tables_->add_condition(std::move(sum));
}

void RuleRecorder::record_boxes(const std::uint8_t* box_of) {
  require(kind_->replaces_boxes, "it sets the boxes, but does not declare that it replaces them");
  require(box_of != nullptr, "its boxes are a null pointer");
  for (int box = 0; box < 9; ++box) {
    require(std::count(box_of, box_of + sdk::Cell::count, box) == 9,
            "its boxes are not nine of nine cells each");
  }
  std::copy_n(box_of, sdk::Cell::count, tables_->box_of.values.begin());
}

void RuleRecorder::record_shape(const dedoku_shape* shape) {
  require(shape != nullptr && shape->size >= offsetof(dedoku_shape, text) + sizeof(char*),
          "a shape has a bad size");
  require(shape->points != nullptr && shape->point_count != 0 && shape->point_count <= 1000,
          "a shape has no points, or too many");
  require(shape->width >= 0 && shape->width <= 11, "a shape's width is out of range");
  if (++shapes_ > most_shapes) {
    throw InvalidRule(fmt::format("the rules so far draw over {} shapes", most_shapes));
  }
  // What a later release may add is left undrawn, or drawn in grey.
  if (shape->kind > DEDOKU_SHAPE_TEXT) return;
  const auto known = [](std::uint32_t colour) {
    return colour <= DEDOKU_COLOUR_PINK ? colour : DEDOKU_COLOUR_GREY;
  };
  defined_->shapes.push_back({.kind = shape->kind,
                              .colour = known(shape->colour),
                              .fill = known(shape->fill),
                              .width = shape->width,
                              .points = {shape->points, shape->points + shape->point_count},
                              .text = shape->text != nullptr ? shape->text : ""});
  for (const auto [x, y] : defined_->shapes.back().points) {
    require(x >= -1 && x <= 10 && y >= -1 && y <= 10, "a shape lies over a cell off the board");
  }
}

}  // namespace dedoku::rules
