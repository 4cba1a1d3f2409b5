// Tells whether puzzles meet the criteria, for generate and for the input of solve and rate.
#pragma once

#include "core/generation/criteria.hpp"
#include "core/pipeline/choice.hpp"
#include "core/solving/engine.hpp"

namespace dedoku::generation {

/// The criteria with the pipelines that decide them. All threads share one.
struct LoadedCriteria {
  struct Need {
    std::string id;
    LoadedPipeline whole;
    Pipeline before;  ///< Only the techniques that come before it.
    std::string config;
  };
  struct Scale {
    Range range;
    Peak peak;
    LoadedPipeline whole;
    bool is_of_bands = false;        ///< Whether the range was given by the names of bands.
    std::optional<Pipeline> within;  ///< Without the techniques above the range, if it has any.

    /// Throws OptionError for a band that the pipeline lacks.
    void set_range(const std::variant<Range, BandRange>& wanted);
  };
  std::optional<Need> need;
  std::optional<Scale> scale;

  [[nodiscard]] bool empty() const { return !need && !scale; }
  /// Whether it can matter how hard a puzzle is. A scale may be there only to give the ratings.
  [[nodiscard]] bool asks_for_hardness() const {
    return need || (scale && (scale->range != Range() || scale->peak != Peak::anywhere));
  }
};

/// Unless the choice names a pipeline, each criterion has its own. Throws ConfigError.
[[nodiscard]] LoadedCriteria load_criteria(const Criteria& criteria, PipelineChoice choice,
                                           const Resources& resources);

enum class Match : std::uint8_t {
  yes,
  too_hard,
  no,        ///< For any other reason.
  undecided  ///< The answer's status says why: no solution, the deadline or a faulty plugin.
};

/// One serves one thread.
class Filter {
 public:
  explicit Filter(const LoadedCriteria& criteria);

  /// Judges `answer.start`, and overwrites the rest of the answer. If the puzzle was rated to the
  /// end, its path and rating are left there.
  [[nodiscard]] Match judge(Answer& answer, Context& context);

  /// After a match: the position in which the needed technique first applied.
  [[nodiscard]] const sdk::Board& position() const { return position_; }

 private:
  Match judge_need(Answer& answer, Context& context);
  Match judge_rating(Engine& engine, Answer& answer, Context& context) const;

  const LoadedCriteria* criteria_;
  std::optional<Engine> before_;
  std::optional<Engine> needing_;
  std::optional<Engine> within_;
  std::optional<Engine> rating_;
  sdk::Board position_;
};

}  // namespace dedoku::generation
