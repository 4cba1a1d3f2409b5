#include "core/pipeline/pipeline.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/plugins/nearest.hpp"

namespace dedoku {

Use default_use(TechniquePtr technique) {
  Use use{.difficulty = technique->difficulty, .requires_unique = technique->assumes_unique};
  for (const OptionSpec& option : technique->options) use.options.push_back(option.default_value);
  use.technique = std::move(technique);
  return use;
}

const Band* band_named(const Pipeline& pipeline, const std::string& name) {
  const auto band = std::ranges::find(pipeline.bands, name, &Band::name);
  return band == pipeline.bands.end() ? nullptr : &*band;
}

std::string unknown_band(const Pipeline& pipeline, const std::string& name) {
  if (pipeline.bands.empty()) return "the pipeline " + pipeline.name + " has no bands";
  std::vector<std::string> names;
  std::ranges::transform(pipeline.bands, std::back_inserter(names), &Band::name);
  return unknown_name("band", name, names);
}

void shorten_for_bands(Pipeline& pipeline) {
  std::vector<Stage>& stages = pipeline.stages;
  if (pipeline.bands.empty()) return;
  for (std::size_t at = 0; at < stages.size(); ++at) {
    // After a jump, a later stage could run before an earlier one.
    if (stages[at].on_success != 0 || stages[at].fallback.value_or(at + 1) != at + 1) return;
  }
  const auto is_of_last_band = [from = pipeline.bands.back().from](const Use& use) {
    return std::max(use.difficulty, use.band_from) >= from;
  };
  for (Stage& stage : std::views::reverse(stages)) {
    if (stage.uses.empty() || !std::ranges::all_of(stage.uses, is_of_last_band)) return;
    stage.uses.clear();
    pipeline.stalls_in_last_band = true;
  }
}

void settle_routine(Pipeline& pipeline) {
  if (std::ranges::none_of(pipeline.stages, &Stage::routine)) pipeline.stages.at(0).routine = true;
  for (Use& use : pipeline.cleanup) use.is_routine = true;
  for (Stage& stage : pipeline.stages) {
    for (Use& use : stage.uses) use.is_routine = stage.routine;
  }
}

std::vector<const Use*> all_uses(const Pipeline& pipeline) {
  std::vector<const Use*> uses;
  uses.reserve(pipeline.cleanup.size());
  for (const Use& use : pipeline.cleanup) uses.push_back(&use);
  for (const Stage& stage : pipeline.stages) {
    for (const Use& use : stage.uses) uses.push_back(&use);
  }
  return uses;
}

Pipeline without(Pipeline pipeline, const std::function<bool(const Use&)>& goes) {
  const auto thin = [&goes](std::vector<Use>& uses) {
    for (const Use& use : std::exchange(uses, {})) {
      if (!goes(use)) uses.push_back(use);
    }
  };
  thin(pipeline.cleanup);
  for (Stage& stage : pipeline.stages) thin(stage.uses);
  return pipeline;
}

void append_at_stalls(Pipeline& pipeline, const std::vector<Stage>& last_resort) {
  const std::size_t offset = pipeline.stages.size();
  for (Stage& stage : pipeline.stages) stage.fallback = stage.fallback.value_or(offset);
  for (Stage stage : last_resort) {
    if (stage.fallback) *stage.fallback += offset;
    stage.on_success = 0;
    stage.routine = false;
    for (Use& use : stage.uses) use.is_routine = false;
    pipeline.stages.push_back(std::move(stage));
  }
}

}  // namespace dedoku
