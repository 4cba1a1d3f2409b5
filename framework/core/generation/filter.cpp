#include "core/generation/filter.hpp"

#include <dedoku/sdk/text.hpp>

#include "core/model/option_error.hpp"
#include "core/plugins/nearest.hpp"
#include "core/solving/rating.hpp"

namespace dedoku::generation {
namespace {

LoadedCriteria::Need load_need(const std::string& id, const PipelineChoice& choice,
                               const Resources& resources) {
  std::vector<std::string> known;
  for (const char* config : {default_config, "expert", rating_config}) {
    LoadedPipeline loaded = choose_pipeline(choice, resources, config);
    bool is_reached = false;
    Pipeline before = without(loaded.pipeline, [&](const Use& use) {
      const std::string& other = use.technique->id;
      if (std::ranges::count(known, other) == 0) known.push_back(other);
      is_reached = is_reached || other == id;
      return is_reached;
    });
    if (is_reached) return {id, std::move(loaded), std::move(before), config};
    if (choice.names_pipeline()) {
      throw OptionError("needs", "in the pipeline " + choice.config.value_or(before.name) + ", " +
                                     unknown_name("technique", id, known));
    }
  }
  throw OptionError("needs", "in the shipped pipelines, " + unknown_name("technique", id, known));
}

Range range_of_bands(const BandRange& named, const Pipeline& pipeline) {
  const auto find = [&pipeline](const std::string& name) {
    if (const Band* band = band_named(pipeline, name)) return band;
    throw OptionError("rating", sdk::text("'{}' is no number such as 4.2; {}", name,
                                          unknown_band(pipeline, name)));
  };
  Range range;
  if (!named.low.empty()) range.low = find(named.low)->from;
  if (!named.high.empty()) {
    const Band* highest = find(named.high);
    if (highest != &pipeline.bands.back()) range.high = std::next(highest)->from - 1;
  }
  if (range.low > range.high) {
    throw OptionError("rating",
                      sdk::text("'{}..{}' has its higher end first", named.low, named.high));
  }
  return range;
}

LoadedCriteria::Scale load_scale(const Criteria& criteria, const PipelineChoice& choice,
                                 const Resources& resources) {
  LoadedCriteria::Scale scale{{}, criteria.peak, choose_pipeline(choice, resources, rating_config)};
  const Pipeline& whole = scale.whole.pipeline;
  if (criteria.peak != Peak::anywhere && whole.rated_by == RatedBy::sum) {
    throw OptionError(criteria.peak == Peak::pearl ? "pearl" : "diamond",
                      "it has no meaning with " + whole.name + ", whose rating is a sum");
  }
  scale.set_range(criteria.rating.value_or(Range()));
  return scale;
}

Match miss(const Answer& answer, const Context& context) {
  const bool is_undecided = answer.status == Status::timeout || answer.status == Status::error ||
                            answer.status == Status::no_solution ||
                            (answer.status == Status::stopped && context.deadline.is_cancelled());
  if (is_undecided) return Match::undecided;
  return answer.status == Status::solved ? Match::no : Match::too_hard;
}

}  // namespace

void LoadedCriteria::Scale::set_range(const std::variant<Range, BandRange>& wanted) {
  const auto* bands = std::get_if<BandRange>(&wanted);
  is_of_bands = bands != nullptr;
  range = is_of_bands ? range_of_bands(*bands, whole.pipeline) : std::get<Range>(wanted);
  within = without(whole.pipeline, [this](const Use& use) {
    return std::max(use.difficulty, is_of_bands ? use.band_from : 0) > range.high;
  });
  if (all_uses(*within).size() == all_uses(whole.pipeline).size()) within.reset();
}

LoadedCriteria load_criteria(const Criteria& criteria, PipelineChoice choice,
                             const Resources& resources) {
  // That method replaces the pipeline, which would leave nothing to judge by.
  if (choice.method == Method::backtracking) choice.method.reset();
  LoadedCriteria loaded;
  if (criteria.needs) loaded.need = load_need(*criteria.needs, choice, resources);
  if (criteria.rating || criteria.peak != Peak::anywhere) {
    loaded.scale = load_scale(criteria, choice, resources);
  }
  return loaded;
}

Filter::Filter(const LoadedCriteria& criteria) : criteria_(&criteria) {
  if (const auto& need = criteria.need) {
    before_.emplace(need->before);
    needing_.emplace(need->whole.pipeline);
  }
  if (const auto& scale = criteria.scale) {
    if (scale->within) within_.emplace(*scale->within);
    rating_.emplace(scale->whole.pipeline);
  }
}

Match Filter::judge(Answer& answer, Context& context) {
  Match match = needing_ ? judge_need(answer, context) : Match::yes;
  // A path within the range is the same without the harder techniques, whose searches are slow.
  // The converse fails where a pipeline tries a harder one first, so the whole decides.
  if (match == Match::yes && within_) match = judge_rating(*within_, answer, context);
  if (match == Match::yes && rating_) match = judge_rating(*rating_, answer, context);
  return match;
}

Match Filter::judge_need(Answer& answer, Context& context) {
  before_->solve(answer, context);
  if (answer.status != Status::stalled) return miss(answer, context);
  needing_->solve(answer, context, {.needs_one_solution = true});
  if (answer.status != Status::solved) return miss(answer, context);
  const auto first_use = std::ranges::find(
      answer.moves, criteria_->need->id, [](const Move& move) { return move.use->technique->id; });
  if (first_use == answer.moves.end()) return Match::no;
  position_ = answer.position_before(first_use - answer.moves.begin());
  return Match::yes;
}

Match Filter::judge_rating(Engine& engine, Answer& answer, Context& context) const {
  const Range range = criteria_->scale->range;
  const Peak peak = criteria_->scale->peak;
  Match match = Match::yes;
  RunningRating rating(criteria_->scale->whole.pipeline);
  const auto reached = [&] {
    return criteria_->scale->is_of_bands ? rating.among_bands() : rating.value();
  };
  bool is_past_peak = false;
  const auto may_still_match = [&](const Answer& so_far) {
    const Move& move = so_far.moves.back();
    const int before = rating.value();
    rating.add(move);
    if (is_past_peak && rating.value() > before) match = Match::no;
    if (reached() > range.high) match = Match::too_hard;
    is_past_peak = is_past_peak || peak == Peak::diamond || (peak == Peak::pearl && move.places());
    if (is_past_peak && reached() < range.low) match = Match::no;
    return match == Match::yes;
  };
  engine.solve(answer, context, {.needs_one_solution = true, .watcher = may_still_match});
  answer.rating = rating_of(answer, criteria_->scale->whole.pipeline);
  if (answer.status != Status::solved && !answer.rating) {
    const Match missed = miss(answer, context);
    return missed == Match::undecided || match == Match::yes ? missed : match;
  }
  return match == Match::yes && (!answer.rating || reached() < range.low) ? Match::no : match;
}

}  // namespace dedoku::generation
