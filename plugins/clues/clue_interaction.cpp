// A clue, a cell or a digit in a house must take one of its ways. A way is blocked if it would
// leave another of these with none. A candidate is false if each way conflicts with it, or is
// blocked once it holds. A cage that could be {1,2} or {3,4} beside a cell {1,2} is {3,4}.
#include "interaction.hpp"

namespace clues {
namespace {

constexpr Option<int> max_blocked =
    integer_option("max_blocked", 4, 1, 8, "most ways that one step blocks");

constexpr Option<bool> suppose =
    boolean_option("suppose", false, "whether a step may suppose the candidate that it removes");

// What a reader can be asked to hold in mind.
constexpr int most_wide_conditions = 3;
constexpr int most_clue_cells = 18;
constexpr std::size_t most_ways_of_truth = 5;
constexpr std::size_t most_ways_beside_supposition = 40;

class InteractionSearch {
 public:
  InteractionSearch(const Position& position, std::vector<const Choice*> choices,
                    const Options& options)
      : position_(position),
        choices_(std::move(choices)),
        most_blocked_(options[max_blocked]),
        may_suppose_(options[suppose]) {}

  void search_from(const Choice& base, std::vector<Interaction>& found) const {
    if (base.clue == nullptr && base.ways.size() > most_ways_of_truth) return;
    if (base.ways.size() > most_ways_shown && !base.has_sets && !may_suppose_) return;
    for (Candidates suspects = suspects_of(base); suspects;) {
      if (std::optional<Interaction> argument = argue(base, suspects.pop())) {
        suspects -= argument->victims;
        found.push_back(std::move(*argument));
      }
    }
  }

 private:
  /// The candidates that no way of the base goes with, once every blocker has had its say.
  [[nodiscard]] Candidates suspects_of(const Choice& base) const {
    Candidates suspects = position_.grid.candidates();
    Candidates plainly_false = suspects;
    for (const Way& way : base.ways) {
      plainly_false &= way.rules_out;
      Candidates spared = suspects - way.rules_out;
      for (const Choice* blocker : choices_) {
        if (spared.empty()) break;
        if (blocker == &base || !blocker->span.meets(way.rules_out)) continue;
        if (!may_suppose_) {
          if (!blocker->survives(way.rules_out)) spared = {};
          continue;
        }
        Candidates blocked = spared;
        for (const Way& other : blocker->ways) {
          if (!other.survives(way.rules_out)) continue;
          blocked &= other.rules_out;
          if (blocked.empty()) break;
        }
        spared -= blocked;
      }
      suspects -= spared;
      if (suspects.empty()) break;
    }
    return suspects - plainly_false;
  }

  /// By combinations if that serves, and without supposing the victim if that does.
  [[nodiscard]] std::optional<Interaction> argue(const Choice& base, Candidate victim) const {
    for (const bool supposes : {false, true}) {
      if (supposes && !may_suppose_) break;
      std::vector<Way> ways;
      for (const Way& way : base.ways) {
        if (!supposes || !way.rules_out.contains(victim)) ways.push_back(way);
      }
      for (const bool merges : {true, false}) {
        if (merges && !base.has_sets) continue;
        Interaction argument{.base = &base, .ways = merges ? combinations_among(ways) : ways};
        if (supposes) argument.supposed = victim;
        if (argument.ways.size() <= most_ways_shown && block_ways(argument, victim))
          return argument;
      }
    }
    return std::nullopt;
  }

  bool block_ways(Interaction& argument, Candidate victim) const {
    const auto is_to_block = [victim](const Way& way) { return !way.rules_out.contains(victim); };
    if (std::cmp_greater(std::ranges::count_if(argument.ways, is_to_block), most_blocked_))
      return false;
    const Candidates taken = argument.supposed ? position_.grid.conflicts(victim) : Candidates();
    argument.victims = argument.supposed ? victim : position_.grid.candidates();
    for (const Way& way : argument.ways) {
      if (!is_to_block(way)) {
        argument.victims &= way.rules_out;
        continue;
      }
      const Choice* blocker = blocker_of(argument, way.rules_out, way.rules_out | taken);
      if (blocker == nullptr) return false;
      argument.blocks.push_back({way, blocker});
      if (std::ranges::find(argument.blockers, blocker) == argument.blockers.end())
        argument.blockers.push_back(blocker);
    }
    const bool blocks_all = !argument.supposed && argument.blocks.size() == argument.ways.size();
    return !argument.blocks.empty() && !blocks_all && is_about_clues(argument);
  }

  /// One that the argument has already, or else the simplest.
  [[nodiscard]] const Choice* blocker_of(const Interaction& argument, const Candidates& by_way,
                                         const Candidates& lost) const {
    for (const auto* list : {&argument.blockers, &choices_}) {
      for (const Choice* choice : *list) {
        if (choice != argument.base && choice->span.meets(by_way) && !choice->survives(lost))
          return choice;
      }
    }
    return nullptr;
  }

  /// Whether it has a clue or a mark between cells, and is small enough to follow.
  [[nodiscard]] bool is_about_clues(const Interaction& argument) const {
    std::vector<const Choice*> used = argument.blockers;
    used.push_back(argument.base);
    int wide = 0;
    int cells = 0;
    int truths = 0;
    bool has_clue = false;
    for (const Choice* choice : used) {
      if (choice->clue == nullptr) {
        ++truths;
        continue;
      }
      has_clue = true;
      wide += choice->clue->wide_count();
      truths += std::max(choice->clue->wide_count(),
                         choice->clue->wide_count() == 0 ? choice->span.cells().size() : 0);
      for (const Condition relation : choice->clue->relations) cells += relation.length();
      for (const Equation& equation : choice->clue->equations) cells += equation.cells.size();
    }
    for (const auto& [way, blocker] : argument.blocks) {
      for (const Cell cell : way.uses.cells()) {
        has_clue = has_clue || position_.grid.rules().partners(cell).meets(blocker->span.cells());
      }
    }
    return has_clue && wide <= most_wide_conditions && cells <= most_clue_cells &&
           truths <= most_truths;
  }

  const Position& position_;
  std::vector<const Choice*> choices_;
  std::size_t most_blocked_;
  bool may_suppose_;
};

/// In tenths of a point.
int effort_of(const Interaction& argument) {
  const auto weight_of = [](const Choice* choice) {
    if (choice->clue == nullptr) return 1;
    return choice->clue->derived ? 6 : 2;
  };
  int effort = 2 * static_cast<int>(argument.blocks.size()) + (argument.supposed ? 15 : 0) +
               (argument.base->clue != nullptr ? weight_of(argument.base) : 3);
  for (const Choice* blocker : argument.blockers) effort += weight_of(blocker);
  return effort - 5;
}

void find_clue_interaction(const Grid& grid, const Options& options, Scratch& scratch,
                           Report& report) {
  const Position position(grid);
  const std::vector<const Choice*> of_clues = scratch.get<ClueChoices>().at(position);
  bool has_marks = false;
  for (const Cell cell : position.open) has_marks = has_marks || grid.rules().partners(cell);
  if (of_clues.empty() && !has_marks) return;

  const std::vector<Choice> simple = simple_choices(position);
  std::vector<const Choice*> choices;
  choices.reserve(simple.size() + of_clues.size());
  for (const Choice& choice : simple) choices.push_back(&choice);
  std::ranges::stable_sort(choices, {}, [](const Choice* choice) { return choice->ways.size(); });
  choices.insert(choices.end(), of_clues.begin(), of_clues.end());
  if (options[suppose]) {
    std::erase_if(choices, [](const Choice* choice) {
      return choice->ways.size() >
             (choice->clue != nullptr ? most_ways_beside_supposition : most_ways_of_truth);
    });
  }

  const InteractionSearch search(position, choices, options);
  std::vector<Interaction> found;
  for (const Choice* base : choices) {
    if (!report.poll()) return;
    search.search_from(*base, found);
  }
  std::ranges::stable_sort(found, {}, [](const Interaction& argument) {
    return std::pair(effort_of(argument), -argument.victims.size());
  });
  for (const Interaction& argument : found) {
    const auto explain = [&](Explanation& why) { explain_interaction(why, position, argument); };
    if (!report.eliminate(argument.victims, explain, 0.1 * effort_of(argument))) return;
  }
}

}  // namespace

constexpr Technique clue_interaction = for_variants<find_clue_interaction, max_blocked, suppose>({
    .id = "clue-interaction",
    .name = "Clue Interaction",
    .summary = "Some fillings of a clue would leave a cell, a house or another clue "
               "with nothing.",
    .difficulty = 4.5,
});

}  // namespace clues
