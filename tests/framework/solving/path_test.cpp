// Changing only the YAML changes the path as docs/pipelines.md says. The techniques here are
// letters, which each strike one digit out of the first cells of an empty grid, a cell a step.
#include <gmock/gmock.h>

#include <dedoku/dedoku.hpp>

#include "support/puzzles.hpp"

namespace dedoku {
namespace {

/// Takes `steps` steps. With `follows`, only in cells from which that digit has gone.
Technique letter(const char* id, int digit, int steps, int follows = 0, double difficulty = 1) {
  return {{.id = id, .difficulty = difficulty}, [=](const sdk::Grid& grid, sdk::Report& report) {
            for (int column = 0; column < steps; ++column) {
              const sdk::Cell cell(0, column);
              if (follows != 0 && grid.digits(cell).contains(sdk::Digit(follows))) continue;
              report.eliminate(sdk::Digit(digit), cell, [](sdk::Explanation&) {});
            }
          }};
}

/// a and b are always ready; c waits for a; d is easier than the others; e repeats what a does.
std::string path_of(const std::string& yaml, const Grid& grid = {}) {
  const std::vector<Technique> letters{letter("a", 1, 2), letter("b", 2, 2), letter("c", 3, 2, 1),
                                       letter("d", 4, 2, 0, 0.5), letter("e", 1, 3)};
  SolverOptions options{.yaml = "version: 1\n" + yaml};
  for (const Technique& technique : letters) {
    const std::string id = technique.declaration()->id;
    for (const char* form : {"[{}]", "[{},", " {}]", " {},"}) {
      std::string mention = form;
      if (yaml.find(mention.replace(1, 2, id)) == std::string::npos) continue;
      options.own_techniques.push_back(technique);
      break;
    }
  }
  std::string path;
  for (const Step& step : Solver(options).solve(grid).steps) path += step.technique;
  return path;
}

TEST(Path, FollowsTheOrderAndRestartsFromTheTop) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [a, b]}]"), "aabb");
  EXPECT_EQ(path_of("stages: [{name: s, use: [b, a]}]"), "bbaa");
  EXPECT_EQ(path_of("stages: [{name: s, use: [c]}, {name: t, use: [a]}]"), "acac");
}

TEST(Path, RepeatStaysUntilTheStageIsDry) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [c]}, {name: t, use: [a], repeat: true}]"), "aacc");
}

TEST(Path, OnSuccessSaysWhereToGoAfterProgress) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [a], on_success: t}, {name: t, use: [b]}]"), "abab");
  EXPECT_EQ(path_of("stages: [{name: s, use: [c]}, {name: t, use: [a], on_success: t}]"), "aa");
}

TEST(Path, FallbackSaysWhereToGoWithout) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [c], fallback: u},"
                    " {name: t, use: [b], fallback: none},"
                    " {name: u, use: [a], on_success: t}]"),
            "abcabc");
  EXPECT_EQ(path_of("stages: [{name: s, use: [a], on_success: t, fallback: none},"
                    " {name: t, use: [e]}]"),
            "ae");
}

TEST(Path, CleanupRunsAtTheStartAndAfterEachStep) {
  EXPECT_EQ(path_of("cleanup: [b, c]\nstages: [{name: s, use: [a], repeat: true}]"), "bbacac");
}

TEST(Path, PicksByDifficulty) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [a, d], pick: easiest}]"), "ddaa");
  EXPECT_EQ(path_of("stages: [{name: s, use: [c, a], pick: easiest}]"), "acac");
  EXPECT_EQ(path_of("stages: [{name: s, use: [c, a], pick: all-easiest}]"), "aacc");
  EXPECT_EQ(path_of("stages: [{name: s, use: [{technique: d, difficulty: 2}, a], pick: easiest}]"),
            "aadd");
}

TEST(Path, AllEasiestDropsStepsThatAreAlreadyMade) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [a, e], pick: all-easiest}]"), "aae");
}

TEST(Path, AssumeUniqueGatesTheTechniquesThatNeedIt) {
  const std::string stages = "stages: [{name: s, use: [{technique: a, requires_unique: true}, b]}]";
  EXPECT_EQ(path_of("assume_unique: true\n" + stages), "aabb");
  EXPECT_EQ(path_of("assume_unique: auto\n" + stages), "bb");

  const Grid unique = Grid::from_string(samples::harder);
  EXPECT_EQ(path_of("assume_unique: auto\n" + stages, unique), "aa");
  EXPECT_EQ(path_of("assume_unique: false\n" + stages, unique), "");
}

TEST(Path, AStageWithEverythingOffIsDry) {
  EXPECT_EQ(path_of("stages: [{name: s, use: [{technique: absent, enabled: false}]},"
                    " {name: t, use: [b]}]"),
            "bb");
}

}  // namespace
}  // namespace dedoku
