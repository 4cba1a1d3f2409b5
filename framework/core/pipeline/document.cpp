#include "core/pipeline/document.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace dedoku::config {
namespace {

constexpr std::int64_t format_version = 1;
constexpr std::int64_t most_uses = 999;  // no path has more steps than a grid has candidates

void check_version(const YamlNode& node) {
  const std::int64_t version = as_integer(node, 1, std::numeric_limits<std::int32_t>::max());
  if (version > format_version) {
    node.place.fail("this config is of version {}, which needs a newer dedoku; this one reads {}",
                    version, format_version);
  }
}

Uniqueness read_uniqueness(const YamlNode& node) {
  if (node.text == "True" || node.text == "TRUE") return Uniqueness::assume;
  if (node.text == "False" || node.text == "FALSE") return Uniqueness::never;
  constexpr std::array meanings{Uniqueness::check, Uniqueness::assume, Uniqueness::never};
  return meanings[as_choice(node, node.key, {"auto", "true", "false"})];
}

Pick read_pick(const YamlNode& node) {
  return static_cast<Pick>(as_choice(node, node.key, {pick_names.begin(), pick_names.end()}));
}

std::vector<Name> read_names(const YamlNode& node) {
  std::vector<Name> names;
  for (const YamlNode& item : as_list(node)) names.push_back(as_name(item));
  return names;
}

Entry read_entry(const YamlNode& node) {
  if (node.kind != YamlNode::Kind::map) return {.name = as_name(node)};
  allow_keys(node, {"technique", "plugin", "options", "enabled", "requires_unique", "difficulty",
                    "max_uses", "without", "increments", "variants"});
  const YamlNode* technique = node.find("technique");
  const YamlNode* plugin = node.find("plugin");
  if (technique == nullptr && plugin == nullptr) {
    node.place.fail("this entry needs a 'technique' or a 'plugin'");
  }
  if (technique != nullptr && plugin != nullptr) {
    plugin->key_place.fail("an entry has a 'technique' or a 'plugin', not both");
  }
  Entry entry{.name = as_name(plugin != nullptr ? *plugin : *technique),
              .whole_plugin = plugin != nullptr};
  if (const YamlNode* value = node.find("options")) entry.options = as_map(*value);
  if (const YamlNode* value = node.find("enabled")) entry.enabled = as_boolean(*value);
  if (const YamlNode* value = node.find("requires_unique"))
    entry.requires_unique = as_boolean(*value);
  if (const YamlNode* value = node.find("difficulty")) entry.difficulty = as_difficulty(*value);
  if (const YamlNode* value = node.find("increments")) entry.counts_increments = as_boolean(*value);
  if (const YamlNode* value = node.find("variants")) {
    entry.variants = read_names(*value);
    if (entry.variants.empty()) value->place.fail("'variants' needs at least one variant");
  }
  if (const YamlNode* value = node.find("max_uses")) {
    entry.max_uses = static_cast<std::int32_t>(as_integer(*value, 0, most_uses));
  }
  if (const YamlNode* value = node.find("without")) {
    if (plugin == nullptr) value->key_place.fail("'without' goes with 'plugin' or 'include'");
    entry.without = read_names(*value);
  }
  return entry;
}

std::vector<Entry> read_entries(const YamlNode& node) {
  std::vector<Entry> entries;
  for (const YamlNode& item : as_list(node)) entries.push_back(read_entry(item));
  return entries;
}

bool is_key_of_include(std::string_view key) {
  return key == "include" || key == "only" || key == "without" || key == "options";
}

Include read_include(const YamlNode& node) {
  Include include{.config = as_name(*node.find("include"))};
  if (const YamlNode* value = node.find("only")) include.only = read_names(*value);
  if (const YamlNode* value = node.find("without")) include.without = read_names(*value);
  if (const YamlNode* value = node.find("options")) include.options = as_map(*value);
  for (const YamlNode& of_technique : include.options) as_map(of_technique);
  return include;
}

std::variant<StageDraft, Include> read_stage(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::scalar) {
    node.place.fail("a stage is a map, such as 'use: [{0}]' or 'include: {0}'", node.text);
  }
  const bool is_include = node.find("include") != nullptr;
  if (const YamlNode* value = node.find("enabled"); value != nullptr && is_include) {
    value->key_place.fail("'enabled' cannot go with 'include'; 'without' leaves parts of it out");
  }
  allow_keys(node, {"name", "use", "pick", "repeat", "on_success", "fallback", "before", "after",
                    "max_difficulty", "routine", "band", "include", "only", "without", "options"});
  for (const YamlNode& value : node.children) {
    if (is_key_of_include(value.key) == is_include) continue;
    value.key_place.fail("'{}' {} 'include'", value.key, is_include ? "cannot go with" : "needs");
  }
  if (is_include) return read_include(node);
  const YamlNode* use = node.find("use");
  if (use == nullptr) node.place.fail("this stage needs 'use', the list of its techniques");

  StageDraft stage{.name = {.place = node.place}, .entries = read_entries(*use)};
  if (const YamlNode* value = node.find("name")) stage.name = as_name(*value);
  if (stage.name.text == no_stage) {
    stage.name.place.fail("the stage name 'none' is reserved for 'fallback: none'");
  }
  if (const YamlNode* value = node.find("pick")) stage.pick = read_pick(*value);
  if (const YamlNode* value = node.find("repeat")) stage.repeat = as_boolean(*value);
  if (const YamlNode* value = node.find("on_success")) stage.on_success = as_name(*value);
  if (const YamlNode* value = node.find("fallback")) stage.fallback = as_name(*value);
  if (const YamlNode* value = node.find("before")) stage.before = as_name(*value);
  if (const YamlNode* value = node.find("after")) {
    if (stage.before) value->key_place.fail("a stage has 'before' or 'after', not both");
    stage.after = as_name(*value);
  }
  if (const YamlNode* value = node.find("max_difficulty")) {
    stage.max_difficulty = as_difficulty(*value);
  }
  if (const YamlNode* value = node.find("routine")) stage.routine = as_boolean(*value);
  if (const YamlNode* value = node.find("band")) stage.band = as_name(*value);
  return stage;
}

std::vector<Band> read_bands(const YamlNode& node) {
  std::vector<Band> bands;
  for (const YamlNode& item : as_map(node)) {
    const std::int32_t from = as_difficulty(item);
    if (!bands.empty() && from <= bands.back().from) {
      item.place.fail("the band '{}' must start above '{}', the one before it", item.key,
                      bands.back().name);
    }
    bands.push_back({item.key, from});
  }
  return bands;
}

}  // namespace

Document read_document(const Source& source) {
  const YamlNode root = parse_yaml(source);
  if (root.kind == YamlNode::Kind::empty)
    source.place(0).fail("the config is empty; it needs 'stages'");
  if (root.kind != YamlNode::Kind::map) root.place.fail("a config is a map with the key 'stages'");
  // First, since a later version may have keys that this one does not know.
  if (const YamlNode* value = root.find("version")) check_version(*value);
  allow_keys(root, {"version", "name", "description", "assume_unique", "plugin_paths", "cleanup",
                    "stages", "bands", "max_difficulty", "rating", "increments"});

  Document document;
  if (const YamlNode* value = root.find("name")) document.name = as_name(*value).text;
  if (const YamlNode* value = root.find("description")) document.description = as_text(*value);
  while (document.description.ends_with('\n')) document.description.pop_back();
  if (const YamlNode* value = root.find("assume_unique")) {
    document.assume_unique = read_uniqueness(*value);
  }
  if (const YamlNode* value = root.find("max_difficulty")) {
    document.max_difficulty = as_difficulty(*value);
  }
  if (const YamlNode* value = root.find("plugin_paths")) {
    for (const YamlNode& item : as_list(*value))
      document.plugin_paths.emplace_back(as_name(item).text);
  }
  if (const YamlNode* value = root.find("cleanup")) document.cleanup = read_entries(*value);
  if (const YamlNode* value = root.find("bands")) document.bands = read_bands(*value);
  if (const YamlNode* value = root.find("rating")) {
    document.rated_by = static_cast<RatedBy>(as_choice(*value, "rating", {"hardest", "sum"}));
  }
  if (const YamlNode* value = root.find("increments")) {
    document.counts_increments = as_boolean(*value);
  }

  const YamlNode* stages = root.find("stages");
  if (stages == nullptr) root.place.fail("the config needs 'stages'");
  for (const YamlNode& item : as_list(*stages)) document.stages.push_back(read_stage(item));
  if (document.stages.empty()) stages->place.fail("'stages' needs at least one stage");
  for (Entry& entry : document.cleanup) entry.counts_increments &= document.counts_increments;
  return document;
}

}  // namespace dedoku::config
