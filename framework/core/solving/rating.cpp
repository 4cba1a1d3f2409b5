#include "core/solving/rating.hpp"

#include "core/model/effect.hpp"
#include "core/pipeline/choice.hpp"

namespace dedoku {

std::optional<Rating> rating_of(const Answer& answer, const Pipeline& pipeline) {
  if (answer.solutions != Solutions::one) return std::nullopt;
  if (answer.status == Status::stalled && pipeline.stalls_in_last_band) {
    return Rating{.band = pipeline.bands.back().name};
  }
  if (answer.status != Status::solved) return std::nullopt;
  Rating rating;
  const Moves& moves = answer.moves;
  RunningRating so_far(pipeline);
  bool has_placed = false;
  for (const Move& move : moves) {
    so_far.add(move);
    if (!has_placed) rating.ep = from_hundredths(so_far.value());
    has_placed = has_placed || move.places();
  }
  rating.er = from_hundredths(so_far.value());
  if (!moves.empty()) {
    const auto hardest_before = [&moves](auto end) {
      return *std::ranges::max_element(moves.begin(), end, {}, &Move::difficulty);
    };
    const Move hardest = hardest_before(moves.end());
    const Move early = hardest_before(std::ranges::find_if(moves, &Move::places) + 1);
    rating.ed = from_hundredths(moves[0].difficulty);
    rating.technique = hardest.use->technique->id;
    rating.technique_name = hardest.use->technique->name;
    rating.ep_technique = early.use->technique->id;
    rating.ep_technique_name = early.use->technique->name;
    rating.ed_technique = moves[0].use->technique->id;
    rating.ed_technique_name = moves[0].use->technique->name;
  }
  for (const Band& band : pipeline.bands) {
    if (so_far.among_bands() >= band.from) rating.band = band.name;
  }
  return rating;
}

std::vector<std::string> warn_of_unrated(const Moves& path) {
  std::vector<const Use*> uses;
  for (const Move& move : path) {
    if (move.difficulty == 0 && move.use->technique->difficulty == 0) uses.push_back(move.use);
  }
  return warn_of_unrated(uses);
}

}  // namespace dedoku
