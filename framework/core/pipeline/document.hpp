// What one config says, checked for form. Its names are not yet looked up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/pipeline/pipeline.hpp"
#include "core/pipeline/values.hpp"

namespace dedoku::config {

/// The fallback that stalls. No stage may have this name.
inline constexpr std::string_view no_stage = "none";

/// An item of `use` or `cleanup`.
struct Entry {
  Name name;
  bool whole_plugin = false;
  bool is_from_plugin = false;  ///< Whether it stands for one technique of a plugin's entry.
  bool enabled = true;
  bool requires_unique = false;
  std::optional<std::int32_t> difficulty;
  std::vector<YamlNode> options;  ///< Only the technique knows their types.
  std::int32_t max_uses = no_limit;
  std::vector<Name> without;  ///< Of a plugin's techniques.
  bool counts_increments = true;
  std::vector<Name> variants;
};

struct StageDraft {
  Name name;  ///< Without text if the config gives none.
  std::vector<Entry> entries;
  Pick pick = Pick::first;
  bool repeat = false;
  std::optional<Name> on_success;
  std::optional<Name> fallback;
  std::optional<Name> before;
  std::optional<Name> after;
  std::int32_t max_difficulty = no_limit;
  bool routine = false;
  std::optional<Name> band;
  bool is_dropped = false;  ///< By an include. It stays until the jumps are known, as a dry stage.
};

struct Include {
  Name config;
  std::optional<std::vector<Name>> only;  ///< Technique ids and stage names.
  std::vector<Name> without;
  std::vector<YamlNode> options;  ///< A map of options under each technique's id.
};

struct Document {
  std::string name;
  std::string description;
  Uniqueness assume_unique = Uniqueness::check;
  std::int32_t max_difficulty = no_limit;
  std::vector<std::string> plugin_paths;  ///< As written.
  std::vector<Entry> cleanup;
  std::vector<std::variant<StageDraft, Include>> stages;
  // Where a config does not give one of these two, it has that of its first include that does.
  std::optional<std::vector<Band>> bands;
  std::optional<RatedBy> rated_by;
  bool counts_increments = true;
};

/// Throws ConfigError.
Document read_document(const Source& source);

}  // namespace dedoku::config
