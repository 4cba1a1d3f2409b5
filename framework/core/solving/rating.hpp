// How hard a path was.
#pragma once

#include "core/model/answer.hpp"
#include "core/pipeline/pipeline.hpp"

namespace dedoku {

/// The pipeline that rates, unless another is named.
inline constexpr const char* rating_config = "explainer";

/// The rating of the steps so far, in hundredths.
class RunningRating {
 public:
  explicit RunningRating(const Pipeline& pipeline) : rated_by_(pipeline.rated_by) {}

  void add(const Move& move) {
    value_ =
        rated_by_ == RatedBy::sum ? value_ + move.difficulty : std::max(value_, move.difficulty);
    band_from_ = std::max(band_from_, move.use->band_from);
  }
  [[nodiscard]] std::int32_t value() const { return value_; }
  /// The same, or more if a step belongs to a higher band. This decides the puzzle's band.
  [[nodiscard]] std::int32_t among_bands() const { return std::max(value_, band_from_); }

 private:
  RatedBy rated_by_;
  std::int32_t value_ = 0;
  std::int32_t band_from_ = 0;
};

/// Only a puzzle with one solution, solved to the end, has a rating; but see shorten_for_bands().
[[nodiscard]] std::optional<Rating> rating_of(const Answer& answer, const Pipeline& pipeline);

/// A warning for each technique that has no difficulty, and made a step of this path that rates 0.
[[nodiscard]] std::vector<std::string> warn_of_unrated(const Moves& path);

}  // namespace dedoku
