// Defines the rules of puzzle after puzzle.
#pragma once

#include "core/model/rule_set.hpp"
#include "core/pipeline/choice.hpp"
#include "core/rules/limits.hpp"
#include "core/solving/context.hpp"

namespace dedoku {

/// Where the kinds of rule come from.
struct RuleSource {
  const Resources* resources = nullptr;
  std::vector<std::string> folders;
  std::vector<RuleKindPtr> own;  ///< A program's own kinds.
  /// A pipeline that the command does not run, but whose folders count too.
  std::optional<PipelineChoice> idle_pipeline;
};

/// `loaded` is empty if the command runs no pipeline.
[[nodiscard]] inline RuleSource rule_source_for(const PipelineChoice& choice,
                                                const LoadedPipeline& loaded,
                                                const Resources& resources) {
  if (loaded.registry) return {&resources, loaded.registry->folders(), choice.own_rules};
  return {&resources, choice.plugin_paths, choice.own_rules,
          choice.names_pipeline() ? std::optional(choice) : std::nullopt};
}

/// The plugins that a puzzle's rules may come from, for the list command.
[[nodiscard]] Registry rule_plugins(const PipelineChoice& choice, const Resources& resources);

/// One serves one thread. It loads the plugins only when it first meets a rule.
class RuleDefiner {
 public:
  explicit RuleDefiner(RuleSource source) : source_(std::move(source)) {}

  /// Null if there are no rules. Throws rules::InvalidRule or PluginError.
  [[nodiscard]] model::RuleSetPtr define(const std::vector<model::Rule>& rules, Context& context);
  [[nodiscard]] const Registry& plugins();

 private:
  RuleSource source_;
  std::optional<Registry> registry_;
  // The puzzles of a collection often share their rules.
  std::vector<model::Rule> last_rules_;
  model::RuleSetPtr last_set_;
};

}  // namespace dedoku
