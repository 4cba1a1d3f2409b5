#include "cli/text/listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <dedoku/errors.hpp>

#include "core/model/effect.hpp"
#include "core/output/escaping.hpp"
#include "core/output/notation.hpp"
#include "core/output/step_text.hpp"
#include "core/pipeline/choice.hpp"
#include "native/folders.hpp"
#include "native/paths.hpp"
#include "native/resources.hpp"

namespace dedoku::output {
namespace {

std::string value_text(const OptionSpec& option, std::int64_t value) {
  if (option.type == DEDOKU_OPTION_BOOLEAN) return value != 0 ? "true" : "false";
  if (option.type == DEDOKU_OPTION_INTEGER) return std::to_string(value);
  if (option.type == DEDOKU_OPTION_CHOICE) return option.choices.at(value);
  std::vector<std::string> chosen;
  for (std::size_t index = 0; index < option.choices.size(); ++index) {
    if ((value >> index & 1) != 0) chosen.push_back(option.choices[index]);
  }
  return fmt::format("[{}]", fmt::join(chosen, ", "));
}

std::string range_text(const OptionSpec& option) {
  if (option.type == DEDOKU_OPTION_BOOLEAN) return "true or false";
  if (option.type == DEDOKU_OPTION_INTEGER) {
    return fmt::format("{} to {}", option.minimum, option.maximum);
  }
  return fmt::format("{} of {}", option.type == DEDOKU_OPTION_CHOICE ? "one" : "any",
                     fmt::join(option.choices, ", "));
}

std::string traits_text(std::int32_t difficulty, bool assumes_unique, bool guesses) {
  return fmt::format("difficulty {}{}{}", difficulty_text(from_hundredths(difficulty)),
                     assumes_unique ? ", assumes one solution" : "", guesses ? ", guesses" : "");
}

std::string technique_listing(const TechniqueEntry& technique, bool is_shadowed) {
  std::string out = fmt::format(
      "  {}: {}, {}{}\n      {}\n", technique.id, for_terminal(technique.name),
      traits_text(technique.difficulty, technique.assumes_unique, technique.guesses),
      is_shadowed ? " (shadowed by an earlier folder)" : "", for_terminal(technique.summary));
  for (const OptionSpec& option : technique.options) {
    out += "      " +
           for_terminal(fmt::format("{} = {} ({}): {}", option.name,
                                    value_text(option, option.default_value), range_text(option),
                                    option.help)) +
           '\n';
  }
  if (!technique.variants.empty()) {
    out += for_terminal(fmt::format("      variants: {}", fmt::join(technique.variants, ", ")));
    out += '\n';
  }
  return out;
}

std::string uses_listing(const std::vector<Use>& uses) {
  std::string out;
  for (const Use& use : uses) {
    const TechniqueEntry& technique = *use.technique;
    std::string line =
        fmt::format("  {}: {}", technique.id,
                    traits_text(use.difficulty, use.requires_unique, technique.guesses));
    for (std::size_t index = 0; index < use.options.size(); ++index) {
      const OptionSpec& option = technique.options[index];
      line += fmt::format(", {} = {}", option.name, value_text(option, use.options[index]));
    }
    if (use.max_increment != no_limit) {
      line += "; max_difficulty: " +
              difficulty_text(from_hundredths(use.difficulty + use.max_increment));
    }
    if (use.max_uses != no_limit) line += fmt::format("; max_uses: {}", use.max_uses);
    if (!use.counts_increments) line += "; increments: false";
    if (!use.variants.empty()) line += fmt::format("; variants: {}", fmt::join(use.variants, ", "));
    out += for_terminal(line) + '\n';
  }
  return out;
}

/// It starts with the form in which a puzzle gives the rule: "killer [sum] CELLS".
std::string kind_listing(const RuleKindEntry& kind) {
  std::string form = kind.id;
  std::string details = kind.summary;
  for (const FieldSpec& field : kind.fields) {
    const std::string word = field.name + (field.is_list ? "..." : "");
    form += ' ' + (field.is_optional ? '[' + word + ']' : word);
    std::string values = fmt::format("{} to {}", field.minimum, field.maximum);
    if (!field.is_number) {
      values = field.choices.empty() ? "a word"
                                     : fmt::format("one of {}", fmt::join(field.choices, ", "));
    }
    details += fmt::format("\n{} ({}){}{}", field.name, values, field.help.empty() ? "" : ": ",
                           field.help);
  }
  if (kind.max_cells != 0) {
    form += " CELLS";
    details += kind.min_cells == kind.max_cells
                   ? fmt::format("\nCELLS: {}", kind.min_cells)
                   : fmt::format("\nCELLS: {} to {}", kind.min_cells, kind.max_cells);
  }
  std::string out = for_terminal(fmt::format("  {}: {}", form, kind.name)) + '\n';
  append_wrapped(out, for_terminal(details, true), 6);
  return out;
}

}  // namespace

std::string rule_listing(const Registry& registry) {
  std::string out;
  for (const PluginInfo& plugin : registry.plugins()) {
    if (plugin.rule_kinds.empty()) continue;
    out +=
        for_terminal(fmt::format("Plugin {} {} ({})", plugin.name, plugin.version, plugin.file)) +
        '\n';
    for (const RuleKindPtr& kind : plugin.rule_kinds) out += kind_listing(*kind);
    out += '\n';
  }
  return out;
}

std::string plugin_listing(const Registry& registry) {
  std::string out;
  for (const PluginInfo& plugin : registry.plugins()) {
    out +=
        for_terminal(fmt::format("Plugin {} {} ({})", plugin.name, plugin.version, plugin.file)) +
        '\n';
    for (const TechniquePtr& technique : plugin.techniques) {
      out += technique_listing(*technique, std::ranges::count(registry.shadowed(), technique) != 0);
    }
    if (const std::size_t kinds = plugin.rule_kinds.size(); kinds != 0) {
      out += fmt::format("  {}; see list --rules\n", counted(kinds, "rule"));
    }
    out += '\n';
  }
  return out;
}

std::string config_listing() {
  std::string out = "Pipelines\n";
  for (const std::filesystem::path& file : native::shipped_configs()) {
    std::string description;
    try {
      description = choose_pipeline({.config = native::text_of(file)}, native::installed())
                        .pipeline.description;
    } catch (const SudokuError& error) {
      description = std::string("unusable: ") + error.what();
    }
    out += for_terminal(fmt::format("  {:<14}{}", file.stem().string(), description)) + '\n';
  }
  return out;
}

std::string pipeline_listing(const Pipeline& pipeline) {
  constexpr std::array<std::string_view, 3> uniqueness{"auto", "true", "false"};
  std::string out = fmt::format("Pipeline {}: {}\nassume_unique: {}\n", for_terminal(pipeline.name),
                                for_terminal(pipeline.description),
                                uniqueness.at(static_cast<std::size_t>(pipeline.assume_unique)));
  if (!pipeline.cleanup.empty()) out += "\nCleanup\n" + uses_listing(pipeline.cleanup);
  for (const Stage& stage : pipeline.stages) {
    out += '\n' + for_terminal(
                      fmt::format("Stage {} (pick: {}, repeat: {}, on_success: {}, fallback: {}{})",
                                  stage.name, pick_names.at(static_cast<std::size_t>(stage.pick)),
                                  stage.repeat, pipeline.stages[stage.on_success].name,
                                  stage.fallback ? pipeline.stages[*stage.fallback].name : "none",
                                  stage.routine ? ", routine: true" : ""));
    out += '\n' + uses_listing(stage.uses);
  }
  return out;
}

}  // namespace dedoku::output
