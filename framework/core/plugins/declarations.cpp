#include "core/plugins/declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <dedoku/errors.hpp>
#include <set>
#include <span>
#include <string_view>

namespace dedoku {
namespace {

// Beyond these, a count is taken for garbage rather than followed.
constexpr std::uint64_t max_techniques = 4096;
constexpr std::uint64_t max_options = 256;
constexpr std::uint64_t max_choices = 4096;
constexpr std::uint64_t max_mask_choices = 63;

constexpr std::uint32_t known_technique_flags =
    DEDOKU_TECHNIQUE_ASSUMES_UNIQUE | DEDOKU_TECHNIQUE_GUESSES;

/// The declaration being checked, as its errors name it.
class Declaration {
 public:
  explicit Declaration(const std::string& file) : prefix_(file.empty() ? "" : file + ": ") {}

  [[nodiscard]] Declaration part(std::string_view kind, std::string_view name) const {
    Declaration inner = *this;
    inner.prefix_ += fmt::format("{} '{}': ", kind, name);
    return inner;
  }

  template <class... Args>
  void require(bool holds, fmt::format_string<Args...> cause, Args&&... args) const {
    if (!holds) throw PluginError(prefix_ + fmt::format(cause, std::forward<Args>(args)...));
  }

  /// The struct as this host knows it: fields that the writer lacks are zero, and later ones go.
  template <class Struct>
  [[nodiscard]] Struct read(const Struct* raw, std::size_t least, std::string_view what) const {
    require(raw != nullptr, "{} is a null pointer", what);
    require(raw->size >= least, "{} gives its size as {} bytes; the least is {}", what, raw->size,
            least);
    Struct copy{};
    const std::size_t whole_fields = raw->size - raw->size % alignof(Struct);
    std::memcpy(&copy, raw, std::min(whole_fields, sizeof copy));
    return copy;
  }

  template <class Item>
  [[nodiscard]] std::span<const Item> list(const Item* items, std::uint64_t count,
                                           std::uint64_t most, std::string_view what) const {
    require(count <= most, "it declares {} {}; the most is {}", count, what, most);
    require(count == 0 || items != nullptr, "its list of {} is a null pointer", what);
    return {items, static_cast<std::size_t>(count)};
  }

  [[nodiscard]] std::string name(const char* text, std::string_view what) const {
    require(text != nullptr && *text != '\0', "{} is missing", what);
    return text;
  }

  void require_id(const std::string& id) const {
    require(id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos,
            "an id has only lower-case letters, digits and hyphens");
  }
  void require_known(std::uint32_t flags, std::uint32_t known) const {
    require((flags & ~known) == 0, "it needs a newer dedoku: unknown required flags {:#x}",
            flags & ~known);
  }

 private:
  std::string prefix_;
};

std::string text_or_empty(const char* text) { return text == nullptr ? "" : text; }

void describe_choices(const dedoku_option& raw, const Declaration& option, OptionSpec& spec) {
  const bool is_mask = raw.type == DEDOKU_OPTION_CHOICES;
  for (const char* choice : option.list(raw.choices, raw.choice_count,
                                        is_mask ? max_mask_choices : max_choices, "choices")) {
    std::string name = option.name(choice, "a choice's name");
    option.require(std::ranges::count(spec.choices, name) == 0, "it has the choice '{}' twice",
                   name);
    spec.choices.push_back(std::move(name));
  }
  option.require(!spec.choices.empty(), "it has no choices");
  const std::uint64_t values = is_mask ? std::uint64_t{1} << raw.choice_count : raw.choice_count;
  spec.maximum = static_cast<std::int64_t>(values - 1);
}

OptionSpec describe_option(const dedoku_option* declared, const Declaration& technique) {
  const auto raw = technique.read(declared, offsetof(dedoku_option, help), "an option");
  OptionSpec spec{.name = technique.name(raw.name, "an option's name"),
                  .help = text_or_empty(raw.help),
                  .type = raw.type,
                  .default_value = raw.default_value};
  const Declaration option = technique.part("option", spec.name);
  option.require(raw.type <= DEDOKU_OPTION_CHOICES, "its type, {}, is unknown to this dedoku",
                 raw.type);
  if (raw.type == DEDOKU_OPTION_BOOLEAN) {
    spec.maximum = 1;
  } else if (raw.type == DEDOKU_OPTION_INTEGER) {
    spec.minimum = raw.minimum;
    spec.maximum = raw.maximum;
  } else {
    describe_choices(raw, option, spec);
  }
  option.require(spec.minimum <= spec.maximum, "its minimum, {}, is above its maximum, {}",
                 spec.minimum, spec.maximum);
  option.require(spec.minimum <= spec.default_value && spec.default_value <= spec.maximum,
                 "its default, {}, is not from {} to {}", spec.default_value, spec.minimum,
                 spec.maximum);
  return spec;
}

FieldSpec describe_field(const dedoku_field* declared, const Declaration& kind) {
  const auto raw = kind.read(declared, offsetof(dedoku_field, help), "a field");
  FieldSpec spec{.name = kind.name(raw.name, "a field's name"),
                 .help = text_or_empty(raw.help),
                 .is_number = raw.type == DEDOKU_FIELD_NUMBER,
                 .is_optional = (raw.flags & DEDOKU_FIELD_OPTIONAL) != 0,
                 .is_list = (raw.flags & DEDOKU_FIELD_LIST) != 0,
                 .minimum = raw.minimum,
                 .maximum = raw.maximum};
  const Declaration field = kind.part("field", spec.name);
  field.require(spec.name != "rule" && spec.name != "cells", "every rule has that name already");
  field.require(raw.type <= DEDOKU_FIELD_WORD, "its type, {}, is unknown to this dedoku", raw.type);
  field.require(spec.minimum <= spec.maximum, "its minimum, {}, is above its maximum, {}",
                spec.minimum, spec.maximum);
  for (const char* choice : field.list(raw.choices, raw.choice_count, max_choices, "choices")) {
    spec.choices.push_back(field.name(choice, "a choice's name"));
  }
  return spec;
}

}  // namespace

RuleKindEntry describe_rule_kind(const dedoku_rule_kind* kind, std::string plugin,
                                 std::string file) {
  const Declaration source(file);
  const auto raw = source.read(kind, offsetof(dedoku_rule_kind, lay_out), "a rule");
  const std::string id = source.name(raw.id, "a rule's id");
  const Declaration checked = source.part("rule", id);
  checked.require_id(id);
  checked.require_known(raw.required_flags, DEDOKU_RULE_REPLACES_BOXES | DEDOKU_RULE_REPEATS_CELLS);
  checked.require(raw.define != nullptr, "it has no define function");
  checked.require(raw.min_cells <= raw.max_cells && raw.max_cells <= max_rule_cells,
                  "it takes from {} to {} cells, which is no range within 0 to {}", raw.min_cells,
                  raw.max_cells, max_rule_cells);
  std::vector<FieldSpec> fields;
  for (const auto* field : checked.list(raw.fields, raw.field_count, max_options, "fields")) {
    FieldSpec spec = describe_field(field, checked);
    checked.require(std::ranges::count(fields, spec.name, &FieldSpec::name) == 0,
                    "it declares the field '{}' twice", spec.name);
    checked.require(fields.empty() || !fields.back().is_list, "only its last field may be a list");
    checked.require(fields.empty() || !fields.back().is_optional || spec.is_optional,
                    "its optional fields must come last");
    fields.push_back(std::move(spec));
  }
  const std::string name = text_or_empty(raw.name);
  return {.id = id,
          .name = name.empty() ? id : name,
          .summary = text_or_empty(raw.summary),
          .fields = std::move(fields),
          .min_cells = raw.min_cells,
          .max_cells = raw.max_cells,
          .repeats_cells = (raw.required_flags & DEDOKU_RULE_REPEATS_CELLS) != 0,
          .replaces_boxes = (raw.required_flags & DEDOKU_RULE_REPLACES_BOXES) != 0,
          .plugin = std::move(plugin),
          .file = std::move(file),
          .self = kind,
          .define = raw.define,
          .lay_out = raw.lay_out};
}

TechniqueEntry describe_technique(const dedoku_technique* technique, std::string plugin,
                                  std::string file) {
  const Declaration source(file);
  const auto raw =
      source.read(technique, offsetof(dedoku_technique, release_scratch), "a technique");
  const std::string id = source.name(raw.id, "a technique's id");
  const Declaration checked = source.part("technique", id);
  checked.require_id(id);
  checked.require_known(raw.required_flags, known_technique_flags);
  checked.require(raw.find != nullptr, "it has no find function");
  checked.require(raw.difficulty >= 0 && raw.difficulty <= max_base_difficulty,
                  "its difficulty, {} hundredths, is not from 0 to {}", raw.difficulty,
                  max_base_difficulty);

  std::vector<OptionSpec> options;
  for (const auto* option : checked.list(raw.options, raw.option_count, max_options, "options")) {
    OptionSpec spec = describe_option(option, checked);
    checked.require(std::ranges::count(options, spec.name, &OptionSpec::name) == 0,
                    "it declares the option '{}' twice", spec.name);
    options.push_back(std::move(spec));
  }
  std::vector<std::string> variants;
  for (const char* variant :
       checked.list(raw.variants, raw.variant_count, max_choices, "variants")) {
    variants.push_back(checked.name(variant, "a variant's name"));
  }
  const std::string name = text_or_empty(raw.name);
  return {.id = id,
          .name = name.empty() ? id : name,
          .summary = text_or_empty(raw.summary),
          .difficulty = raw.difficulty,
          .assumes_unique = (raw.required_flags & DEDOKU_TECHNIQUE_ASSUMES_UNIQUE) != 0,
          .guesses = (raw.required_flags & DEDOKU_TECHNIQUE_GUESSES) != 0,
          .with_added_rules = (raw.optional_flags & DEDOKU_TECHNIQUE_WITH_ADDED_RULES) != 0,
          .with_other_boxes = (raw.optional_flags & DEDOKU_TECHNIQUE_WITH_OTHER_BOXES) != 0,
          .skips_classic = (raw.optional_flags & DEDOKU_TECHNIQUE_SKIPS_CLASSIC) != 0,
          .options = std::move(options),
          .variants = std::move(variants),
          .plugin = std::move(plugin),
          .file = std::move(file),
          .self = technique,
          .find = raw.find,
          .release_scratch = raw.release_scratch};
}

PluginInfo describe_plugin(const dedoku_plugin* plugin, const std::string& file) {
  const Declaration checked(file);
  constexpr std::string_view what = "the plugin's description";
  // The version comes first: under another ABI, nothing after it need mean the same.
  const auto abi = checked.read(plugin, offsetof(dedoku_plugin, required_flags), what).abi_version;
  checked.require(abi <= DEDOKU_ABI_VERSION,
                  "it is built for a newer ABI, version {}; this dedoku has version {}", abi,
                  DEDOKU_ABI_VERSION);
  checked.require(abi != 0, "its ABI version is 0; set it to DEDOKU_ABI_VERSION");
  const auto raw = checked.read(plugin, offsetof(dedoku_plugin, service), what);
  checked.require_known(raw.required_flags, 0);

  PluginInfo info{.name = checked.name(raw.name, "the plugin's name"),
                  .version = text_or_empty(raw.version),
                  .file = file};
  std::set<std::string> ids;
  for (const auto* technique :
       checked.list(raw.techniques, raw.technique_count, max_techniques, "techniques")) {
    auto entry = std::make_shared<TechniqueEntry>(describe_technique(technique, info.name, file));
    checked.require(ids.insert(entry->id).second, "it offers the technique '{}' twice", entry->id);
    info.techniques.push_back(std::move(entry));
  }
  ids.clear();
  for (const auto* kind :
       checked.list(raw.rule_kinds, raw.rule_kind_count, max_techniques, "rules")) {
    auto entry = std::make_shared<RuleKindEntry>(describe_rule_kind(kind, info.name, file));
    checked.require(ids.insert(entry->id).second, "it offers the rule '{}' twice", entry->id);
    info.rule_kinds.push_back(std::move(entry));
  }
  return info;
}

}  // namespace dedoku
