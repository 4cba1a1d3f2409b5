#include "core/pipeline/load.hpp"

#include "core/pipeline/includes.hpp"
#include "core/pipeline/jumps.hpp"
#include "core/pipeline/placing.hpp"
#include "core/pipeline/uses.hpp"

namespace dedoku {

LoadedPipeline load_pipeline(const PipelineText& text, const Resources& resources,
                             std::vector<std::string> plugin_paths,
                             const std::vector<TechniquePtr>& own) {
  const config::ConfigTree tree = config::read_with_includes(text, resources);
  const config::Document& document = tree.document;
  plugin_paths.insert(plugin_paths.end(), tree.plugin_paths.begin(), tree.plugin_paths.end());
  auto registry = std::make_shared<Registry>(resources.plugins(plugin_paths));
  registry->add_own(own);

  const auto drafts = config::place_stages(config::splice_includes(tree, *registry));
  std::vector<config::Entry> entries = config::expand_plugins(document.cleanup, *registry);
  Pipeline pipeline{.name = document.name.empty() ? text.name : document.name,
                    .description = document.description,
                    .assume_unique = document.assume_unique,
                    .max_difficulty = document.max_difficulty,
                    .cleanup = config::resolve_entries(entries, document.max_difficulty, *registry),
                    .stages = config::link_stages(drafts),
                    .bands = document.bands.value_or(std::vector<Band>()),
                    .rated_by = document.rated_by.value_or(RatedBy::hardest)};
  for (std::size_t at = 0; at < drafts.size(); ++at) {
    const auto of_stage = config::expand_plugins(drafts[at].entries, *registry);
    pipeline.stages[at].uses =
        config::resolve_entries(of_stage, drafts[at].max_difficulty, *registry);
    if (const auto& name = drafts[at].band; name && !drafts[at].is_dropped) {
      const Band* band = band_named(pipeline, name->text);
      if (band == nullptr) name->place.fail("{}", unknown_band(pipeline, name->text));
      for (Use& use : pipeline.stages[at].uses) use.band_from = band->from;
    }
    entries.insert(entries.end(), of_stage.begin(), of_stage.end());
  }
  config::remove_dropped(pipeline.stages, drafts);
  settle_routine(pipeline);
  return {std::move(pipeline), std::move(registry), text.identity,
          config::warn_of_idle_switches(entries)};
}

}  // namespace dedoku
