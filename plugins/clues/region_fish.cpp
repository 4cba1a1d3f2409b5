// A fish in which regions stand in for some of the houses. Some base houses that share no home of
// a digit hold it once each. If all those homes lie in as many cover houses, that uses up the digit
// of each, and the rest of the cover loses it.
#include "wording.hpp"

namespace clues {
namespace {

constexpr int largest_fish = 3;
constexpr int most_homes_in_base = 4;
constexpr std::size_t most_regions_in_fish = 36;

/// The homes of a digit in a house or region.
struct Unit {
  Truth truth;
  Cells homes;
};

class RegionFishSearch {
 public:
  RegionFishSearch(const Grid& grid, Digit digit, Report& report)
      : grid_(grid), digit_(digit), report_(&report) {
    const auto add = [&](Truth truth, Cells cells) {
      const Cells homes = grid.homes(digit) & cells;
      if (homes.size() > 1) units_.push_back({truth, homes});
    };
    for (const House house : all_houses) add(Truth(digit, house), grid.cells_of(house));
    const auto regions = grid.rules().regions();
    for (std::size_t index = 0; index < std::min(regions.size(), most_regions_in_fish); ++index) {
      add(Truth(digit, Region::from_index(static_cast<int>(index))), regions[index].cells());
    }
  }

  /// Adds `missing` more of the units from `first` on to the base, whose homes these are.
  void extend_base(std::size_t first, int missing, Cells homes) {
    if (missing == 0) {
      extend_cover(homes, {});
      return;
    }
    for (std::size_t index = first; index < units_.size() && report_->more(); ++index) {
      const Unit& unit = units_[index];
      if (unit.homes.size() > most_homes_in_base || unit.homes.meets(homes)) continue;
      base_.push_back(&unit);
      extend_base(index + 1, missing - 1, homes | unit.homes);
      base_.pop_back();
    }
  }

 private:
  using Units = std::vector<const Unit*>;

  void extend_cover(Cells homes, Cells covered) {
    const Cells rest = homes - covered;
    if (cover_.size() == base_.size()) {
      if (rest.empty()) offer(homes, covered - homes);
      return;
    }
    for (const Unit& unit : units_) {
      if (rest.empty() || !unit.homes.contains(rest.first())) continue;
      // A base within one cover house is an intersection, which needs no fish.
      const auto lies_within = [&unit](const Unit* base) { return base->homes.within(unit.homes); };
      if (std::ranges::any_of(base_, lies_within)) continue;
      cover_.push_back(&unit);
      extend_cover(homes, covered | unit.homes);
      cover_.pop_back();
    }
  }

  void offer(Cells homes, Cells victims) {
    const auto is_region = [](const Unit* unit) { return unit->truth.is_region(); };
    if (std::ranges::none_of(base_, is_region) && std::ranges::none_of(cover_, is_region)) return;
    if (victims.within(removed_)) return;
    removed_ |= victims;
    const auto explain = [&](Explanation& why) {
      why.name(base_.size() == 2 ? "Region X-Wing" : "Region Swordfish");
      for (const Unit* unit : base_) why.rests_on(unit->truth);
      why.mark("base", {digit_, homes}, houses_among(base_));
      why.mark("cover", {}, houses_among(cover_));
      why.notation("{}", forum::candidates(digit_, homes, grid_));
      if (!why.wants_text()) return;
      why.say("The {}s of {} can go only in {}.", digit_, names_in(why, base_), homes);
      why.say("These all lie in {}.", names_in(why, cover_, " or "));
      why.say("That uses up the {} of each of those, so no other cell in them can be {}.", digit_,
              digit_);
    };
    report_->eliminate(digit_, victims, explain, base_.size() == 2 ? 0.0 : 0.6);
  }

  static Houses houses_among(const Units& units) {
    Houses houses;
    for (const Unit* unit : units) {
      if (!unit->truth.is_region()) houses |= unit->truth.house();
    }
    return houses;
  }
  static std::string names_in(const Explanation& why, const Units& units,
                              std::string_view last = " and ") {
    Words names;
    for (const Unit* unit : units) names.push_back(place_of(why, unit->truth));
    return joined(names, last);
  }

  Grid grid_;
  Digit digit_;
  Report* report_;
  std::vector<Unit> units_;
  Units base_;
  Units cover_;
  Cells removed_;
};

void find_region_fish(const Grid& grid, Report& report) {
  if (grid.rules().regions().empty()) return;
  for (const Digit digit : all_digits) {
    RegionFishSearch search(grid, digit, report);
    for (int size = 2; size <= largest_fish; ++size) search.extend_base(0, size, {});
  }
}

}  // namespace

constexpr Technique region_fish = for_variants<find_region_fish>({
    .id = "region-fish",
    .name = "Region Fish",
    .summary = "An X-Wing or Swordfish with a diagonal or another region among its "
               "houses.",
    .difficulty = 4.0,
});

}  // namespace clues
