// Sums may be added and subtracted. That shows something new where their cells share a house, and
// so must differ, or where they overlap and cancel. Two arrows of two cells in one box use four
// digits, so their circles add up to at least 10.
#include "derived_sums.hpp"

namespace clues {
namespace {

constexpr std::size_t most_combined = 4;
constexpr std::size_t most_sums_kept = 2000;

/// How many more of the sum's cells among these count upwards than downwards, if two agree.
int sign_within(Condition sum, Cells cells) {
  int up = 0;
  int down = 0;
  for (int place = 0; place < sum.length(); ++place) {
    if (!cells.contains(sum.cell(place))) continue;
    up += static_cast<int>(sum.weight(place) == 1);
    down += static_cast<int>(sum.weight(place) == -1);
  }
  if (std::max(up, down) < 2) return 0;
  return up >= down ? 1 : -1;
}

class Combiner {
 public:
  explicit Combiner(const Grid& grid) : grid_(grid) {
    for (const Condition condition : grid.rules().conditions()) {
      if (condition.is_sum()) sums_.push_back(condition);
    }
  }

  std::vector<Leftover> all() {
    for (const House house : all_houses) combine_within(grid_.cells_of(house));
    for (const Condition region : grid_.rules().regions()) combine_within(region.cells());
    for (std::size_t one = 0; one < sums_.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) cancel(sums_[one], sums_[other]);
    }
    std::ranges::stable_sort(found_, {}, [](const Leftover& sum) { return sum.terms.size(); });
    return std::move(found_);
  }

 private:
  void combine_within(Cells house) {
    std::vector<Term> terms;
    for (const Condition sum : sums_) {
      if (const int sign = sign_within(sum, house)) terms.push_back(term_of(sum, sign));
    }
    extend({}, terms, house);
  }

  /// Adds each of the terms whose cells in the house are not counted yet.
  void extend(const Leftover& so_far, std::span<const Term> terms, Cells free) {
    for (std::size_t index = 0; index < terms.size() && has_room(); ++index) {
      const Condition sum = grid_.rules().conditions()[terms[index].index];
      if (sign_within(sum, free) != terms[index].times) continue;
      Leftover more = so_far;
      more.terms.push_back(terms[index]);
      more.equation.add(grid_, terms[index]);
      if (more.terms.size() > 1) keep(more);
      if (more.terms.size() < most_combined)
        extend(more, terms.subspan(index + 1), free - sum.cells());
    }
  }

  void cancel(Condition one, Condition other) {
    const Cells shared = one.cells() & other.cells();
    if (shared.size() < 2 || one.rule_index() == other.rule_index()) return;
    if (one.length() < other.length()) std::swap(one, other);
    for (const int sign : {-1, 1}) {
      Leftover both{.terms = {term_of(one), term_of(other, sign)}};
      for (const Term term : both.terms) both.equation.add(grid_, term);
      if (both.equation.cells && !both.equation.cells.meets(shared)) keep(both);
    }
  }

  [[nodiscard]] bool has_room() const { return offered_ < most_sums_kept; }
  void keep(const Leftover& sum) {
    const auto is_same = [&sum](const Leftover& earlier) {
      return earlier.equation.cells == sum.equation.cells &&
             earlier.equation.weights == sum.equation.weights;
    };
    if (has_room() && std::ranges::none_of(found_, is_same)) found_.push_back(sum);
    ++offered_;
  }

  Grid grid_;
  std::vector<Condition> sums_;
  std::vector<Leftover> found_;
  std::size_t offered_ = 0;
};

void find_combined_sums(const Grid& grid, const Options& options, Scratch& scratch,
                        Report& report) {
  auto& derived = scratch.get<DerivedSums>();
  if (!derived.sums) derived.sums = Combiner(grid).all();
  derived.narrow(
      grid, options[max_open_cells], [](const Leftover&) { return "Combined Sums"; }, report);
}

}  // namespace

constexpr Technique combined_sums = for_variants<find_combined_sums, max_open_cells>({
    .id = "combined-sums",
    .name = "Combined Sums",
    .summary = "Cages or arrows that share a house, or overlap, are taken together.",
    .difficulty = 3.2,
});

}  // namespace clues
