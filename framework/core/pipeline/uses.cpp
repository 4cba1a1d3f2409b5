#include "core/pipeline/uses.hpp"

#include <algorithm>
#include <set>

#include "core/plugins/nearest.hpp"

namespace dedoku::config {
namespace {

/// Empty if nothing answers to the name. Throws PluginError if two files do.
std::vector<TechniquePtr> named_techniques(const Entry& entry, const Registry& registry) {
  std::vector<TechniquePtr> techniques;
  if (!entry.whole_plugin) {
    if (auto found = registry.find(entry.name.text)) techniques.push_back(found);
  } else if (const PluginInfo* plugin = registry.find_plugin(entry.name.text)) {
    // By id, so that an id means one technique throughout a pipeline.
    for (const TechniquePtr& technique : plugin->techniques) {
      techniques.push_back(registry.find(technique->id));
    }
  }
  return techniques;
}

[[noreturn]] void refuse_unknown(const Entry& entry, const Registry& registry) {
  const std::string& name = entry.name.text;
  std::vector<std::string> plugins;
  const std::vector<std::string> ids = registry.ids();
  for (const PluginInfo& plugin : registry.plugins()) plugins.push_back(plugin.name);
  const bool is_plugin = std::ranges::count(plugins, name) > 0;
  if (entry.whole_plugin && is_plugin) {
    entry.name.place.fail("the plugin '{}' offers no techniques", name);
  }
  std::string cause = entry.whole_plugin ? unknown_name("plugin", name, plugins)
                                         : unknown_name("technique", name, ids);
  if (is_plugin) cause += fmt::format("\n  for all of that plugin, write 'plugin: {}'", name);
  if (std::ranges::count(ids, name) > 0) {
    cause += fmt::format("\n  for that technique, write 'technique: {}'", name);
  }
  for (const auto& folder : registry.folders()) {
    cause += "\n  looked for plugins in " + folder;
  }
  for (const std::string& problem : registry.problems()) cause += "\n  not loaded: " + problem;
  entry.name.place.fail("{}", cause);
}

std::int64_t option_value(const YamlNode& node, const OptionSpec& option) {
  if (option.type == DEDOKU_OPTION_BOOLEAN) return as_boolean(node) ? 1 : 0;
  if (option.type == DEDOKU_OPTION_INTEGER) return as_integer(node, option.minimum, option.maximum);
  if (option.type == DEDOKU_OPTION_CHOICE) {
    return static_cast<std::int64_t>(as_choice(node, option.name, option.choices));
  }
  std::int64_t mask = 0;
  for (const YamlNode& item : as_list(node)) {
    mask |= std::int64_t{1} << as_choice(item, option.name, option.choices);
  }
  return mask;
}

/// Each option goes to those of the entry's techniques that declare it; at least one must.
void check_option_names(const Entry& entry, const std::vector<TechniquePtr>& techniques) {
  std::vector<std::string> names;
  for (const TechniquePtr& technique : techniques) {
    for (const OptionSpec& option : technique->options) {
      if (std::ranges::count(names, option.name) == 0) names.push_back(option.name);
    }
  }
  for (const YamlNode& given : entry.options) {
    if (names.empty()) {
      given.key_place.fail("unknown option '{}'; '{}' has no options", given.key, entry.name.text);
    }
    if (std::ranges::count(names, given.key) == 0) {
      given.key_place.fail("{}", unknown_name("option", given.key, names));
    }
  }
}

void check_variant_names(const Entry& entry, const std::vector<TechniquePtr>& techniques) {
  std::vector<std::string> names;
  for (const TechniquePtr& technique : techniques) {
    for (const std::string& variant : technique->variants) {
      if (std::ranges::count(names, variant) == 0) names.push_back(variant);
    }
  }
  for (const auto& [name, place] : entry.variants) {
    if (names.empty()) place.fail("'{}' declares no variants to choose from", entry.name.text);
    if (std::ranges::count(names, name) == 0)
      place.fail("{}", unknown_name("variant", name, names));
  }
}

Use configured_use(const TechniquePtr& technique, const Entry& entry) {
  Use use = default_use(technique);
  use.difficulty = entry.difficulty.value_or(use.difficulty);
  use.max_uses = entry.max_uses;
  use.counts_increments = entry.counts_increments;
  for (const Name& variant : entry.variants) use.variants.push_back(variant.text);
  use.requires_unique = use.requires_unique || entry.requires_unique;
  for (std::size_t index = 0; index < use.options.size(); ++index) {
    const OptionSpec& option = technique->options[index];
    const auto given = std::ranges::find(entry.options, option.name, &YamlNode::key);
    if (given != entry.options.end()) use.options[index] = option_value(*given, option);
  }
  return use;
}

/// Empty only for a disabled entry that is not installed.
std::vector<TechniquePtr> checked_techniques(const Entry& entry, const Registry& registry) {
  std::vector<TechniquePtr> techniques;
  try {
    techniques = named_techniques(entry, registry);
  } catch (const PluginError& clash) {
    if (entry.enabled) entry.name.place.fail("{}", clash.what());
  }
  if (techniques.empty() && entry.enabled) refuse_unknown(entry, registry);
  // A disabled entry is checked too where it can be, so that enabling it holds no surprise.
  if (techniques.empty()) return techniques;
  check_option_names(entry, techniques);
  if (!entry.is_from_plugin) check_variant_names(entry, techniques);
  return techniques;
}

void append_members(const Entry& plugin, const Registry& registry, std::vector<Entry>& entries) {
  std::vector<std::string> ids;
  for (const TechniquePtr& technique : checked_techniques(plugin, registry)) {
    ids.push_back(technique->id);
    if (std::ranges::count(plugin.without, technique->id, &Name::text) != 0) continue;
    Entry& member = entries.emplace_back(plugin);
    member.name.text = technique->id;
    member.whole_plugin = false;
    member.is_from_plugin = true;
    std::erase_if(member.options, [&technique](const YamlNode& given) {
      return std::ranges::count(technique->options, given.key, &OptionSpec::name) == 0;
    });
  }
  for (const Name& name : plugin.without) {
    if (ids.empty() || std::ranges::count(ids, name.text) != 0) continue;
    name.place.fail("in '{}': {}", plugin.name.text, unknown_name("technique", name.text, ids));
  }
}

}  // namespace

std::vector<Entry> expand_plugins(const std::vector<Entry>& entries, const Registry& registry) {
  std::vector<Entry> expanded;
  for (const Entry& entry : entries) {
    if (entry.whole_plugin) {
      append_members(entry, registry, expanded);
    } else {
      expanded.push_back(entry);
    }
  }
  return expanded;
}

std::vector<Use> resolve_entries(const std::vector<Entry>& entries, std::int32_t max_difficulty,
                                 const Registry& registry) {
  std::vector<Use> uses;
  for (const Entry& entry : entries) {
    for (const TechniquePtr& technique : checked_techniques(entry, registry)) {
      Use use = configured_use(technique, entry);
      use.limit_difficulty(max_difficulty);
      if (entry.enabled) uses.push_back(std::move(use));
    }
  }
  return uses;
}

std::vector<std::string> warn_of_idle_switches(const std::vector<Entry>& entries) {
  std::vector<std::string> warnings;
  std::set<std::string> warned_places;
  for (const Entry& off : entries) {
    if (off.enabled) continue;
    const auto running = std::ranges::find_if(entries, [&off](const Entry& entry) {
      return entry.enabled && entry.name.text == off.name.text &&
             (entry.is_from_plugin || entry.name.place.file != off.name.place.file);
    });
    if (running == entries.end() || !warned_places.insert(off.name.place.text()).second) continue;
    warnings.push_back(fmt::format(
        "{0}: 'enabled: false' switches off only this entry, and '{1}' still runs from {2}; to "
        "leave it out, write 'without: [{1}]' beside the 'include' or 'plugin' that brings it",
        off.name.place.text(), off.name.text, running->name.place.text()));
  }
  return warnings;
}

}  // namespace dedoku::config
