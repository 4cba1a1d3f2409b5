// A program written for version 1 of the library. It uses every public name.
#include <dedoku/dedoku.hpp>
#include <iostream>
#include <sstream>

namespace {

using namespace dedoku;

constexpr std::string_view puzzle =
    "7.........3.....6.....16....1.95...7..8.6..15.....2.93..........2...3..9.59...281";
constexpr std::string_view solution =
    "762839154134725968985416372413958627298367415576142893847291536621583749359674281";

int failures = 0;

void check(bool holds, int line) {
  if (holds) return;
  std::cerr << __FILE__ << ':' << line << ": this no longer holds\n";
  ++failures;
}
#define CHECK(...) check(__VA_ARGS__, __LINE__)

template <class Error, class Action>
bool throws(const Action& action) {
  try {
    action();
  } catch (const Error&) {
    return true;
  }
  return false;
}

void read_a_grid() {
  const Grid grid = Grid::from_string(puzzle);
  CHECK(grid.to_string() == puzzle && grid.to_string('0')[1] == '0');
  CHECK(grid.is_valid() && !grid.is_solved() && Grid::subgrid_index(4, 7) == 5);
  CHECK(grid.cells().size() == 81 && grid.units().size() == 27);
  CHECK(Grid(grid.board()).to_string() == puzzle);
  std::ostringstream printed;
  printed << grid;
  CHECK(Grid::from_string(printed.str()).to_string() == puzzle);
  CHECK(Grid::from_string(grid.to_pencil_marks()).cell(8, 0).candidates() == std::vector{3, 4, 6});

  const Cell cell = grid.cell(8, 1);
  CHECK(cell.row_index() == 8 && cell.column_index() == 1 && cell.position() == std::pair(8, 1));
  CHECK(cell.label() == "R9C2" && cell.value() == 5 && cell.candidates().empty());
  CHECK(cell.is_solved() && cell.is_given() && !cell.is_bivalue());
  CHECK(cell.peers().size() == 20 && cell.sees(grid.cell(6, 0)) && cell == grid.cells()[73]);
  CHECK(cell.row() == grid.rows()[8] && cell.column() == grid.columns()[1]);
  CHECK(cell.subgrid() == grid.subgrids()[6] && cell.subgrid().kind() == UnitKind::subgrid);

  const Unit row = cell.row();
  CHECK(row.kind() == UnitKind::row && cell.column().kind() == UnitKind::column);
  CHECK(row.index() == 8 && row.name() == "row 9" && row.is_valid());
  CHECK(row.cells().size() == 9 && row.unsolved_cells().size() == 4);
  CHECK(row.solved_values().size() == 5 && row.missing_values() == std::vector{3, 4, 6, 7});
  CHECK(row.cells_with_candidate(3) == std::vector{grid.cell(8, 0)});
}

void change_a_grid() {
  Grid grid;
  grid.set_value(0, 0, 4);
  CHECK(!grid.cell(0, 0).is_given());
  grid.mark_as_given(0, 0);
  CHECK(grid.cell(0, 0).is_given() && grid.remove_candidate(0, 1, 5));
  CHECK(!grid.remove_candidate(0, 1, 4));
  CHECK(count_solutions(grid) == 2 && count_solutions(grid, 7) == 7);
  CHECK(throws<ContradictionError>([&] { grid.set_value(0, 1, 4); }));
  CHECK(throws<std::invalid_argument>([&] { grid.set_value(9, 0, 1); }));
  CHECK(complete_with_backtracking(grid) && grid.is_solved());
}

void find_last(const sdk::Grid& grid, sdk::Report& report) {
  for (const sdk::Cell cell : grid.cells_with_count<1>()) {
    const sdk::Digit digit = grid.digits(cell).first();
    const auto explain = [&](sdk::Explanation& why) {
      why.variant("last");
      why.rests_on(cell);
      const auto mark = why.mark("cell", {digit, cell}, cell.row());
      why.link(mark, mark, sdk::LinkKind::strong);
      why.assume({digit, cell}, false).say("Nothing is left.");
    };
    if (!report.place(digit, cell, explain)) return;
  }
}

constexpr sdk::Technique declared = sdk::technique<find_last>({.id = "declared"});

void solve_with_every_option() {
  const Technique own({.id = "last", .name = "Last", .summary = "One left.", .difficulty = 2.5},
                      find_last);
  CHECK(own.declaration()->difficulty == 250);
  const Solver solver(SolverOptions{.method = Method::logic,
                                    .assume_unique = false,
                                    .config = "basics",
                                    .yaml = "",
                                    .techniques = {"last", "declared", "hidden-single"},
                                    .own_techniques = {own, declared},
                                    .plugin_paths = {},
                                    .explain = true,
                                    .timeout = std::chrono::minutes(10)});
  const TechniqueSummary first = solver.techniques().at(0);
  CHECK(first.id == "last" && first.name == "Last" && first.summary == "One left.");
  CHECK(first.difficulty == 2.5 && !first.requires_unique_solution && !first.guesses);

  const Grid nearly = Grid::from_string("." + std::string(solution.substr(1)));
  const SolveResult result = solver.solve(nearly);
  CHECK(result.solved && result.status == Status::solved && result.solutions == Solutions::one);
  CHECK(result.message.empty() && result.grid.to_string() == solution && result.step_count == 1);
  CHECK(result.techniques_used == std::vector<std::string>{"last"} && !result.used_backtracking);

  const Step& step = result.steps.at(0);
  CHECK(step == solver.solve(nearly).steps.at(0));
  CHECK(step.technique == "last" && step.name == "Last" && step.variant == "last");
  CHECK(step.difficulty == 2.5 && !step.assumes_unique && !step.is_guess);
  CHECK(step.placements == std::vector{Placement{.row = 0, .column = 0, .digit = 7}});
  CHECK(step.eliminations != std::vector{Elimination{.row = 0, .column = 0, .digit = 7}});
  CHECK(!step.description.empty() && step.proof.truths.size() == 1 && step.proof.deadly.empty());
  const sdk::Mark& mark = step.marks.at(0);
  CHECK(mark.role == "cell" && mark.candidates.size() == 1 && mark.houses.size() == 1);
  const sdk::Link& link = step.links.at(0);
  CHECK(link.from == 0 && link.to == 0 && link.kind == sdk::LinkKind::strong);
  const sdk::Branch& branch = step.branches.at(0);
  CHECK(branch.parent == -1 && !branch.holds && branch.assumed == mark.candidates);
  CHECK(branch.description == "Nothing is left." && branch.marks.empty() && branch.links.empty());

  int seen = 0;
  const StepWatcher watcher = [&](const Step&, const Grid&) {
    return ++seen < 3 ? Next::proceed : Next::stop;
  };
  CHECK(solver.solve(Grid::from_string(puzzle), watcher).status == Status::stopped && seen == 3);
}

void solve_in_one_call() {
  CHECK(solve(puzzle).grid.to_string() == solution && Solver().solve(Grid()).step_count == 0);
  CHECK(solve(puzzle, {.method = Method::backtracking}).used_backtracking);
  CHECK(solve(puzzle, {.method = Method::hybrid, .yaml = "stages: [{use: [x-wing]}]"}).solved);
  CHECK(solve(puzzle, {.explain = false}).steps.empty());
  CHECK(throws<InvalidGridError>([] { return solve("123"); }));
  CHECK(throws<SudokuError>([] { return solve("123"); }));
  CHECK(throws<ConfigError>([] { return solve(puzzle, {.yaml = "version: 1000"}); }));
  const Technique faulty({.id = "faulty"},
                         [](const sdk::Grid&, sdk::Report& report) { report.error("no"); });
  CHECK(throws<PluginError>(
      [&] { return solve(puzzle, {.techniques = {"faulty"}, .own_techniques = {faulty}}); }));
}

// A binary holds these numbers.
template <class... Members>
constexpr bool count_from_zero(Members... members) {
  int next = 0;
  return ((static_cast<int>(members) == next++) && ...);
}
static_assert(count_from_zero(Status::solved, Status::ok, Status::stalled, Status::timeout,
                              Status::stopped, Status::no_solution, Status::invalid,
                              Status::error));
static_assert(count_from_zero(Solutions::none, Solutions::one, Solutions::several));
static_assert(count_from_zero(Method::logic, Method::hybrid, Method::backtracking));
static_assert(count_from_zero(UnitKind::row, UnitKind::column, UnitKind::subgrid));
static_assert(count_from_zero(Next::proceed, Next::stop));
static_assert(to_string(Status::no_solution) == "no-solution" &&
              to_string(Solutions::one) == "one");

}  // namespace

int main() {
  read_a_grid();
  change_a_grid();
  solve_with_every_option();
  solve_in_one_call();
  const std::array arguments{"program", "--version"};
  CHECK(run_command_line(2, arguments.data()) == 0);
  return failures == 0 ? 0 : 1;
}
