// Junior Exocet: the three cross-lines need each digit three times. If their S cells have room for
// a digit of the base only twice, the third lies in the band. Were that digit true in the base, it
// would be barred there from the base's box and line, and from the companions, so it would be in a
// target. When this holds for every candidate of the base, the two targets hold the same two digits
// as the base. Every inference of this plugin follows from that.
#include "exocet.hpp"

namespace exocet {
namespace {

constexpr int most_base_digits = 5;

bool fits_s_cells_thrice(const Grid& grid, const Exocet& exocet, Digit digit) {
  const Target& target = exocet.targets[0];
  const Cells third = places_of(grid, digit) & exocet.s_cells & cells_of(target.cross_line);
  bool fits = false;
  for_each_s_pair(grid, exocet, digit, target, [&](Cell one, Cell other) {
    fits = fits || !third.within(peers(one) | peers(other));
  });
  return fits;
}

/// Whether a single in the base or in a cross-line would do the work of the pattern.
bool hides_a_single(const Grid& grid, const Exocet& exocet) {
  for (const Digit digit : exocet.digits) {
    if (grid.houses_with_count<1>(digit).meets(exocet.cross_lines())) return true;
  }
  return grid.cells_with_count<1>().meets(exocet.base | exocet.target_cells());
}

void add_exocets_on(const Grid& grid, const Chute& chute, House line, Cells base,
                    std::vector<Exocet>& found) {
  const Digits digits = grid.digits(base);
  if (digits.size() < 2 || digits.size() > most_base_digits) return;
  const Cells box = cells_of(base.first().box());
  const Cells beyond = chute.cells - cells_of(line) - box;
  const auto cross_line_of = [&](Cell cell) {
    return line.kind() == HouseKind::row ? cell.column() : cell.row();
  };
  const auto partner_of = [&](Cell cell) {
    return ((beyond & cells_of(cross_line_of(cell))) - cell).first();
  };

  Cells companions = beyond;
  for (const Digit digit : digits) companions -= places_of(grid, digit);
  Cells targets;
  for (const Cell companion : companions) {
    if (grid.digits(partner_of(companion)).meets(digits)) targets |= partner_of(companion);
  }

  const House base_cross_line = cross_line_of(((box & cells_of(line)) - base).first());
  const auto target_at = [&](Cell cell, Cell other) -> Target {
    const Cells mirror = (beyond & cells_of(other.box())) - cells_of(cross_line_of(other));
    return {cell, partner_of(cell), cross_line_of(cell), mirror - peers(cell)};
  };
  for (const auto [one, other] : pairs(targets)) {
    if (one.box() == other.box()) continue;
    Exocet exocet{
        chute.cells, base, digits, base_cross_line, {target_at(one, other), target_at(other, one)},
        {}};
    exocet.s_cells = cells_of(exocet.cross_lines()) - chute.cells;
    Digits unchecked = digits;
    while (unchecked && !fits_s_cells_thrice(grid, exocet, unchecked.first())) {
      unchecked.drop_first();
    }
    if (unchecked.empty() && !hides_a_single(grid, exocet)) found.push_back(exocet);
  }
}

std::vector<Exocet> exocets_in(const Grid& grid) {
  std::vector<Exocet> found;
  for (const Chute& chute : all_chutes) {
    for (const House line : chute.lines) {
      for (const House box : chute.boxes) {
        for (const auto [one, other] : pairs(grid.unsolved(line) & cells_of(box))) {
          add_exocets_on(grid, chute, line, {one, other}, found);
        }
      }
    }
  }
  return found;
}

void find_junior_exocet(const Grid& grid, Report& report) {
  const std::vector<Exocet> exocets = exocets_in(grid);
  for (auto one = exocets.begin(); one != exocets.end(); ++one) {
    for (auto other = one + 1; other != exocets.end(); ++other) {
      if (!use_double(grid, *one, *other, report)) return;
    }
  }
  for (const auto infer :
       {match_targets, check_cross_lines, check_mirrors, use_known_digits, check_pairs}) {
    for (const Exocet& exocet : exocets) {
      if (!infer(grid, exocet, report)) return;
    }
  }
}

constexpr std::array exocet_variants{"targets",     "cross-lines", "incompatible-pair",
                                     "known-digit", "double",      "mirror"};

}  // namespace

constexpr Technique junior_exocet = technique<find_junior_exocet>({
    .id = "junior-exocet",
    .name = "Junior Exocet",
    .summary = "Two target cells must hold the same digits as two base cells of their chute.",
    .difficulty = 8.6,
    .with_added_rules = true,
    .variants = exocet_variants,
});

}  // namespace exocet
