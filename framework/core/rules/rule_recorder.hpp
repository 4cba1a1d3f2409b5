// Calls a rule's plugin across the ABI, checks what it hands over, and keeps that.
#pragma once

#include <dedoku/errors.hpp>
#include <exception>

#include "core/model/rule_kind_entry.hpp"
#include "core/rules/tables.hpp"

namespace dedoku::rules {

/// Names the kind, its plugin and the fault.
[[nodiscard]] PluginError fault_of(const RuleKindEntry& kind, std::string_view fault);

class RuleRecorder : private dedoku_rule_sink {
 public:
  /// The tables have all of the puzzle's rules, and get their conditions.
  explicit RuleRecorder(Tables& tables);

  /// Gives `defined` its phrase, summary and shapes. Throws InvalidRule with the cause, or
  /// PluginError if the plugin is at fault.
  void define(std::uint32_t index, const RuleKindEntry& kind, model::DefinedRule& defined);

 private:
  /// Runs `record(*this)` for the plugin, through whose code no exception may pass.
  template <class Record>
  static void guarded(dedoku_rule_sink* sink, const Record& record) noexcept;
  void require(bool holds, std::string_view fault) const;
  [[nodiscard]] ConditionData condition_on(std::uint32_t kind, const std::uint8_t* cells,
                                           std::uint32_t count) const;

  void record_different(const std::uint8_t* cells, std::uint32_t count);
  void record_sum(const std::uint8_t* cells, const std::int32_t* weights, std::uint32_t count,
                  std::int32_t total);
  void record_boxes(const std::uint8_t* box_of);
  void record_shape(const dedoku_shape* shape);

  Tables* tables_;
  Tabulator tabulator_;
  std::size_t shapes_ = 0;

  // Of the rule that is being defined.
  std::uint32_t index_ = 0;
  const RuleKindEntry* kind_ = nullptr;
  model::DefinedRule* defined_ = nullptr;
  std::string noun_;
  std::exception_ptr failure_;
};

}  // namespace dedoku::rules
