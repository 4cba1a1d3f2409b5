// A program built with version 1 holds these sizes, so a library of the same soname keeps them.
#include <dedoku/dedoku.hpp>

static_assert(sizeof(dedoku::Grid) == 1360 && sizeof(dedoku::sdk::Board) == 1360);
static_assert(sizeof(dedoku::Cell) == 16 && sizeof(dedoku::Unit) == 16);
static_assert(sizeof(dedoku::Solver) == 16 && sizeof(dedoku::Technique) == 16);
static_assert(sizeof(dedoku::SolverOptions) == 184 && sizeof(dedoku::SolveResult) == 1488);
static_assert(sizeof(dedoku::TechniqueSummary) == 128 && sizeof(dedoku::Step) == 328);
static_assert(sizeof(dedoku::Placement) == 12 && sizeof(dedoku::Elimination) == 12);
static_assert(sizeof(dedoku::sdk::Mark) == 64 && sizeof(dedoku::sdk::Link) == 12);
static_assert(sizeof(dedoku::sdk::Branch) == 120 && sizeof(dedoku::sdk::Proof) == 48);
static_assert(sizeof(dedoku::sdk::Truth) == 2 && sizeof(dedoku::sdk::Candidate) == 2);
