// Kraken Fish: a finned fish whose fins reach their victim by chains. Either a fin holds the digit,
// or the fish stands and each cover line has the digit in the base. Let every fin rule out the
// victim. In type 1, the victim is a home in the rest of a cover line, so the fish rules it out
// too. In type 2 it is any candidate that is ruled out by each home that one cover line has in the
// base.
#include <dedoku/sdk/chains/explain.hpp>
#include <dedoku/sdk/lines.hpp>
#include <dedoku/sdk/notation.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

#include "kraken.hpp"

namespace kraken {
namespace {

enum class Type : std::uint8_t { one, two };
constexpr std::array type_names{"1", "2"};

constexpr auto types =
    choices_option<Type>("types", type_names, {Type::one, Type::two}, "The types to look for");
constexpr auto max_size = integer_option("max_size", 3, 2, 4, "The most lines in the base");
constexpr auto max_fins = integer_option("max_fins", 2, 1, 6, "The most fins");
constexpr auto max_links = integer_option(
    "max_links", 9, 3, 99, "The most links, weak and strong, from a fin to the victim");

constexpr std::array<const char*, 3> fish_names{"X-Wing", "Swordfish", "Jellyfish"};

struct Kraken {
  Digit digit;
  Houses base;
  Houses cover;
  House key_line;  ///< The cover line whose homes in the base all rule out the victim.
  Cells fins;
  Type type = Type::one;
  Candidate victim;
};

void explain_start(Explanation& why, const Opponents& opponents, Candidate start,
                   Candidate victim) {
  const Chain chain = opponents.chain_from(start);
  Explanation branch = why.assume(start, true);
  if (chain.empty()) {
    branch.say("{} rules out {} directly{}.", start, victim, by_rules(why, start, victim));
    return;
  }
  const MarkId assumed = branch.mark(role_on, start);
  branch.link(assumed, draw_chain(branch, chain).first, LinkKind::weak);
  branch.say("{} rules out {}{}.", start, chain.front().off.candidates(),
             by_rules(why, start, chain.front().off.candidates()));
  narrate_chain(branch, chain);
  branch.say("That rules out {}{}.", victim, by_rules(why, chain.back().on.candidates(), victim));
  if (why.wants_notation()) {
    why.notation("; {} - {}", forum::candidates(start), eureka(chain));
  }
}

void explain_kraken(Explanation& why, const Grid& grid, const Opponents& opponents,
                    const Kraken& fish) {
  const auto [digit, base, cover, key_line, fins, type, victim] = fish;
  const char* type_name = type_names[static_cast<std::size_t>(type)];
  const Cells body = (grid.homes(digit) & cells_of(base)) - fins;
  const Cells key_homes = body & cells_of(key_line);
  why.name(
      text("Kraken {} Type {}", fish_names[static_cast<std::size_t>(base.size() - 2)], type_name));
  why.variant(text("type-{}", type_name));
  why.rests_on(digit, base);
  why.mark("base", {digit, body}, base);
  why.mark("cover", {}, cover);
  why.mark("fin", {digit, fins});
  why.notation("({}){}\\{} f{}", digit, forum::houses(base), forum::houses(cover),
               forum::cells(fins));
  why.say("In {}, {} can go only in {}, or in the fin {}.", base, digit, either(cover),
          either(fins));
  why.say("Unless a fin is {}, the {} of {} is in {}.", digit, digit, key_line, either(key_homes));
  why.say("{} rules out {}, and so does each fin.", type == Type::one ? "That" : "Each of those",
          victim);
  for (const Cell start : type == Type::one ? fins : fins | key_homes) {
    explain_start(why, opponents, {digit, start}, victim);
  }
}

/// The homes of a victim's digit, and those of them that ruled it out, when they last made no fish.
using WithoutFish = Table<Candidate, std::pair<Cells, Cells>>;

/// Looks for base lines that would be a cover line short if the victim were true.
class KrakenSearch {
 public:
  KrakenSearch(const Grid& grid, const Options& options, const OpponentTable& table,
               Opponents& opponents, WithoutFish& without_fish)
      : grid_(grid),
        table_(&table),
        opponents_(&opponents),
        without_fish_(&without_fish),
        types_(options[types]),
        max_size_(options[max_size]),
        max_fins_(options[max_fins]) {}

  [[nodiscard]] std::optional<Kraken> against(Candidate victim) {
    victim_ = victim;
    victims_rivals_ = grid_.conflicts(victim);
    found_.reset();
    needs_fish_.reset();
    if (try_digit(victim.digit()) || !types_.contains(Type::two)) return found_;
    for (const Digit digit : all_digits - victim.digit()) {
      if (try_digit(digit)) break;
    }
    return found_;
  }

 private:
  bool try_digit(Digit digit) {
    digit_ = digit;
    const Cells direct = victims_rivals_[digit];
    chained_ = table_->of(victim_)[digit] - direct;
    if (chained_.empty()) return false;
    opposed_ = chained_ | (direct & grid_.homes(digit));
    if (digit != victim_.digit()) return try_lines();
    const std::pair homes(grid_.homes(digit), opposed_);
    if ((*without_fish_)[victim_] == homes) return false;
    const bool has_fish = try_lines();
    if (!needs_fish_.has_value()) (*without_fish_)[victim_] = homes;
    return has_fish;
  }

  bool try_lines() {
    Table<House, Slots> lost;
    for (const Cell cell : opposed_) {
      Houses houses = houses_of(cell);
      const House row = houses.pop();
      const House column = houses.pop();
      lost[row] |= Slot::from_index(column.index() - Slot::count);
      lost[column] |= Slot::from_index(row.index());
    }
    for (const HouseKind kind : line_kinds) {
      kind_ = kind;
      for (const Slot line : Slots::all()) left_[line] = homes_in(line) - lost[line_at(kind, line)];
      const Slots lines = those_of(Slots::all(), [&](Slot line) {
        return (homes_in(line) ? left_[line].size() : max_size_) < max_size_;
      });
      if (lines.size() < 2) continue;
      if (extend({}, {}, lines)) return true;
    }
    return false;
  }

  [[nodiscard]] Slots homes_in(Slot line) const {
    return grid_.slots(digit_, line_at(kind_, line));
  }
  [[nodiscard]] Slots homes_in(Slots lines) const {
    Slots homes;
    for (const Slot line : lines) homes |= homes_in(line);
    return homes;
  }

  /// Adds more of the `lines` to a base whose remaining homes lie in the cross lines `span`.
  bool extend(Slots base, Slots span, Slots lines) {
    if (base.size() >= 2 && span.size() < base.size()) {
      const auto is_no_fish = [&](Slots added) { return !try_fish(base, span | added); };
      if (!for_each_subset(homes_in(base) - span, base.size() - 1 - span.size(), is_no_fish)) {
        return true;
      }
    }
    while (lines && base.size() < max_size_) {
      const Slot line = lines.pop();
      const Slots wider = span | left_[line];
      if (wider.size() < max_size_ && extend(base | line, wider, lines)) return true;
    }
    return false;
  }

  /// Whether the chains from these homes leave fewer of the base lines short of room already, so
  /// that the fish is larger than it needs to be.
  [[nodiscard]] bool has_smaller_fish(Houses base, Cells starts) const {
    Cells homes = grid_.homes(digit_) - victims_rivals_[digit_];
    for (const Cell start : starts) {
      for (const Inference& link : opponents_->chain_from({digit_, start})) {
        homes -= grid_.conflicts(link.off.candidates().first())[digit_];
      }
    }
    for (int size = 1; size < base.size(); ++size) {
      const auto has_room = [&](Houses part) {
        const Houses lines = houses_meeting(homes & cells_of(part)) & all_lines;
        return (lines - part).size() >= size;
      };
      if (!for_each_subset(base, size, has_room)) return true;
    }
    return false;
  }

  /// `span` is the cover but for its key line.
  bool try_fish(Slots base_slots, Slots span) {
    const Houses base = lines_at(kind_, base_slots);
    const Houses short_cover = lines_at(perpendicular(kind_), span);
    const Cells starts = (opposed_ & cells_of(base)) - cells_of(short_cover);
    for (const House key_line : lines_at(perpendicular(kind_), Slots::all() - span)) {
      const Cells fins = starts - cells_of(key_line);
      if (fins == starts || fins.empty() || fins.size() > max_fins_ || !starts.meets(chained_)) {
        continue;
      }
      const bool is_covered = victim_.digit() == digit_ &&
                              (cells_of(key_line) - cells_of(base)).contains(victim_.cell());
      const Type type = is_covered ? Type::one : Type::two;
      if (!types_.contains(type)) continue;
      if (!found_ || type < found_->type ||
          (type == found_->type && fins.size() < found_->fins.size())) {
        found_ = {digit_, base, short_cover | key_line, key_line, fins, type, victim_};
      }
    }
    if (found_ && !needs_fish_) needs_fish_ = opponents_->follow(victim_);
    if (found_ && (needs_fish_ == false || has_smaller_fish(base, starts))) found_.reset();
    return found_.has_value();
  }

  Grid grid_;
  const OpponentTable* table_;
  Opponents* opponents_;
  WithoutFish* without_fish_;
  /// Whether the chains of the victim have been followed, and do not refute it by themselves.
  std::optional<bool> needs_fish_;
  Chosen<Type> types_;
  int max_size_;
  int max_fins_;
  Candidate victim_;
  Candidates victims_rivals_;
  Digit digit_;
  HouseKind kind_ = HouseKind::row;
  Cells opposed_;            ///< The homes of the digit that rule out the victim.
  Cells chained_;            ///< Those of them that need a chain to do so.
  Table<Slot, Slots> left_;  ///< The other homes, by line.
  std::optional<Kraken> found_;
};

void find_kraken_fish(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  // A chain to the victim starts and ends with a weak link.
  const int most_strong_links = (options[max_links] - 1) / 2;
  auto& table = scratch.get<OpponentTable>();
  table.compute(grid, most_strong_links);
  Opponents opponents(grid, most_strong_links);
  KrakenSearch search(grid, options, table, opponents, scratch.get<WithoutFish>());
  for (const Digit digit : all_digits) {
    for (const Cell cell : grid.homes(digit)) {
      const std::optional<Kraken> fish = search.against({digit, cell});
      if (!fish) continue;
      const auto explain = [&](Explanation& why) { explain_kraken(why, grid, opponents, *fish); };
      const double increment = 0.1 * (fish->base.size() - 2) + (fish->type == Type::two ? 0.2 : 0);
      if (!report.eliminate(digit, cell, explain, increment)) return;
    }
    if (!report.poll()) return;
  }
}

}  // namespace

constexpr Technique kraken_fish =
    technique<find_kraken_fish, types, max_size, max_fins, max_links>({
        .id = "kraken-fish",
        .name = "Kraken Fish",
        .summary = "A finned fish removes a candidate that each fin rules out by a chain.",
        .difficulty = 7.6,
        .with_added_rules = true,
        .with_other_boxes = true,
    });

}  // namespace kraken
