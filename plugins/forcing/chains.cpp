// One call of a forcing technique: it chooses the arguments to try, and reports those that hold.
#include <dedoku/sdk/changes.hpp>
#include <dedoku/sdk/screens/placements.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

#include "screen.hpp"
#include "search.hpp"
#include "steps.hpp"

namespace forcing {
namespace {

struct SearchMemory {
  Setting setting;
  Search search;
  Table<Digit, Cells> undecided_homes;  ///< Those that is_undecided() accepted last.
};

/// The screen of the position, which a pipeline's forcing techniques work out only once.
template <Links Kind>
[[nodiscard]] Screen& shared_screen(Propagator& propagator, Scratch& scratch) {
  struct Kept {
    EarlierPosition position;
    Screen screen;
  };
  Kept& kept = scratch.shared().get<Kept>();
  kept.position.update(propagator.grid(), [&] { kept.screen.follow_all(propagator, Kind); });
  return kept.screen;
}

/// Whether each home of the digit can be true, and can be false, as far as that digit alone goes.
[[nodiscard]] bool is_undecided(const Grid& grid, Digit digit) {
  const Houses open = houses_meeting_many(grid.homes(digit));
  const int rows = (open & all_rows).size();
  return (open & all_columns).size() == rows && (open & all_boxes).size() == rows &&
         grid.houses_with_count<1>(digit).empty() && unplaceable_homes(grid.homes(digit)).empty();
}

/// What list_refuted() would give, for a classic puzzle.
[[nodiscard]] std::vector<Literal> refuted_by_screen(Propagator& propagator, const Rules& rules,
                                                     Scratch& scratch) {
  const LiveTruths& live = propagator.truths();
  std::vector<Literal> refuted;
  Flags<Candidate> must_hold;
  shared_screen<Links::dynamic>(propagator, scratch).for_each_refuted([&](Candidate one) {
    if (rules.assumes(live, one)) refuted.push_back(on(one));
    // To deny one end of a strong link is to suppose the other.
    for (const Membership member : live.memberships(one)) {
      if (live[member.truth].size() != 2) continue;
      live.for_each_other(member, [&](Candidate other) { must_hold.insert(other); });
    }
  });
  if (rules.starts != Starts::all) return refuted;
  for (const Candidate one : propagator.candidates()) {
    if (must_hold.contains(one) || live.fewest_members(one) == 1) refuted.push_back(off(one));
  }
  return refuted;
}

[[nodiscard]] std::vector<Literal> refuted_assumptions(SearchMemory& memory, const Rules& rules,
                                                       Scratch& scratch, Report& report) {
  Propagator& propagator = memory.setting.propagator;
  const Grid& grid = propagator.grid();
  if (grid.is_classic() && rules.scope == Scope::all_digits) {
    return refuted_by_screen(propagator, rules, scratch);
  }
  // Only one digit at a time is left for a classic puzzle, and most digits need no search.
  Digits digits = all_digits;
  for (const Digit digit : only_if(grid.is_classic(), all_digits)) {
    if (grid.homes(digit) != memory.undecided_homes[digit] && !is_undecided(grid, digit)) continue;
    memory.undecided_homes[digit] = grid.homes(digit);
    digits -= digit;
  }
  if (digits.empty()) return {};
  return list_refuted(propagator, report, [&](Literal one) {
    return digits.contains(one.candidate().digit()) &&
           (one.holds() || rules.starts == Starts::all) &&
           rules.assumes(propagator.truths(), one.candidate());
  });
}

[[nodiscard]] WrittenArgument write_out(Follower& follower, const Rules& rules,
                                        const Argument& argument) {
  WrittenArgument written{
      .form = argument.form, .split = argument.split, .cases = follower.write_cases(argument)};
  if (rules.is_dynamic() && rules.scope == Scope::all_digits) {
    constexpr std::array titles{"Contradiction", "Double", "Cell", "House"};
    const auto form = static_cast<std::size_t>(argument.form);
    const char* const dynamic = rules.level.has_patterns() ? "Dynamic+" : "Dynamic";
    written.name =
        text("{} {} Forcing Chain", rules.level.has_chains() ? "Nested" : dynamic, titles[form]);
    written.variant = form_names[form];
  }
  return written;
}

/// Reports the easiest arguments that `try_arguments()` gives the search. A host that wants harder
/// ones too gets them from a second round.
void report_arguments(SearchMemory& memory, const Rules& rules, Report& report,
                      const std::function<void()>& try_arguments) {
  Setting& setting = memory.setting;
  Search& search = memory.search;
  if (rules.method == Method::breadth_first_net) setting.order().impose_on(setting.propagator);
  search.prepare(setting, rules);
  search.follower().restart(setting.propagator.now());
  StepReporter steps(setting.propagator, rules.removals, report);
  int reported_length = 0;
  for (const Search::Keep keep : {Search::Keep::easiest, Search::Keep::all}) {
    search.clear(keep);
    setting.report = &report;
    try_arguments();
    setting.report = nullptr;
    const std::span<const Argument> found = search.sorted_arguments();
    if (found.empty()) return;
    for (const Argument& argument : found) {
      if (argument.length <= reported_length) continue;
      const Difficulty increment = increment_of(argument.length);
      if (!report.accepts(increment) || !report.poll()) return;
      steps.offer(argument.conclusion, argument.form, increment,
                  [&] { return write_out(search.follower(), rules, argument); });
    }
    reported_length = longest_as_easy_as(found.front().length);
    if (!report.accepts(increment_of(reported_length + 1))) return;
  }
}

}  // namespace

void report_forcing_chains(const Grid& grid, const Rules& rules, Scratch& scratch, Report& report) {
  auto& memory = scratch.get<SearchMemory>();
  Propagator& propagator = memory.setting.propagator;
  Search& search = memory.search;
  memory.setting.start(grid, rules.scope, report);
  if (!rules.is_dynamic()) {
    const std::vector<Truth> splits = shared_screen<Links::fixed>(propagator, scratch)
                                          .promising_splits(propagator.truths(), rules);
    if (splits.empty()) return;
    report_arguments(memory, rules, report, [&] {
      for (const Truth split : splits) search.try_split(split);
    });
  } else if (rules.only_refutes()) {
    const std::vector<Literal> refuted = refuted_assumptions(memory, rules, scratch, report);
    if (refuted.empty()) return;
    report_arguments(memory, rules, report, [&] {
      for (const Literal assumption : refuted) {
        if (report.poll()) search.try_contradiction(assumption);
      }
    });
  } else if (rules.only_assumption) {
    report_arguments(memory, rules, report,
                     [&] { search.try_contradiction(*rules.only_assumption); });
  } else {
    report_arguments(memory, rules, report, [&] { search.try_all(); });
  }
}

}  // namespace forcing
