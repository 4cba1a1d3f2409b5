#include "core/verifying/task.hpp"

#include "core/generation/variants.hpp"
#include "core/model/answer.hpp"
#include "core/output/conversion.hpp"
#include "core/output/notation.hpp"
#include "core/solving/position.hpp"
#include "core/verifying/variation.hpp"

namespace dedoku::verifying {
namespace {

/// A mix has variants only of the kinds that the tested techniques declare.
Kind kind_for(const Plan& plan, std::uint64_t number) {
  const auto any = [&plan](const auto& has_flag) {
    return std::ranges::any_of(plan.subjects, has_flag,
                               [](const Use& use) -> auto& { return *use.technique; });
  };
  const bool takes_rules = any(&TechniqueEntry::with_added_rules);
  const bool takes_boxes = any(&TechniqueEntry::with_other_boxes);
  const bool takes_classic = any(std::not_fn(&TechniqueEntry::skips_classic));
  const bool is_variants_turn = (takes_rules || takes_boxes) && (!takes_classic || number % 4 == 0);
  if (plan.kind == "variant" || (plan.kind == "mix" && is_variants_turn)) {
    return takes_boxes && (!takes_rules || number % 3 == 0) ? Kind::other_boxes : Kind::added_rules;
  }
  if (plan.kind == "one") return Kind::one;
  if (plan.kind == "several") return Kind::several;
  if (plan.kind == "sukaku") return Kind::sukaku;
  return std::array{Kind::one, Kind::several, Kind::sukaku}.at((number - 1) % 3);
}

model::Puzzle random_puzzle(const Task& task, RuleDefiner& definer) {
  const Kind kind = task.kind;
  generation::Random random(task.seed, task.number);
  model::Puzzle puzzle;
  if (kind == Kind::added_rules || kind == Kind::other_boxes) {
    if (const auto draft = random_variant(definer.plugins(), random, kind == Kind::other_boxes)) {
      puzzle.values = draft->puzzle;
      for (const model::DefinedRule& defined : draft->rules->rules)
        puzzle.rules.push_back(defined.rule);
      return puzzle;
    }
  }
  if (kind == Kind::sukaku) {
    puzzle.set_pencil_marks(generation::random_sukaku(random));
  } else {
    puzzle.values = kind == Kind::one ? generation::minimal_puzzle(random)
                                      : generation::several_solutions_puzzle(random);
  }
  return puzzle;
}

}  // namespace

Start Task::start(RuleDefiner& definer) const {
  model::Puzzle puzzle = given ? *given : random_puzzle(*this, definer);
  Context context;
  Start start{definer.define(puzzle.rules, context)};
  const auto lay_out_start = [&] {
    const auto problem = lay_out(puzzle, start.board, view_of(start.rules));
    if (problem) throw std::logic_error(*problem);
  };
  lay_out_start();
  if (variation != 0) {
    generation::Random random(generation::Random(seed, number).next(), variation);
    puzzle = variation_of(start.board, random);
    lay_out_start();
  }
  settle_premise(start.board);
  return start;
}

TaskSource random_tasks(const Plan& plan) {
  const std::uint64_t end = plan.start + plan.random.value_or(usual_puzzle_count);
  return [&plan, end, next = plan.start]() mutable -> std::optional<Task> {
    if (next == end) return std::nullopt;
    const std::uint64_t number = next++;
    return Task{number, plan.seed, kind_for(plan, number), {}};
  };
}

TaskSource with_variations(TaskSource given, const Settings& settings) {
  return [given = std::move(given), settings, task = std::optional<Task>()]() mutable {
    if (task && task->variation < settings.variations) {
      ++task->variation;
    } else {
      task = given();
    }
    if (task) task->seed = settings.seed;
    return task;
  };
}

std::optional<std::string> problem_with(const model::Puzzle& puzzle, RuleDefiner& definer,
                                        Context& context) {
  if (!puzzle.error.empty()) return puzzle.error;
  try {
    const model::RuleSetPtr rules = definer.define(puzzle.rules, context);
    sdk::Board board;
    if (auto problem = lay_out(puzzle, board, view_of(rules))) return problem;
    if (search::count_solutions(board, 1) == 0) return no_solution_message();
    return std::nullopt;
  } catch (const rules::InvalidRule& problem) {
    return problem.what();
  }
}

std::string puzzle_text(const Start& start) {
  if (start.rules) return output::as_library_line(start.board);
  return has_marks(start.board) ? output::as_sukaku(start.board)
                                : output::as_line(output::values_of(start.board.grid()));
}

}  // namespace dedoku::verifying
