// Any text is judged as an argument, or refused with its place: never a crash, and never a proof of
// what is false.
#include <cstdlib>

#include "core/eureka/judge.hpp"
#include "core/eureka/reader.hpp"
#include "core/input/reader.hpp"
#include "shipped_rules.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace dedoku;
  static const model::Puzzle puzzle = input::read_one(
      "....3..72......4....3...6..........4...7.15.9.4.6.3.1...15.6.97.3.........5.92..."
      " +white-dot r1c1 r1c2 +killer 10 r2c1 r2c2 r2c3 +thermo r8c5 r8c4 r8c3"
      " +extra-region r4c1 r4c2 r4c3 r4c4 r5c1 r5c2 r6c1 r6c2 r6c3");
  static const model::RuleSetPtr rules = define_shipped(puzzle);
  // The length decides whether the rules count. The solution is the same without them.
  Answer answer{.solutions = Solutions::one};
  if (size % 2 == 0) answer.rules = rules;
  model::Puzzle start = puzzle;
  if (!answer.rules) start.rules.clear();
  if (model::lay_out(start, answer.start, view_of(answer.rules))) std::abort();
  answer.board = answer.start;
  try {
    eureka::judge(eureka::read_argument({data, size}, answer.start.grid()), answer, {});
  } catch (const eureka::Unreadable&) {
    return 0;
  }
  if (!answer.holds || search::count_solutions(answer.board, 1) == 0) std::abort();
  return 0;
}
