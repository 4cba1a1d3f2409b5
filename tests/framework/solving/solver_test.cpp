#include <gmock/gmock.h>

#include <dedoku/dedoku.hpp>
#include <thread>

#include "support/puzzles.hpp"

namespace dedoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<std::string> singles{"naked-single", "hidden-single"};

TEST(Solve, ExplainsEveryStep) {
  const SolveResult result = solve(samples::harder);
  EXPECT_TRUE(result.solved);
  EXPECT_EQ(result.solutions, Solutions::one);
  EXPECT_EQ(result.grid.to_string(), samples::harder_solution);
  EXPECT_FALSE(result.used_backtracking);
  EXPECT_EQ(result.steps.size(), result.step_count);
  Grid replayed = Grid::from_string(samples::harder);
  for (const Step& step : result.steps) {
    EXPECT_FALSE(step.description.empty());
    for (const auto [row, column, digit] : step.placements) replayed.set_value(row, column, digit);
    for (const auto [row, column, digit] : step.eliminations) {
      EXPECT_TRUE(replayed.remove_candidate(row, column, digit));
    }
  }
  EXPECT_TRUE(replayed.is_solved());
}

TEST(Solve, HasThreeMethods) {
  const SolveResult logic =
      solve(samples::harder, {.method = Method::logic, .techniques = singles});
  EXPECT_EQ(logic.status, Status::stalled);

  const SolveResult hybrid =
      solve(samples::harder, {.method = Method::hybrid, .techniques = singles});
  EXPECT_EQ(hybrid.grid.to_string(), samples::harder_solution);
  EXPECT_EQ(hybrid.step_count, logic.step_count + 1);
  EXPECT_TRUE(hybrid.used_backtracking);

  const SolveResult forced = solve(samples::harder, {.method = Method::backtracking});
  EXPECT_EQ(forced.grid.to_string(), samples::harder_solution);
  EXPECT_THAT(forced.techniques_used, ElementsAre("backtracking"));

  EXPECT_EQ(solve(samples::harder, {.method = Method::logic, .config = "backtracking"}).step_count,
            0U);
}

TEST(Solve, TellsNoSolutionAndSeveral) {
  for (const Method method : {Method::logic, Method::hybrid, Method::backtracking}) {
    EXPECT_THROW((void)solve(samples::unsolvable, {.method = method}), ContradictionError);
    const SolveResult result = solve(samples::several, {.method = method});
    EXPECT_EQ(result.solutions, Solutions::several);
    EXPECT_EQ(result.solved, method != Method::logic);
  }
  EXPECT_THROW((void)solve("nonsense"), InvalidGridError);
  EXPECT_THROW((void)solve(samples::harder, {.config = "absent"}), SudokuError);
}

TEST(Solver, ListsItsTechniques) {
  EXPECT_EQ(Solver().techniques().size(), 28U);
  EXPECT_EQ(Solver({.assume_unique = false}).techniques().size(), 24U);
}

TEST(Solver, StopsWhereTheWatcherSaysAndGoesOnFromThere) {
  const Solver solver;
  const Grid start = Grid::from_string(samples::singles_only);
  int seen = 0;
  const SolveResult part = solver.solve(start, [&seen](const Step& step, const Grid& grid) {
    const auto [row, column, digit] = step.placements.at(0);
    EXPECT_EQ(grid.cell(row, column).value(), digit);
    return ++seen == 3 ? Next::stop : Next::proceed;
  });
  EXPECT_EQ(part.status, Status::stopped);

  std::vector<Step> steps = part.steps;
  EXPECT_EQ(steps.size(), 3U);
  for (const Step& step : solver.solve(part.grid).steps) steps.push_back(step);
  EXPECT_TRUE(steps == solver.solve(start).steps);
}

TEST(Solver, ServesManyThreads) {
  const Solver solver;
  const Grid grid = Grid::from_string(samples::harder);
  const SolveResult alone = solver.solve(grid);
  std::array<std::jthread, 4> threads;
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 20; ++round) EXPECT_TRUE(solver.solve(grid).steps == alone.steps);
    });
  }
}

/// Removes one true digit of `samples::harder`.
Technique unsound() {
  return {{.id = "unsound"}, [](const sdk::Grid&, sdk::Report& report) {
            report.eliminate(sdk::Digit(6), sdk::Cell(0, 0), [](sdk::Explanation&) {});
          }};
}

TEST(OwnTechnique, RunsWhereThePipelineStalls) {
  const Technique oracle({.id = "oracle"}, [](const sdk::Grid& grid, sdk::Report& report) {
    const sdk::Cell cell = grid.unsolved().first();
    report.place(sdk::Digit(samples::harder_solution[cell.index()] - '0'), cell,
                 [](sdk::Explanation& why) { why.say("It is so."); });
  });
  const SolveResult result =
      solve(samples::harder, {.techniques = singles, .own_techniques = {oracle}});
  EXPECT_TRUE(result.solved);
  EXPECT_EQ(result.techniques_used.back(), "oracle");
}

TEST(OwnTechnique, IsNamedWhenItLosesTheSolution) {
  for (const bool explain : {false, true}) {
    const SolverOptions options{.techniques = {"unsound", "naked-single", "hidden-single"},
                                .own_techniques = {unsound()},
                                .explain = explain};
    EXPECT_THAT([&] { return solve(samples::harder, options); },
                ThrowsMessage<PluginError>(
                    HasSubstr("step 1 is wrong: unsound of this program ruled out 6 in R1C1")));
  }
}

TEST(OwnTechnique, SharesOneScratchAndKeepsAnotherToItself) {
  std::vector<std::pair<int, int>> calls;
  const auto count = [&calls](const sdk::Grid&, sdk::Scratch& scratch, sdk::Report&) {
    calls.emplace_back(++scratch.get<int>(), ++scratch.shared().get<int>());
  };
  (void)solve(samples::harder, {.method = Method::logic,
                                .techniques = {"one", "other"},
                                .own_techniques = {Technique({.id = "one"}, count),
                                                   Technique({.id = "other"}, count)}});
  EXPECT_THAT(calls, ElementsAre(std::pair(1, 1), std::pair(1, 2)));
}

TEST(OwnTechnique, CannotGuessUnlessItSaysSo) {
  const Technique sly({.id = "sly"}, [](const sdk::Grid&, sdk::Report& report) {
    EXPECT_FALSE(report.guess_solution());
  });
  const SolverOptions options{.techniques = {"sly"}, .own_techniques = {sly}};
  EXPECT_THROW((void)solve(samples::harder, options), PluginError);
}

TEST(OwnTechnique, IsEndedByTheTimeout) {
  const Technique endless({.id = "endless"}, [](const sdk::Grid&, sdk::Report& report) {
    while (report.poll()) std::this_thread::yield();
  });
  const SolveResult result = solve(samples::harder, {.techniques = {"endless"},
                                                     .own_techniques = {endless},
                                                     .timeout = std::chrono::milliseconds(5)});
  EXPECT_EQ(result.status, Status::timeout);
}

TEST(Backtracking, CompletesAGridOrLeavesItAlone) {
  Grid grid = Grid::from_string(samples::harder);
  EXPECT_TRUE(complete_with_backtracking(grid));
  EXPECT_EQ(grid.to_string(), samples::harder_solution);

  grid = Grid::from_string(samples::unsolvable);
  EXPECT_FALSE(complete_with_backtracking(grid));
  EXPECT_EQ(grid.to_string(), samples::unsolvable);
  EXPECT_EQ(count_solutions(Grid(), 7), 7U);
}

}  // namespace
}  // namespace dedoku
