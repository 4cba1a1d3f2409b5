// A hint calls a slow technique only a few times as often as the plain path to its goal does.
#include <gtest/gtest.h>

#include "core/commands/answerer.hpp"
#include "core/verifying/monitor.hpp"
#include "native/resources.hpp"

namespace dedoku {
namespace {

/// Generated, and rated about 9.
constexpr std::array hard_puzzles{
    "9..5.2.6...5......27....1.....3.4..5.......8.3.78.6..9...267....2..3..9..8..9...1",
    "7..43...2.2..15..6...9..1..........953........48....3....8.......1....6..54.728..",
    "6..2...5.3..641................7.8...43....7.2..1..9...3...8.4.92......64.....2.."};

/// Nested chains do all the work in these, as they do in the hardest puzzles.
constexpr std::array nested_stages{
    "{use: [nested-forcing-chain]}",
    "{pick: all-easiest, use: [{technique: nested-forcing-chain, options: {inner: simple-chains, "
    "removals: conclusion}}]}"};

struct Work {
  std::uint64_t calls = 0;
  Answer answer;
};

/// Counts the calls of the technique of `stage`, which follows the singles.
Work work_for(const commands::Options& options, const std::string& stage,
              const model::Puzzle& puzzle, const Watcher& watcher = {}) {
  LoadedQuestion question = load_question(
      {.options = options,
       .pipeline = {.yaml = "stages: [{use: [naked-single, hidden-single]}, " + stage + "]"}},
      native::installed());
  verifying::Monitor monitor;
  verifying::Counts counts;
  Use& slow = question.loaded.pipeline.stages.at(1).uses.at(0);
  slow.technique = verifying::monitored(slow.technique, 0, monitor, counts);
  Work work;
  Context context;
  Answerer(question).answer(puzzle, work.answer, context, watcher);
  work.calls = counts.calls;
  return work;
}

/// Where the singles first run out.
model::Puzzle stuck_in(std::string_view givens) {
  model::Puzzle puzzle;
  for (std::size_t cell = 0; cell < givens.size(); ++cell) {
    puzzle.values[cell] = givens[cell] == '.' ? 0 : givens[cell] - '0';
  }
  work_for(commands::SolveOptions(), nested_stages[0], puzzle, [&puzzle](const Answer& path) {
    if (path.moves.back().use->is_routine) {
      const auto [cell, digit] = path.moves.back().placements()[0];
      puzzle.values[cell] = digit;
    }
    return path.moves.back().use->is_routine;
  });
  return puzzle;
}

TEST(HintWork, ToTheNextPlacementIsAtMostFiveTimesThePlainPaths) {
  for (const char* givens : hard_puzzles) {
    const model::Puzzle puzzle = stuck_in(givens);
    for (const char* stage : nested_stages) {
      SCOPED_TRACE(sdk::text("{} {}", givens, stage));
      const Work plain = work_for(commands::SolveOptions(), stage, puzzle,
                                  [](const Answer& path) { return !path.moves.back().places(); });
      const Work hint = work_for(commands::HintOptions(), stage, puzzle);
      ASSERT_GT(plain.calls, 0U);
      EXPECT_LE(hint.calls, 5 * plain.calls);
      EXPECT_FALSE(hint.answer.steps.back().placements.empty());
      EXPECT_LE(hint.answer.steps.size(), plain.answer.moves.size());
    }
  }
}

TEST(HintWork, ToATargetIsAtMostEightTimesThePlainPaths) {
  const model::Puzzle puzzle = stuck_in(hard_puzzles[0]);
  for (const char* stage : nested_stages) {
    SCOPED_TRACE(stage);
    const Work plain = work_for(commands::SolveOptions(), stage, puzzle);
    ASSERT_EQ(plain.answer.status, Status::solved);
    const Target last{plain.answer.moves.back().effect().placements.first(), true};
    const Work hint = work_for(commands::HintOptions{.target = last}, stage, puzzle);
    EXPECT_LE(hint.calls, 8 * plain.calls);
    EXPECT_TRUE(last.is_made_in(hint.answer.board));
    EXPECT_LT(hint.answer.steps.size(), plain.answer.moves.size());
  }
}

}  // namespace
}  // namespace dedoku
