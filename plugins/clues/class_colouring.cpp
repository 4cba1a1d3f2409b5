// Some relations fix whether two cells are of one class of digits: a white dot joins an odd digit
// to an even one, and a whisper line a low one to a high one. Cells that are joined so take two
// colours, and there are two ways to give those their classes. A house has only so many digits of a
// class, so one way may be impossible, or both may use up the same digit.
#include "pairs.hpp"
#include "wording.hpp"

namespace clues {
namespace {

struct Classes {
  const char* step_name;
  std::array<const char*, 2> words;
  std::array<Digits, 2> digits;
};

constexpr std::array<Classes, 2> all_classes{
    Classes{"Parity Colouring",
            {"odd", "even"},
            {Digits::from_bits(0b101010101), Digits::from_bits(0b010101010)}},
    Classes{"High-Low Colouring",
            {"low", "high"},
            {Digits::from_bits(0b000001111), Digits::from_bits(0b111100000)}}};

/// Cells of two colours, as a tree.
struct Colours {
  std::array<Cells, 2> cells;
  std::vector<const Bond*> links;  ///< Each from a cell that was coloured earlier.

  [[nodiscard]] Cells all() const { return cells[0] | cells[1]; }
};

/// 0 if the bond's cells are of one class, 1 if of both, and nothing if that is open.
std::optional<int> flip_of(const Position& position, const Bond& bond, const Classes& classes) {
  for (const int flip : {0, 1}) {
    const auto follows = [&](int own) {
      const Digits fitting = bond.beside(position.domains[bond.source] & classes.digits[own]);
      return (fitting & position.domains[bond.target]).within(classes.digits[own ^ flip]);
    };
    if (follows(0) && follows(1)) return flip;
  }
  return std::nullopt;
}

Colours colour_from(const Position& position, const Table<Cell, std::vector<Bond>>& bonds,
                    const Classes& classes, Cell start, Cells usable) {
  Colours colours{.cells = {start, {}}};
  for (Cells fresh = start; fresh;) {
    const Cell cell = fresh.pop();
    for (const Bond& bond : bonds[cell]) {
      if (!(usable - colours.all()).contains(bond.target)) continue;
      const std::optional<int> flip = flip_of(position, bond, classes);
      if (!flip) continue;
      colours.cells[static_cast<int>(colours.cells[1].contains(cell)) ^ *flip] |= bond.target;
      colours.links.push_back(&bond);
      fresh |= bond.target;
    }
  }
  return colours;
}

/// The part of the tree that joins these cells.
Colours joining(Colours colours, Cells wanted) {
  for (bool has_cut = true; has_cut;) {
    Table<Cell, int> degree;
    for (const Bond* link : colours.links) ++degree[link->source], ++degree[link->target];
    Cells loose;
    for (const Cell cell : colours.all() - wanted) {
      if (degree[cell] == 1) loose |= cell;
    }
    std::erase_if(colours.links,
                  [loose](const Bond* link) { return loose.meets({link->source, link->target}); });
    for (Cells& cells : colours.cells) cells -= loose;
    has_cut = !loose.empty();
  }
  return colours;
}

/// Cells of a house that one way confines to so few digits of a class that they use them all.
struct Crowd {
  Cells cells;
  Digits digits;
  int own_class = 0;

  [[nodiscard]] bool is_impossible() const { return cells.size() > digits.size(); }
};

/// In the way 0, the first colour has the first class.
std::optional<Crowd> crowd_in(const Position& position, const Colours& colours,
                              const Classes& classes, int way, int own_class, Cells house) {
  const Digits digits = classes.digits[own_class];
  Crowd crowd{.cells = house & colours.cells[own_class ^ way], .own_class = own_class};
  if (crowd.cells.empty()) return std::nullopt;
  for (const Cell cell : (house & position.open) - colours.all()) {
    if (position.domains[cell].within(digits)) crowd.cells |= cell;
  }
  crowd.digits = position.grid.digits(crowd.cells) & digits;
  return crowd.cells.size() >= crowd.digits.size() ? std::optional(crowd) : std::nullopt;
}

void say_colours(Explanation& why, const Grid& grid, const Colours& colours,
                 const Classes& classes) {
  why.name(classes.step_name);
  why.rests_on(colours.all());
  why.mark("colour A", grid.candidates(colours.cells[0]));
  why.mark("colour B", grid.candidates(colours.cells[1]));
  why.notation("{}", forum::cells(colours.all(), grid));
  Words rules;
  for (const Bond* link : colours.links) {
    const std::string phrase(grid.rules().phrase_of(link->condition));
    if (std::ranges::find(rules, phrase) == rules.end()) rules.push_back(phrase);
  }
  const auto [first, second] = classes.words;
  if (colours.cells[0].empty() || colours.cells[1].empty()) {
    why.say("By {}, {} are all {} or all {}.", joined(rules), colours.all(), first, second);
  } else {
    why.say("By {}, one of two groups is {} and the other {}: {}; and {}.", joined(rules), first,
            second, colours.cells[0], colours.cells[1]);
  }
}

void count_in(const Position& position, const Colours& whole, const Classes& classes, House house,
              Report& report) {
  const Grid& grid = position.grid;
  const Cells cells = grid.cells_of(house);
  const auto say_crowd = [&](Explanation& why, const Crowd& crowd) {
    const Cells coloured = crowd.cells & whole.all();
    why.rests_on(crowd.cells);
    const bool is_one = coloured.size() == 1;
    const Cells further = crowd.cells - coloured;
    why.say("If {} {} {}, {}{} must take {} in {}{}.", coloured, is_one ? "is" : "are",
            classes.words[crowd.own_class], is_one ? "it" : "they",
            further ? text(" and {}", further) : "", crowd.digits, house,
            crowd.is_impossible() ? ", which are too few" : "");
  };
  std::array<std::vector<Crowd>, 2> crowds;
  for (const int way : {0, 1}) {
    for (const int own_class : {0, 1}) {
      const auto crowd = crowd_in(position, whole, classes, way, own_class, cells);
      if (!crowd) continue;
      crowds[way].push_back(*crowd);
      if (!crowd->is_impossible()) continue;
      const Candidates victims = Candidates(classes.digits[way], whole.cells[0]) |
                                 Candidates(classes.digits[1 - way], whole.cells[1]);
      report.eliminate(victims, [&](Explanation& why) {
        say_colours(why, grid, whole, classes);
        why.mark("cover", {}, house);
        say_crowd(why, *crowd);
        why.say("So it is the other way.");
      });
      return;
    }
  }
  for (const Crowd& one : crowds[0]) {
    for (const Crowd& other : crowds[1]) {
      const Digits used = one.digits & other.digits;
      const auto explain = [&](Explanation& why) {
        say_colours(why, grid, joining(whole, one.cells | other.cells), classes);
        why.mark("cover", {}, house);
        say_crowd(why, one);
        say_crowd(why, other);
        why.say("Either way, they use up {} there.", used);
      };
      report.eliminate(Candidates(used, cells - one.cells - other.cells), explain, 0.2);
    }
  }
}

void find_class_colouring(const Grid& grid, Scratch& scratch, Report& report) {
  auto& bonds = scratch.get<std::optional<Table<Cell, std::vector<Bond>>>>();
  if (!bonds) {
    bonds.emplace();
    for (const Condition condition : grid.rules().conditions()) {
      if (condition.is_different() || !condition.is_in_conflicts()) continue;
      for (const Cell cell : condition.cells()) (*bonds)[cell].emplace_back(grid, condition, cell);
    }
  }
  const Position position(grid);
  for (const Classes& classes : all_classes) {
    Cells usable;
    for (const Cell cell : position.open) {
      const Digits digits = position.domains[cell];
      const auto [first, second] = classes.digits;
      if (digits.within(first | second) && digits.meets(first) && digits.meets(second))
        usable |= cell;
    }
    while (usable && report.more()) {
      const Colours colours = colour_from(position, *bonds, classes, usable.first(), usable);
      usable -= colours.all();
      for (const House house : grid.houses_meeting(colours.all())) {
        if ((colours.all() & grid.cells_of(house)).size() > 1)
          count_in(position, colours, classes, house, report);
      }
    }
  }
}

}  // namespace

constexpr Technique class_colouring = for_variants<find_class_colouring>({
    .id = "class-colouring",
    .name = "Parity or High-Low Colouring",
    .summary = "Dots or lines colour cells odd and even, or low and high, and a "
               "house has only so many of each.",
    .difficulty = 4.0,
});

}  // namespace clues
