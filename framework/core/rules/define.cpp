#include "core/rules/define.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/plugins/nearest.hpp"
#include "core/rules/fields.hpp"
#include "core/rules/rule_recorder.hpp"

namespace dedoku::rules {
namespace {

/// Runs `work`, and puts the rule's number and id before the cause if it is invalid.
template <class Work>
void about_rule(std::size_t index, const model::Rule& rule, const Work& work) {
  try {
    work();
  } catch (const InvalidRule& error) {
    throw InvalidRule(fmt::format("rule {} ({}): {}", index + 1, rule.id, error.what()));
  }
}

class RunningKind {
 public:
  RunningKind(const RuleKindEntry** note, const RuleKindEntry& kind) : note_(note) {
    if (note_ != nullptr) *note_ = &kind;
  }
  RunningKind(RunningKind&&) = delete;
  ~RunningKind() {
    if (note_ != nullptr) *note_ = nullptr;
  }

 private:
  const RuleKindEntry** note_;
};

}  // namespace

model::RuleSetPtr define(std::span<const model::Rule> rules, const Registry& registry,
                         const RuleKindEntry** running) {
  if (rules.empty()) return nullptr;
  if (rules.size() > most_rules) {
    throw InvalidRule(fmt::format("it has {} rules; the most is {}", rules.size(), most_rules));
  }
  auto set = std::make_shared<model::RuleSet>();
  auto tables = std::make_shared<Tables>();
  std::vector<RuleKindPtr> kinds;
  std::vector<AbiRule*> abi_rules;
  set->rules.reserve(rules.size());  // The tables point into them.
  for (std::size_t index = 0; index < rules.size(); ++index) {
    const RuleKindPtr& kind = kinds.emplace_back(registry.find_rule_kind(rules[index].id));
    if (!kind) {
      std::string cause = unknown_name("rule", rules[index].id, registry.rule_ids());
      for (const std::string& problem : registry.problems())
        cause += " (not loaded: " + problem + ')';
      throw InvalidRule(fmt::format("rule {}: {}", index + 1, cause));
    }
    about_rule(index, rules[index], [&] {
      if (kind->replaces_boxes && std::exchange(set->has_other_boxes, true)) {
        throw InvalidRule("an earlier rule has replaced the boxes already");
      }
      set->rules.push_back({.rule = checked(rules[index], *kind), .name = kind->name});
    });
    abi_rules.push_back(&tables->add_rule(set->rules.back().rule, set->rules.back().name));
  }

  // The boxes come first, since another rule may depend on them.
  RuleRecorder recorder(*tables);
  for (const bool replaces_boxes : {true, false}) {
    for (std::uint32_t index = 0; index < rules.size(); ++index) {
      if (kinds[index]->replaces_boxes != replaces_boxes) continue;
      model::DefinedRule& defined = set->rules[index];
      const RunningKind noted(running, *kinds[index]);
      about_rule(index, rules[index], [&] { recorder.define(index, *kinds[index], defined); });
      abi_rules[index]->set_phrase(defined.phrase);
    }
  }
  tables->derive();
  tables->owner = set;
  set->tables = std::move(tables);
  return set;
}

}  // namespace dedoku::rules
