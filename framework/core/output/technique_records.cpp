#include "core/output/technique_records.hpp"

#include <algorithm>
#include <array>

#include "core/model/effect.hpp"
#include "core/output/json.hpp"

namespace dedoku::output {
namespace {

void write_option_value(JsonWriter& json, const OptionSpec& option, std::int64_t value) {
  if (option.type == DEDOKU_OPTION_BOOLEAN) {
    json.boolean(value != 0);
  } else if (option.type == DEDOKU_OPTION_INTEGER) {
    json.raw(std::to_string(value));
  } else if (option.type == DEDOKU_OPTION_CHOICE) {
    json.string(option.choices.at(value));
  } else {
    std::size_t index = 0;
    json.array(option.choices, [&](const std::string& choice) {
      if ((value >> index++ & 1) != 0) json.string(choice);
    });
  }
}

void write_option(JsonWriter& json, const OptionSpec& option, std::int64_t value) {
  constexpr std::array<std::string_view, 4> types{"boolean", "integer", "choice", "choices"};
  json.object([&] {
    json.key("name").string(option.name);
    json.key("type").string(types.at(option.type));
    json.key("help").string(option.help);
    write_option_value(json.key("default"), option, option.default_value);
    write_option_value(json.key("value"), option, value);
    if (option.type == DEDOKU_OPTION_INTEGER) {
      write_option_value(json.key("minimum"), option, option.minimum);
      write_option_value(json.key("maximum"), option, option.maximum);
    } else if (option.type != DEDOKU_OPTION_BOOLEAN) {
      json.key("choices").array(option.choices,
                                [&](const std::string& choice) { json.string(choice); });
    }
  });
}

template <class WriteMore>
void append_use_record(std::string& out, const Use& use, const WriteMore& write_more) {
  const TechniqueEntry& technique = *use.technique;
  JsonWriter json(out);
  json.object([&] {
    json.key("id").string(technique.id);
    json.key("name").string(technique.name);
    json.key("summary").string(technique.summary);
    json.key("plugin").string(technique.plugin);
    json.key("file").string(technique.file);
    json.key("difficulty").decimal(from_hundredths(use.difficulty));
    json.key("assumes_unique").boolean(use.requires_unique);
    json.key("guesses").boolean(technique.guesses);
    json.key("with_added_rules").boolean(technique.with_added_rules);
    json.key("with_other_boxes").boolean(technique.with_other_boxes);
    json.key("skips_classic").boolean(technique.skips_classic);
    std::size_t index = 0;
    json.key("options").array(technique.options, [&](const OptionSpec& option) {
      write_option(json, option, use.options[index++]);
    });
    if (use.max_increment != no_limit) {
      json.key("max_difficulty").decimal(from_hundredths(use.difficulty + use.max_increment));
    }
    if (use.max_uses != no_limit) json.key("max_uses").raw(std::to_string(use.max_uses));
    if (!use.counts_increments) json.key("increments").boolean(false);
    if (const auto& taken = use.variants.empty() ? technique.variants : use.variants;
        !taken.empty()) {
      json.key("variants").array(taken, [&](const std::string& name) { json.string(name); });
    }
    write_more(json);
  });
  out += '\n';
}

void write_field(JsonWriter& json, const FieldSpec& field) {
  json.object([&] {
    json.key("name").string(field.name);
    json.key("type").string(field.is_number ? "number" : "word");
    json.key("help").string(field.help);
    json.key("optional").boolean(field.is_optional);
    json.key("list").boolean(field.is_list);
    if (field.is_number) {
      json.key("minimum").raw(std::to_string(field.minimum));
      json.key("maximum").raw(std::to_string(field.maximum));
    } else {
      json.key("choices").array(field.choices, [&](const std::string& word) { json.string(word); });
    }
  });
}

}  // namespace

std::string rule_records(const Registry& registry) {
  std::string out;
  for (const PluginInfo& plugin : registry.plugins()) {
    for (const RuleKindPtr& kind : plugin.rule_kinds) {
      JsonWriter json(out);
      json.object([&] {
        json.key("id").string(kind->id);
        json.key("name").string(kind->name);
        json.key("summary").string(kind->summary);
        json.key("plugin").string(kind->plugin);
        json.key("file").string(kind->file);
        json.key("min_cells").integer(kind->min_cells);
        json.key("max_cells").integer(kind->max_cells);
        json.key("has_layouts").boolean(kind->lay_out != nullptr);
        json.key("fields").array(kind->fields,
                                 [&](const FieldSpec& field) { write_field(json, field); });
      });
      out += '\n';
    }
  }
  return out;
}

std::string technique_records(const Registry& registry) {
  std::string out;
  for (const PluginInfo& plugin : registry.plugins()) {
    for (const TechniquePtr& technique : plugin.techniques) {
      append_use_record(out, default_use(technique), [&](JsonWriter& json) {
        json.key("shadowed").boolean(std::ranges::count(registry.shadowed(), technique) != 0);
      });
    }
  }
  return out;
}

std::string technique_records(const Pipeline& pipeline) {
  std::string out;
  for (const Use& use : pipeline.cleanup) {
    append_use_record(out, use, [](JsonWriter& json) {
      json.key("stage").raw("null");
      json.key("routine").boolean(true);
    });
  }
  for (const Stage& stage : pipeline.stages) {
    for (const Use& use : stage.uses) {
      append_use_record(out, use, [&](JsonWriter& json) {
        json.key("stage").string(stage.name);
        json.key("routine").boolean(stage.routine);
      });
    }
  }
  return out;
}

}  // namespace dedoku::output
