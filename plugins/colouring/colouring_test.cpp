#include <dedoku/sdk/testing.hpp>

namespace {

using namespace dedoku::sdk::testing;

// R1C1 = R1C5 = R5C5 = R5C2 = R2C2
const std::string wrap = "r1c2346789<>1 r2346789c5<>1 r5c1346789<>1 r1346789c2<>1";

TEST(SimpleColouring, TrapsACellThatSeesBothColours) {
  const std::string position = "r1c2346789<>1 r2346789c5<>1 r5c1346789<>1";
  const FoundStep step = step_with("simple-colouring", position, "r23c2<>1 r46c1<>1");
  EXPECT_EQ(step.variant, "trap");
  EXPECT_TRUE(step.description.starts_with(
      "Colour 1 in R1C1 blue, and change colour along each strong link. The other 1 of row 1, in "
      "R1C5, is yellow. The other 1 of column 5, in R5C5, is blue. The other 1 of row 5, in R5C2, "
      "is yellow. One colour is all true, and the other all false. 1 in R2C2 conflicts with the "
      "blue 1 in R1C1 and the yellow 1 in R5C2."))
      << step.description;
  EXPECT_EQ(step.marks.size(), 4U);
  EXPECT_EQ(step.links.size(), 3U);
}

TEST(SimpleColouring, LeavesUnusedLinksOutOfTheProof) {
  // R5C5 = R6C6 is a branch that traps nothing.
  const std::string position = "r1c2346789<>1 r2346789c5<>1 r5c1346789<>1 r456c4<>1 r4c6<>1";
  EXPECT_EQ(step_with("simple-colouring", position, "r23c2<>1 r46c1<>1").proof.truths.size(), 3U);
}

TEST(SimpleColouring, RemovesAColourThatSeesItself) {
  const FoundStep step = step_with("simple-colouring", wrap, "r1c1<>1 r5c5<>1 r2c2<>1");
  EXPECT_EQ(step.variant, "wrap");
  EXPECT_EQ(step.proof.truths.size(), 4U);
}

TEST(SimpleColouring, AnOddCycleIsAContradiction) {
  try {
    ADD_FAILURE() << find_all("simple-colouring", wrap + " r2c13<>1 r3c13<>1").size() << " steps";
  } catch (const std::runtime_error& error) {
    EXPECT_NE(std::string(error.what()).find("odd number of strong links"), std::string::npos);
  }
}

TEST(SimpleColouring, NearMisses) {
  EXPECT_TRUE(finds_nothing("simple-colouring", "r1c2346789<>1 r2346789c5<>1"));
  EXPECT_TRUE(finds_nothing("simple-colouring", "r1c2346789<>1 r234678c5<>1 r5c1346789<>1"));
  EXPECT_TRUE(finds_nothing("simple-colouring", "r1c2346789<>1 r2346789c5<>2 r5c1346789<>1"));
}

}  // namespace
