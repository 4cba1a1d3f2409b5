#include <gmock/gmock.h>

#include <dedoku/dedoku.hpp>
#include <sstream>

#include "support/puzzles.hpp"

namespace dedoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Grid, KnowsItsCellsAndHouses) {
  const Grid grid = Grid::from_string(samples::singles_only);
  const Cell cell = grid.cell(3, 4);
  EXPECT_EQ(cell.label(), "R4C5");
  EXPECT_EQ(cell.value(), 5);
  EXPECT_TRUE(cell.is_given());
  EXPECT_TRUE(cell.candidates().empty());
  EXPECT_EQ(cell.peers().size(), 20U);
  EXPECT_TRUE(cell.sees(grid.cell(5, 3)));
  EXPECT_FALSE(cell.sees(cell));
  EXPECT_EQ(cell.subgrid().name(), "subgrid 5");
  EXPECT_EQ(cell.column(), grid.units()[13]);
  EXPECT_THAT(cell.row().solved_values(), ElementsAre(1, 5, 7, 9));
  EXPECT_THAT(cell.row().missing_values(), ElementsAre(2, 3, 4, 6, 8));
  EXPECT_EQ(cell.row().unsolved_cells().size(), 5U);
  EXPECT_THAT(cell.row().cells_with_candidate(2),
              ElementsAre(grid.cell(3, 0), grid.cell(3, 2), grid.cell(3, 7)));
  EXPECT_THAT(grid.cell(3, 5).candidates(), ElementsAre(4, 8));
  EXPECT_TRUE(grid.cell(3, 5).is_bivalue());
  EXPECT_EQ(Grid::subgrid_index(7, 2), 6);
  EXPECT_TRUE(grid.is_valid());
  EXPECT_FALSE(grid.is_solved());
}

TEST(Grid, ReadsItsOwnPrintedBoard) {
  std::ostringstream printed;
  printed << Grid::from_string(samples::harder);
  EXPECT_EQ(Grid::from_string(printed.str()).to_string(), samples::harder);
  EXPECT_EQ(Grid().to_string('0'), std::string(81, '0'));
}

TEST(Grid, RefusesBadText) {
  EXPECT_THAT([] { return Grid::from_string(samples::harder.substr(1)); },
              ThrowsMessage<InvalidGridError>(HasSubstr("80 cells")));
  EXPECT_THAT([] { return Grid::from_string("4.....4" + std::string(74, '.')); },
              ThrowsMessage<InvalidGridError>(HasSubstr("R1C1 and R1C7")));
}

TEST(Grid, ChangesPropagateOrLeaveItAlone) {
  Grid grid;
  grid.set_value(0, 0, 5);
  EXPECT_FALSE(grid.cell(0, 0).is_given());
  grid.mark_as_given(0, 0);
  EXPECT_TRUE(grid.cell(0, 0).is_given());
  EXPECT_FALSE(grid.remove_candidate(0, 8, 5));
  EXPECT_THROW(grid.set_value(0, 8, 5), ContradictionError);
  EXPECT_THROW(grid.set_value(0, 0, 5), std::invalid_argument);
  EXPECT_THROW(grid.set_value(9, 0, 5), std::invalid_argument);
  EXPECT_THROW(grid.mark_as_given(4, 4), std::invalid_argument);

  for (int digit = 2; digit <= 9; ++digit) EXPECT_TRUE(grid.remove_candidate(4, 4, digit));
  EXPECT_THROW(grid.remove_candidate(4, 4, 1), ContradictionError);
  EXPECT_THROW(grid.set_value(4, 0, 1), ContradictionError);
  EXPECT_FALSE(grid.cell(4, 0).is_solved());
  EXPECT_THAT(grid.cell(4, 4).candidates(), ElementsAre(1));
}

}  // namespace
}  // namespace dedoku
