// Embeds the solver: prints each step as it is made, and stops after the first that is harder than
// a single.
#include <dedoku/dedoku.hpp>
#include <iostream>

namespace {

dedoku::Next watch(const dedoku::Step& step, const dedoku::Grid& /*after*/) {
  std::cout << step.name << ": " << step.description << '\n';
  return step.placements.empty() ? dedoku::Next::stop : dedoku::Next::proceed;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: watch-steps PUZZLE\n";
    return 2;
  }
  try {
    const dedoku::Solver solver;
    const dedoku::SolveResult result = solver.solve(dedoku::Grid::from_string(argv[1]), watch);
    std::cout << result.grid << '\n'
              << to_string(result.status) << " after " << result.step_count << " steps\n";
  } catch (const dedoku::SudokuError& error) {
    std::cerr << "watch-steps: " << error.what() << '\n';
    return 2;
  }
}
