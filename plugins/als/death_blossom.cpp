// Death Blossom: each candidate of a stem cell sees all the homes of its digit in an almost locked
// set, its petal. Whichever digit the stem takes, that petal loses it and holds all its others. So
// a digit z that every petal has lies in one of them, and in no cell that sees all their homes of
// it. If the stem has z itself, that candidate needs no petal, but the cell must see the stem too.
//
// Petals may overlap, and one may serve several digits of the stem. Blossoms with fewer cells come
// first, and one is reported only if it removes a candidate that no earlier one did.
#include "als.hpp"

namespace als {
namespace {

constexpr auto max_petals = integer_option("max_petals", Digit::count, 2, Digit::count,
                                           "The most digits of the stem that lead to a petal.");

struct Blossom {
  Cell stem;
  Digits petal_digits;
  Table<Digit, const Als*> petals{};
  int size = 1;
  Candidates victims;
};

struct BlossomMemory {
  /// By live candidate: what it rules out, directly or through a petal.
  Table<Candidate, Candidates> if_true;
  std::vector<Blossom> blossoms;
};

/// A branch for each digit of the stem: "(1)r1c1 - (1=9)r1c5 || (9)r1c1 - (9)r1c3".
void notate_blossom(Explanation& why, const Blossom& blossom, Digits stem_digits) {
  for (const Digit digit : stem_digits) {
    why.notation("{}{}", digit == stem_digits.first() ? "" : " || ",
                 forum::candidates(digit, blossom.stem));
    why.notation(" - {}",
                 blossom.petal_digits.contains(digit)
                     ? in_eureka(why, digit, *blossom.petals[digit], blossom.victims.digits())
                     : forum::candidates(blossom.victims, why.geometry()));
  }
}

void explain_blossom(Explanation& why, const Blossom& blossom, Digits stem_digits) {
  const Digits removed = blossom.victims.digits();
  why.variant(text("{}-petals", blossom.petal_digits.size()));
  why.say("The stem {} is {}.", blossom.stem, either(stem_digits));
  if (why.wants_notation()) notate_blossom(why, blossom, stem_digits);
  why.mark("stem", {stem_digits, blossom.stem});
  why.rests_on(Cells(blossom.stem));
  std::vector<const Als*> named;
  Candidates holders(stem_digits - blossom.petal_digits, blossom.stem);
  for (const Digit digit : blossom.petal_digits) {
    const Als& petal = *blossom.petals[digit];
    const auto position = static_cast<int>(std::ranges::find(named, &petal) - named.begin());
    if (position == std::ssize(named)) {
      named.push_back(&petal);
      introduce(why, set_name(position), petal);
    }
    why.say("If the stem is {}, it sees every {} in {}, which then needs all its other digits.",
            digit, digit, set_name(position));
    name_rules(why, Candidate(digit, blossom.stem), {digit, petal.homes[digit]});
    const MarkId from = why.mark("restricted common", {digit, Cells(blossom.stem)});
    why.link(from, why.mark("restricted common", {digit, petal.homes[digit]}), LinkKind::weak);
    holders |= petal.candidates();
  }
  for (const Digit z : removed) {
    conclude_one_holds(why, z, holders[z]);
    why.mark("one is true", {z, holders[z]});
  }
}

void follow_candidates(const Grid& grid, const AlsGraph& graph, BlossomMemory& memory) {
  const auto groups = graph.groups();
  for (const Digit digit : all_digits) {
    for (const Cell cell : grid.homes(digit)) {
      Candidates& ruled_out = memory.if_true[{digit, cell}] = {};
      ruled_out[digit] = grid.peers(cell) & grid.homes(digit);
    }
  }
  for (std::size_t lost = 0; lost < groups.size(); ++lost) {
    const Candidates ruled_out = graph.ruled_out()[lost];
    for (const Cell seer : groups[lost].seers)
      memory.if_true[{groups[lost].digit, seer}] |= ruled_out;
  }
}

/// What the stem rules out with each of its digits.
Candidates victims_of_stem(const Grid& grid, const BlossomMemory& memory, Cell stem) {
  Candidates victims = Candidates::all();
  for (const Digit digit : grid.digits(stem)) victims &= memory.if_true[{digit, stem}];
  return victims;
}

/// The blossom with the smallest petals for one of the victims of the stem.
Blossom grow_blossom(const Grid& grid, const AlsGraph& graph, Cell stem, Candidate victim) {
  const Digit z = victim.digit();
  Blossom blossom{
      .stem = stem,
      .petal_digits = grid.digits(stem) - z,
      .victims = grid.has({z, stem}) ? grid.candidates(z, grid.peers(stem)) : grid.candidates()};
  for (const Digit digit : blossom.petal_digits) {
    const Als& petal = *std::ranges::find_if(graph.nodes(), [&](const AlsGraph::Node& node) {
                          return node.set->seers[digit].contains(stem) &&
                                 node.set->seers[z].contains(victim.cell());
                        })->set;
    blossom.petals[digit] = &petal;
    blossom.size += petal.size;
    Candidates ruled_out;
    for (const Digit held : petal.digits - digit) ruled_out[held] = petal.seers[held];
    blossom.victims &= ruled_out;
  }
  return blossom;
}

void find_death_blossom(const Grid& grid, const Options& options, Scratch& scratch,
                        Report& report) {
  auto& memory = scratch.get<BlossomMemory>();
  const AlsGraph& graph = shared_als_graph(grid, options[max_cells], scratch);
  follow_candidates(grid, graph, memory);
  memory.blossoms.clear();
  for (const Cell stem : grid.unsolved()) {
    if (grid.digits(stem).size() < 2) continue;
    for (const Candidate victim : victims_of_stem(grid, memory, stem)) {
      const int petals = (grid.digits(stem) - victim.digit()).size();
      if (petals < 2 || petals > options[max_petals]) continue;
      if (!report.poll()) return;
      memory.blossoms.push_back(grow_blossom(grid, graph, stem, victim));
    }
  }
  Candidates covered;
  report_smallest_first(memory.blossoms, covered, report, [&](Explanation& why, const Blossom& it) {
    explain_blossom(why, it, grid.digits(it.stem));
  });
}

}  // namespace

constexpr Technique death_blossom = technique<find_death_blossom, max_cells, max_petals>({
    .id = "death-blossom",
    .name = "Death Blossom",
    .summary = "Each digit of a cell locks an almost locked set, and all those sets share a digit.",
    .difficulty = 7.6,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace als
