#include "core/pipeline/includes.hpp"

#include "core/pipeline/amendments.hpp"
#include "core/pipeline/limits.hpp"

namespace dedoku::config {
namespace {

class TreeReader {
 public:
  explicit TreeReader(const Resources& resources) : resources_(&resources) {}

  ConfigTree read(const PipelineText& text) {
    ConfigTree tree{.document = read_document({text.bytes, text.label})};
    open_.push_back(&text);
    for (const std::string& path : tree.document.plugin_paths) {
      tree.plugin_paths.push_back(resources_->path_from(text.folder, path));
    }
    for (const auto& item : tree.document.stages) {
      const auto* include = std::get_if<Include>(&item);
      if (include == nullptr) continue;
      const auto& inner = tree.included.emplace_back(read(text_of(include->config, text.folder)));
      std::ranges::copy(inner.plugin_paths, std::back_inserter(tree.plugin_paths));
      if (!tree.document.bands) tree.document.bands = inner.document.bands;
      if (!tree.document.rated_by) tree.document.rated_by = inner.document.rated_by;
    }
    open_.pop_back();
    return tree;
  }

 private:
  PipelineText text_of(const Name& name, const std::string& folder) {
    if (++include_count_ > max_includes) {
      name.place.fail("more includes than the limit of {}", max_includes);
    }
    PipelineText text;
    try {
      text = resources_->pipeline(name.text, folder);
    } catch (const ConfigError& error) {
      name.place.fail("{}", error.what());
    }
    std::string cycle;
    for (const PipelineText* outer : open_) {
      if (!cycle.empty() || outer->identity == text.identity) cycle += outer->label + " -> ";
    }
    if (!cycle.empty()) name.place.fail("a cycle of includes: {}{}", cycle, text.label);
    return text;
  }

  const Resources* resources_;
  std::vector<const PipelineText*> open_;
  std::size_t include_count_ = 0;
};

void append_stages(const ConfigTree& tree, const Registry& registry,
                   std::vector<StageDraft>& stages) {
  const std::size_t first_of_config = stages.size();
  auto included = tree.included.begin();
  for (const auto& item : tree.document.stages) {
    if (const auto* stage = std::get_if<StageDraft>(&item)) {
      std::string& name = stages.emplace_back(*stage).name.text;
      if (name.empty()) name = fmt::format("stage-{}", stages.size());
      continue;
    }
    const std::size_t first_included = stages.size();
    append_stages(*included++, registry, stages);
    amend(std::span(stages).subspan(first_included), std::get<Include>(item), registry);
  }
  for (StageDraft& stage : std::span(stages).subspan(first_of_config)) {
    stage.max_difficulty = std::min(stage.max_difficulty, tree.document.max_difficulty);
    for (Entry& entry : stage.entries) entry.counts_increments &= tree.document.counts_increments;
  }
}

}  // namespace

ConfigTree read_with_includes(const PipelineText& text, const Resources& resources) {
  return TreeReader(resources).read(text);
}

std::vector<StageDraft> splice_includes(const ConfigTree& tree, const Registry& registry) {
  std::vector<StageDraft> stages;
  append_stages(tree, registry, stages);
  return stages;
}

}  // namespace dedoku::config
