// Multi-Colouring: colour two separate clusters of a digit's conjugate pairs, each with two colours
// of its own. If a colour of one sees a colour of the other, they cannot both be true, so one of
// their opposites is: a cell that sees both opposites loses the digit (a trap, or type 1). A colour
// of two or more cells that sees both colours of the other cluster is false (a wrap, or type 2).
#include <dedoku/sdk/screens/x_chain.hpp>

#include "colouring.hpp"

namespace colouring {
namespace {

constexpr Palette second_palette{{"green", "orange"}};

/// One colour of a cluster of one digit.
struct Side {
  const Cluster* cluster;
  const Palette* palette;
  Digit digit;
  Colour colour;

  [[nodiscard]] Cells cells() const { return (*cluster)[colour][digit]; }
  [[nodiscard]] const char* name() const { return (*palette)[colour]; }
  [[nodiscard]] Side opposite() const { return {cluster, palette, digit, colour.opposite()}; }
  [[nodiscard]] Cell seen_from(Cells others) const {
    return (cells() & cluster->grid().any_peers(others)).first();
  }
  [[nodiscard]] Cells seen() const { return cluster->grid().any_peers(cells()); }
  void explain(Explanation& why, Cells wanted) const {
    explain_colours(why, *cluster, {digit, wanted}, *palette);
    if (!why.wants_notation()) return;
    why.notation("{}; ", forum::colours(*cluster, {digit, wanted}, *palette));
  }
};

/// A cell of each side, which see each other.
std::pair<Cell, Cell> contact(const Side& one, const Side& other) {
  const Cell cell = one.seen_from(other.cells());
  return {cell, other.seen_from(cell)};
}

void explain_contact(Explanation& why, const Side& one, const Side& other) {
  const auto [from, to] = contact(one, other);
  why.say("The {} {} sees the {} {}{}.", one.name(), from, other.name(), to,
          by_rules(why, Candidate(one.digit, from), Candidate(other.digit, to)));
  if (why.wants_notation()) {
    why.notation("{} - {}", forum::candidates(one.digit, from), forum::candidates(one.digit, to));
  }
  const MarkId start = why.mark(one.name(), Candidate(one.digit, from));
  why.link(start, why.mark(other.name(), Candidate(other.digit, to)), LinkKind::weak);
}

void report_trap(const Side& one, const Side& other, Cells homes, Report& report) {
  const Side left = one.opposite();
  const Side right = other.opposite();
  const Cells coloured = one.cells() | other.cells() | left.cells() | right.cells();
  const Cells victims = (homes & left.seen() & right.seen()) - coloured;
  report.eliminate(one.digit, victims, [&](Explanation& why) {
    const auto [from, to] = contact(one, other);
    Cells lefts = from;
    Cells rights = to;
    for (const Cell victim : victims) {
      lefts |= left.seen_from(victim);
      rights |= right.seen_from(victim);
    }
    one.explain(why, lefts);
    other.explain(why, rights);
    explain_contact(why, one, other);
    why.say(
        "One of them is false, so {} or {} is true, and no cell that sees both these colours can "
        "be {}.",
        left.name(), right.name(), one.digit);
    for (const Cell victim : victims) {
      name_rules(why, Candidate(one.digit, victim),
                 {one.digit, {left.seen_from(victim), right.seen_from(victim)}});
    }
    why.variant("trap");
  });
}

void report_wrap(const Side& one, const Side& other, Report& report) {
  // A lone cell that sees both colours is a trap of Simple Colouring.
  if (one.cells().size() < 2 || !one.seen().meets(other.opposite().cells())) return;
  report.eliminate(one.digit, one.cells(), [&](Explanation& why) {
    one.explain(why, one.cells());
    other.explain(why, {contact(one, other).second, contact(one, other.opposite()).second});
    explain_contact(why, one, other);
    why.notation(", ");
    explain_contact(why, one, other.opposite());
    why.say("Either {} or {} is true, so {} is false.", other.name(), other.opposite().name(),
            one.name());
    why.variant("wrap");
  });
}

void compare_clusters(const Grid& grid, Digit digit, const Cluster& first, const Cluster& second,
                      Report& report) {
  for (const Colour colour : {blue, yellow}) {
    const Side left{&first, &first_palette, digit, colour};
    const Cells seen = left.seen();
    for (const Colour rival : {blue, yellow}) {
      const Side right{&second, &second_palette, digit, rival};
      if (!seen.meets(right.cells())) continue;
      if (rival == blue) report_wrap(left, right, report);
      if (colour == blue) report_wrap(right, left, report);
      report_trap(left, right, grid.homes(digit), report);
    }
  }
}

void find_multi_colouring(const Grid& grid, Scratch& scratch, Report& report) {
  auto& clusters = scratch.get<std::vector<Cluster>>();
  for_each_changed_digit(grid, scratch, report, [&](Digit digit) {
    if (!may_have_x_chain(grid, digit, scratch)) return;
    clusters.clear();
    for_each_cluster(grid, digit, report, [&](const Cluster& cluster) {
      for (const Cluster& earlier : clusters) {
        compare_clusters(grid, digit, earlier, cluster, report);
      }
      clusters.push_back(cluster);
    });
  });
}

constexpr std::array multi_variants{"trap", "wrap"};

}  // namespace

constexpr Technique multi_colouring = technique<find_multi_colouring>({
    .id = "multi-colouring",
    .name = "Multi-Colouring",
    .summary = "Colours of two clusters of a digit see each other, so they cannot both be true.",
    .difficulty = 5.2,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = multi_variants,
});

}  // namespace colouring
