// A pipeline with every name resolved: what the solver runs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <dedoku/status.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/use.hpp"

namespace dedoku {

enum class Pick : std::uint8_t { first, easiest, all_easiest, most_changes };
/// As a config writes them, in that order.
inline constexpr std::array pick_names{"first", "easiest", "all-easiest", "most-changes"};

struct Stage {
  std::string name;
  std::vector<Use> uses;  ///< The enabled ones.
  Pick pick = Pick::first;
  bool repeat = false;
  bool routine = false;  ///< Whether its steps cost a reader nothing.
  std::size_t on_success = 0;
  std::optional<std::size_t> fallback;  ///< Without one, a dry stage is a stall.
};

/// A name for the ratings from this one, in hundredths, up to the next band.
struct Band {
  std::string name;
  std::int32_t from = 0;
};

/// How the difficulties of a path's steps make its rating.
enum class RatedBy : std::uint8_t { hardest, sum };

/// Whether techniques that need the puzzle to have one solution may run.
enum class Uniqueness : std::uint8_t {
  check,   ///< Count the solutions before the first such technique.
  assume,  ///< Always. On a puzzle with several solutions this may lose some, or all.
  never
};

/// The one place that decides whether uniqueness may be assumed. `verdict()` gives the puzzle's
/// Solutions, and is called only if they matter.
template <class Verdict>
[[nodiscard]] bool may_run(const Use& use, Uniqueness uniqueness, const Verdict& verdict) {
  if (!use.requires_unique || uniqueness == Uniqueness::assume) return true;
  return uniqueness == Uniqueness::check && verdict() == Solutions::one;
}

struct Pipeline {
  std::string name;
  std::string description;
  Uniqueness assume_unique = Uniqueness::check;
  std::int32_t max_difficulty = no_limit;  ///< Its uses already heed this.
  std::vector<Use> cleanup;
  std::vector<Stage> stages;
  std::vector<Band> bands;  ///< In ascending order.
  RatedBy rated_by = RatedBy::hardest;
  bool stalls_in_last_band = false;  ///< See shorten_for_bands().
};

/// The technique with all that it declares left as it is.
[[nodiscard]] Use default_use(TechniquePtr technique);

/// Null if the pipeline has no such band.
[[nodiscard]] const Band* band_named(const Pipeline& pipeline, const std::string& name);
/// The message for that case.
[[nodiscard]] std::string unknown_band(const Pipeline& pipeline, const std::string& name);

/// For a caller that needs bands and no ratings. It empties the last stages if their every step
/// would put a puzzle in the last band, since those are the slow ones. A stall then means that
/// band.
void shorten_for_bands(Pipeline& pipeline);

/// Makes the first stage routine if none is, and tells each use whether it is routine.
void settle_routine(Pipeline& pipeline);

/// Those of the cleanup, then those of each stage.
[[nodiscard]] std::vector<const Use*> all_uses(const Pipeline& pipeline);

/// Asks `goes` about the uses in that order. The stages and their jumps stay.
[[nodiscard]] Pipeline without(Pipeline pipeline, const std::function<bool(const Use&)>& goes);

/// Makes these stages the fallback wherever the pipeline would stall. They are not routine.
void append_at_stalls(Pipeline& pipeline, const std::vector<Stage>& last_resort);

}  // namespace dedoku
