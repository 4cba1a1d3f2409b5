// Franken and mutant fish: n base houses hold a digit n times. If all their homes lie in n other
// houses, the cover, that uses up the digit of each cover house, and the cover loses it outside the
// base. So does a base cell in two cover houses, which would use up both (cannibalism).
//
// A fin is a home in the base that the cover misses, or one in two base houses (an endo fin).
// Either a fin holds the digit or the fish stands, so only cells that see every fin lose it.
//
// A franken fish has rows on one side and columns on the other, with at least one box among them.
// A mutant fish is any other mix of houses: rows with columns on one side, or like lines on both.
//
// Smaller fish come first, and each size above 2 adds 0.1 to the difficulty. For each candidate
// that no earlier step of the list removes, the step is the smallest fish that removes it; of
// those, the one that removes most, and then has the fewest fins. A fish does not count for a
// candidate that lies in its base, or that a part of it removes alone: a smaller pattern has that.
// The variant is the first that fits of cannibalistic, endo-finned, finned and finless.
#include <dedoku/sdk/notation/rules.hpp>
#include <dedoku/sdk/screens/placements.hpp>

#include "fish_search.hpp"

namespace fish {
namespace {

constexpr int smallest_size = 2;
constexpr int largest_size = 7;
constexpr double difficulty_per_size = 0.1;

constexpr auto size_option(int initial) {
  return integer_option("max_size", initial, smallest_size, largest_size,
                        "The most base houses: 2 is an X-Wing, 3 a Swordfish, 4 a Jellyfish, 5 a "
                        "Squirmbag, 6 a Whale and 7 a Leviathan");
}
constexpr auto max_franken_size = size_option(4);
constexpr auto max_mutant_size = size_option(6);
constexpr auto max_fins = integer_option("max_fins", 5, 0, 20, "The most fins, endo fins included");
constexpr auto max_endo_fins =
    integer_option("max_endo_fins", 2, 0, 20, "The most fins that lie in two base houses");

std::string name_of(const Fish& fish, bool has_fins) {
  constexpr std::array sizes{"X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale", "Leviathan"};
  return text("{}{} {}", has_fins ? "Finned " : "",
              shape_of(fish) == Shape::franken ? "Franken" : "Mutant",
              sizes.at(fish.base.size() - smallest_size));
}

const char* variant_of(Cells fins, Cells endo_fins, Cells eaten) {
  if (eaten) return "cannibalistic";
  if (endo_fins) return "endo-finned";
  return fins ? "finned" : "finless";
}

void explain_complex(Explanation& why, const Grid& grid, const Fish& fish) {
  const auto [digit, base, cover] = fish;
  const Cells in_base = grid.homes(digit) & grid.cells_of(base);
  const Cells outer_fins = fins_of(grid, fish);
  const Cells endo_fins = endo_fins_of(grid, fish);
  const Cells fins = outer_fins | endo_fins;
  const Cells eaten = victims_of(grid, fish) & in_base;

  why.name(name_of(fish, !fins.empty()));
  why.variant(variant_of(fins, endo_fins, eaten));
  why.rests_on(digit, base);
  why.mark("base", {digit, in_base - fins - eaten}, base);
  why.mark("cover", {}, cover);
  if (fins) why.mark("fin", {digit, fins});
  notate_fish(why, grid, fish);

  why.say("In the base ({}), {} can go only in the cover ({}){}.", base, digit, cover,
          outer_fins ? text(" or in the fin {}", either(outer_fins)) : "");
  for (const Cell fin : endo_fins - outer_fins) {
    why.say("{} lies in two base houses, so it counts as a fin.", fin);
  }
  why.say("{} base holds {} in {} different cells, which uses up the {} of each cover house.",
          fins ? text("Unless a fin is {}, the", digit) : "The", digit, base.size(), digit);
  if (fins) {
    why.say("Either way, no cell of the cover outside the base that sees {} can be {}.", fins,
            digit);
  } else {
    why.say("So no cell of the cover outside the base can be {}.", digit);
  }
  name_rules(why, {digit, fins}, {digit, victims_of(grid, fish)});
  for (const Cell cell : eaten) {
    why.say("Nor can {}, which {}would use up two cover houses at once.", cell,
            fins ? "sees every fin and " : "");
  }
}

/// The homes that a fish could remove. None if the digit has no placement at all.
Cells targets_among(const Grid& grid, Cells homes) {
  const Cells targets = unplaceable_homes(homes, grid);
  return targets == homes ? Cells() : targets;
}

/// For each digit, the last homes in which a whole search found no fish. The SDK's memo would not
/// do, for it finishes one digit before the next, and here size comes first.
struct Fishless {
  Table<Digit, Cells> homes;
};

template <Shape Wanted, const Option<int>& MaxSize>
void find_complex(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  Table<Digit, Cells>& fishless = scratch.get<Fishless>().homes;
  Candidates targets;
  for (const Digit digit : all_digits) {
    if (grid.homes(digit) == fishless[digit]) continue;
    targets[digit] = targets_among(grid, grid.homes(digit));
    if (targets[digit].empty()) fishless[digit] = grid.homes(digit);
  }
  if (targets.empty()) return;

  FishSearch search(grid, {Wanted, options[max_fins], options[max_endo_fins]}, report);
  Candidates removed;
  for (int size = smallest_size; size <= options[MaxSize]; ++size) {
    const Difficulty increment = difficulty_per_size * (size - smallest_size);
    for (const Candidate target : targets) {
      if (!report.accepts(increment)) return;
      if (removed.contains(target)) continue;
      const std::optional<Fish> fish = search.best_fish(target, size);
      if (!fish) continue;
      const Cells victims = victims_of(grid, *fish);
      removed[fish->digit] |= victims;
      const auto explain = [&](Explanation& why) { explain_complex(why, grid, *fish); };
      report.eliminate(fish->digit, victims, explain, increment);
    }
  }
  if (!report.more()) return;
  for (const Digit digit : all_digits - removed.digits()) fishless[digit] = grid.homes(digit);
}

constexpr std::array complex_variants{"finless", "finned", "endo-finned", "cannibalistic"};

}  // namespace

constexpr Technique franken_fish = technique<find_complex<Shape::franken, max_franken_size>,
                                             max_franken_size, max_fins, max_endo_fins>({
    .id = "franken-fish",
    .name = "Franken Fish",
    .summary = "A fish, with or without fins, in which boxes stand in for some of the lines.",
    .difficulty = 6.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = complex_variants,
});

constexpr Technique mutant_fish = technique<find_complex<Shape::mutant, max_mutant_size>,
                                            max_mutant_size, max_fins, max_endo_fins>({
    .id = "mutant-fish",
    .name = "Mutant Fish",
    .summary = "A fish, with or without fins, that mixes rows, columns and boxes freely.",
    .difficulty = 6.4,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = complex_variants,
});

}  // namespace fish
