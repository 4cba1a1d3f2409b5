#include "core/solving/rule_definer.hpp"

#include <dedoku/errors.hpp>

#include "core/rules/define.hpp"

namespace dedoku {

Registry rule_plugins(const PipelineChoice& choice, const Resources& resources) {
  return choice.names_pipeline() ? *choose_pipeline(choice, resources).registry
                                 : resources.plugins(choice.plugin_paths);
}

const Registry& RuleDefiner::plugins() {
  if (registry_) return *registry_;
  try {
    registry_ = source_.idle_pipeline ? rule_plugins(*source_.idle_pipeline, *source_.resources)
                                      : source_.resources->plugins(source_.folders);
  } catch (const ConfigError&) {
    // A fault in a pipeline must not stop a command that does not run it.
    registry_ = source_.resources->plugins(source_.folders);
  }
  registry_->add_own(source_.own);
  return *registry_;
}

model::RuleSetPtr RuleDefiner::define(const std::vector<model::Rule>& rules, Context& context) {
  if (rules.empty()) return nullptr;
  if (rules == last_rules_) return last_set_;
  last_set_ = rules::define(rules, plugins(), &context.defining);
  last_rules_ = rules;
  return last_set_;
}

}  // namespace dedoku
