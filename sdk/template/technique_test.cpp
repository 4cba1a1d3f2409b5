// A position is an empty board with some candidates taken away: "r1c23<>5" removes 5 from R1C2 and
// R1C3. An effect is written the same way. The helpers check each step against its proof.
#include <dedoku/sdk/testing.hpp>

namespace {

using namespace dedoku::sdk::testing;

constexpr const char* id = "@NAME@";

TEST(Technique, ClearsTheCellsThatSeeBothEnds) {
  // 5 lies in R1C1 or R1C4, and in R5C1 or R5C5. Column 1 joins the links.
  EXPECT_TRUE(finds(id, "r1c2356789<>5 r5c2346789<>5", "r23c5<>5 r46c4<>5"));
}

TEST(Technique, NeedsTheLinksToBeJoined) {
  EXPECT_TRUE(finds_nothing(id, "r1c2356789<>5 r5c1346789<>5"));
}

TEST(Technique, NeedsJustTwoHomesInEachHouse) {
  EXPECT_TRUE(finds_nothing(id, "r1c235678<>5 r5c2346789<>5"));
}

}  // namespace
