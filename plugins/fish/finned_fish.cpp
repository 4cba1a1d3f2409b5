// Finned fish: a basic fish but for a few more homes in its base, the fins, all in one box. Either
// a fin holds the digit or the basic fish stands, so the rest of the cover loses the digit within
// that box. It is sashimi when, without the fins, a base line would have a single home. In a
// variant the fins may lie anywhere, so long as a victim sees them all.
#include <algorithm>

#include "fin_screen.hpp"
#include "fish.hpp"

namespace fish {
namespace {

constexpr std::array<const char*, 3> shape_names{"X-Wing", "Swordfish", "Jellyfish"};

/// The fins' box spans three lines across the base, and one of them must be in the cover.
constexpr int most_fin_lines = 2;

/// The search among the rows, or the columns, of one digit.
template <int Size>
class FinnedSearch {
 public:
  FinnedSearch(const Grid& grid, Digit digit, HouseKind kind, Report& report)
      : grid_(grid), digit_(digit), kind_(kind), screen_(grid, digit, kind), report_(&report) {}

  void run() {
    Slots lines;
    for (const Slot line : Slots::all()) {
      const int homes = homes_in(line).size();
      lines |= homes >= 2 && homes <= Size + most_fin_lines ? Slots(line) : Slots();
    }
    if (report_->more()) extend<Size>({}, {}, lines);
  }

 private:
  [[nodiscard]] Slots homes_in(Slot line) const {
    return grid_.slots(digit_, line_at(kind_, line));
  }

  /// Adds Missing more of the `lines` to a base whose homes lie in the cross lines `span`.
  template <int Missing>
  bool extend(Slots base, Slots span, Slots lines) {
    if constexpr (Missing == 0) {
      const int fin_lines = span.size() - Size;
      const bool is_promising = (screen_.passes(base, fin_lines) || !grid_.is_classic()) &&
                                fin_lines > 0 && fin_lines <= most_fin_lines;
      return !is_promising || try_covers(base, span);
    } else {
      while (lines.size() >= Missing) {
        const Slot line = lines.pop();
        const Slots wider = span | homes_in(line);
        if (Size > 3 && wider.size() > Size + most_fin_lines) continue;  // pays only there
        if (!extend<Missing - 1>(base | line, wider, lines)) return false;
      }
      return true;
    }
  }

  bool try_covers(Slots base, Slots span) {
    const int fin_lines = span.size() - Size;
    const auto try_fins = [&](Slots left_out) {
      return try_fish(
          {digit_, lines_at(kind_, base), lines_at(perpendicular(kind_), span - left_out)});
    };
    if (!grid_.is_classic()) return for_each_subset(span, fin_lines, try_fins);
    return std::ranges::all_of(line_thirds, [&](Slots third) {
      return (span & third).size() <= fin_lines ||
             for_each_subset(span & third, fin_lines, try_fins);
    });
  }

  bool try_fish(const Fish& fish) {
    const Cells fins = fins_of(grid_, fish);
    const Cells victims =
        grid_.homes(digit_) & rest_of_cover(grid_, fish) & grid_.common_peers(fins);
    if (victims.empty()) return true;

    int thinnest = Size;
    for (const House line : fish.base) {
      thinnest = std::min(thinnest, (grid_.homes(digit_, line) - fins).size());
    }
    // A base line of nothing but fins is confined to their box, which takes no fish to see.
    if (thinnest == 0) return true;
    return report_->eliminate(digit_, victims, [&](Explanation& why) {
      const bool is_sashimi = thinnest == 1;
      if (is_sashimi) why.name(text("Sashimi {}", std::get<Size - 2>(shape_names)));
      why.variant(is_sashimi ? "sashimi" : "finned");
      explain_fish(why, grid_, fish);
    });
  }

  Grid grid_;
  Digit digit_;
  HouseKind kind_;
  FinScreen screen_;
  Report* report_;
};

template <int Size>
void find_finned(const Grid& grid, Scratch& scratch, Report& report) {
  for_each_changed_digit(grid, scratch, report, [&](Digit digit) {
    for (const HouseKind kind : line_kinds) FinnedSearch<Size>(grid, digit, kind, report).run();
  });
}

constexpr std::array fin_variants{"finned", "sashimi"};

}  // namespace

constexpr Technique finned_x_wing = technique<find_finned<2>>({
    .id = "finned-x-wing",
    .name = "Finned X-Wing",
    .summary = "An X-Wing with extra candidates in one box still clears its cover in that box.",
    .difficulty = 3.4,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = fin_variants,
});

constexpr Technique finned_swordfish = technique<find_finned<3>>({
    .id = "finned-swordfish",
    .name = "Finned Swordfish",
    .summary = "A Swordfish with extra candidates in one box still clears its cover in that box.",
    .difficulty = 4.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = fin_variants,
});

constexpr Technique finned_jellyfish = technique<find_finned<4>>({
    .id = "finned-jellyfish",
    .name = "Finned Jellyfish",
    .summary = "A Jellyfish with extra candidates in one box still clears its cover in that box.",
    .difficulty = 5.4,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = fin_variants,
});

}  // namespace fish
