#include "shipped_rules.hpp"

#include "core/rules/define.hpp"

using PluginEntry = const dedoku_plugin*();
extern "C" PluginEntry area_rules_entry, board_rules_entry, line_rules_entry, mark_rules_entry,
    outside_rules_entry;

namespace dedoku {

model::RuleSetPtr define_shipped(const model::Puzzle& puzzle) {
  static const Registry registry = [] {
    std::vector<PluginInfo> plugins;
    for (PluginEntry* entry : {area_rules_entry, board_rules_entry, line_rules_entry,
                               mark_rules_entry, outside_rules_entry}) {
      plugins.push_back(describe_plugin(entry(), ""));
    }
    Registry all;
    all.add_folder("", plugins);
    return all;
  }();
  return rules::define(puzzle.rules, registry, nullptr);
}

}  // namespace dedoku
