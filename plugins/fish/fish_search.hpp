// The search for a fish, of any houses, that removes one given candidate: the target.
//
// Were the target true, the base houses would have to hold the digit in the homes that do not see
// it. So a fish of size n is n base houses that share none of those homes, and n - 1 cover houses
// that hold them all. Its last cover house goes through the target, and the base homes still left
// over see the target: they are the fins.
#pragma once

#include <optional>

#include "fish.hpp"

namespace fish {

enum class Shape : std::uint8_t { basic, franken, mutant };

[[nodiscard]] Shape shape_of(const Fish& fish);

struct Limits {
  Shape shape;
  int most_fins;
  int most_endo_fins;
};

class FishSearch {
 public:
  FishSearch(const Grid& grid, Limits limits, Report& report)
      : grid_(grid), limits_(limits), report_(&report) {}

  /// Of the fish of this size that remove the target, the one that removes most, and then has the
  /// fewest fins. The result means nothing if the host has meanwhile ended the search.
  [[nodiscard]] std::optional<Fish> best_fish(Candidate target, int size);

 private:
  /// A fish in the making.
  struct Partial {
    Houses base;
    Houses cover;
    Houses base_choices;
    Houses cover_choices;
    Cells in_base;    ///< The homes in the base.
    Cells endo_fins;  ///< Those in two base houses.
    Cells covered;    ///< The homes in the cover that do not see the target.
  };

  void search(Houses base_choices, Houses cover_choices);
  void add_base(Partial partial, Cells anchors);
  void add_cover(Partial partial);
  void finish(const Partial& partial);
  [[nodiscard]] bool is_padded(const Partial& partial) const;
  [[nodiscard]] bool keep_going();

  Grid grid_;
  Limits limits_;
  Report* report_;
  unsigned nodes_ = 0;

  Candidate target_;
  int size_ = 0;
  Cells homes_;
  Cells unseen_;  ///< The homes that do not see the target.
  std::optional<Fish> best_;
  std::pair<int, int> best_merit_;
};

}  // namespace fish
