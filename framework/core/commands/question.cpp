#include "core/commands/question.hpp"

#include <random>

#include "core/commands/position_before.hpp"
#include "core/generation/hopeless_orders.hpp"
#include "core/model/option_error.hpp"
#include "core/solving/rating.hpp"

namespace dedoku {
namespace {

/// Adds to a question what its command needs.
struct QuestionLoader {
  LoadedQuestion& question;
  const Resources& resources;
  const LoadedPipeline* at_hand;

  void begin(Command command, const std::string& usual = default_config) const {
    question.command = command;
    question.loaded =
        at_hand != nullptr ? *at_hand : choose_pipeline(question.pipeline, resources, usual);
  }

  /// Whether it is a sheet, which prints bands, and nothing else needs the ratings.
  [[nodiscard]] bool needs_only_bands(const generation::Criteria& criteria) const {
    return question.format == "sheet" && criteria.empty() && !question.stats &&
           question.collation.sort == output::Sort::none;
  }

  void operator()(const commands::SolveOptions& options) const {
    question.loaded_criteria = load_criteria(options.criteria, question.pipeline, resources);
    const auto& need = question.loaded_criteria.need;
    begin(Command::solve, need ? need->config : default_config);
    if (!options.position_before) return;
    check_step_name(*options.position_before, question.loaded.pipeline);
    question.command = Command::convert;
    if (question.format == "line") question.format = "text";
    if (question.format != "text" && question.format != "jsonl") {
      throw OptionError("position_before", "it needs the format text, line or jsonl");
    }
  }

  void operator()(const commands::RateOptions& options) const {
    question.loaded_criteria = load_criteria(options.criteria, question.pipeline, resources);
    begin(Command::rate, rating_config);
  }

  /// A named technique keeps the options that the pipeline gives it, if it is there.
  void operator()(const commands::FindOptions& options) const {
    begin(Command::find);
    const std::vector<std::string>& ids = options.techniques;
    std::vector<Use>& uses = question.uses_to_find;
    for (const Use* use : all_uses(question.loaded.pipeline)) {
      if (ids.empty() || std::ranges::count(ids, use->technique->id) != 0) uses.push_back(*use);
    }
    for (const std::string& id : ids) {
      if (std::ranges::none_of(uses, [&id](const Use& use) { return use.technique->id == id; })) {
        uses.push_back(default_use(technique_named(id, *question.loaded.registry)));
      }
    }
    if (question.pipeline.method == Method::logic) {
      std::erase_if(uses, [](const Use& use) { return use.technique->guesses; });
    }
    if (!options.target) return;
    for (Use& use : uses) {
      if (const auto index = target_option_of(use)) use.options[*index] = options.target->number();
    }
  }

  void operator()(commands::GenerateOptions& options) const {
    question.command = Command::generate;
    const bool has_chapters = !options.order.chapters.empty();
    const bool only_prints_bands =
        needs_only_bands(options.criteria) && !has_chapters && !options.order.climbs;
    if (has_chapters && options.criteria.rating) {
      throw OptionError("rating", "the chapters say which ratings are wanted");
    }
    // Chapters and sheets show bands, and sorting goes by rating, so they need every puzzle rated.
    if (has_chapters || question.format == "sheet" ||
        question.collation.sort != output::Sort::none) {
      options.criteria.rating = options.criteria.rating.value_or(generation::Range());
    }
    if (const auto& rules = question.reading.added_rules; !rules.empty()) {
      Registry plugins = rule_plugins(question.pipeline, resources);
      plugins.add_own(question.pipeline.own_rules);
      options.order.variant = std::make_shared<const generation::VariantOrder>(
          rules, options.order.pattern, std::move(plugins));
    }
    if (!options.order.seed) options.order.seed = std::random_device()();
    question.loaded_criteria = load_criteria(options.criteria, question.pipeline, resources);
    if (has_chapters) {
      auto& scale = *question.loaded_criteria.scale;
      scale.set_range(plan_chapters(options.order, scale.whole.pipeline));
      for (const generation::Chapter& chapter : options.order.chapters) {
        question.collation.chapters.push_back(chapter.band);
      }
    }
    refuse_if_hopeless(options.order, question.loaded_criteria);
    if (only_prints_bands) shorten_for_bands(question.loaded_criteria.scale->whole.pipeline);
  }

  void operator()(const commands::SheetOptions& sheet) const {
    (*this)(commands::RateOptions{sheet.criteria});
    if (needs_only_bands(sheet.criteria)) shorten_for_bands(question.loaded.pipeline);
  }
  void operator()(commands::HintOptions /*options*/) const { begin(Command::hint); }
  void operator()(commands::CountOptions /*options*/) const { question.command = Command::count; }
  void operator()(const commands::CheckOptions& /*options*/) const {
    question.command = Command::check;
  }
  void operator()(commands::BackdoorsOptions /*options*/) const { begin(Command::backdoors); }
  void operator()(const commands::ConvertOptions& /*options*/) const {
    question.command = Command::convert;
  }
  void operator()(commands::ListOptions /*options*/) const { begin(Command::check); }
  void operator()(const verifying::Settings& /*options*/) const { begin(Command::check); }
};

}  // namespace

LoadedQuestion load_question(const Question& question, const Resources& resources,
                             const LoadedPipeline* at_hand) {
  LoadedQuestion result{question};
  if (question.format == "csv") result.has_byte_order_mark = false;  // It has its own.
  commands::Options& options = result.options;
  if (question.format != "sheet") {
    if (question.collation.per_sheet || question.collation.title) {
      throw OptionError(question.collation.title ? "title" : "per_sheet",
                        "this goes only with the format sheet");
    }
  } else if (!std::holds_alternative<commands::GenerateOptions>(options)) {
    const auto* solving = std::get_if<commands::SolveOptions>(&options);
    // With position_before it stays a solve, which refuses this format.
    if (solving == nullptr || !solving->position_before) {
      const generation::Criteria* criteria = commands::criteria_of(options);
      options = commands::SheetOptions{criteria != nullptr ? *criteria : generation::Criteria()};
    }
  }
  std::visit(QuestionLoader{result, resources, at_hand}, options);
  result.rule_source = rule_source_for(question.pipeline, result.loaded, resources);
  return result;
}

}  // namespace dedoku
