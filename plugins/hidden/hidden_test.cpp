#include <dedoku/sdk/testing.hpp>

namespace {

using namespace dedoku::sdk::testing;

TEST(HiddenSingle, PlacesADigitInItsOnlyHome) {
  EXPECT_EQ(step_with("hidden-single", "r12345678c4<>6", "r9c4=6").description,
            "R9C4 is the only place left for 6 in column 4. Place 6 in R9C4.");
}

TEST(HiddenSingle, IsAsHardAsTheEasiestHouseThatProvesIt) {
  EXPECT_EQ(step_with("hidden-single", "r1c23456789<>1", "r1c1=1").increment, 50);
  EXPECT_EQ(step_with("hidden-single", "r1c23456789<>1 r23c123<>1", "r1c1=1").increment, 20);
  EXPECT_EQ(step_with("hidden-single",
                      "r1c2:=2 r1c3:=3 r1c4:=4 r1c5:=5 r1c6:=6 r1c7:=7 r1c8:=8 r1c9:=9 r23c123<>1",
                      "r1c1=1")
                .increment,
            0);
}

TEST(HiddenSingle, IsReportedOnceForAllItsHouses) {
  EXPECT_EQ(find_all("hidden-single", "r1c23456789<>1 r23c123<>1").size(), 1U);
}

TEST(HiddenSingle, NearMisses) {
  EXPECT_TRUE(finds_nothing("hidden-single", "r1c3456789<>1"));
  EXPECT_TRUE(finds_nothing("hidden-single", "r1c1:=1"));
  EXPECT_TRUE(finds_nothing("hidden-single", "r1c1=1"));
}

TEST(HiddenPair, ClearsTheOtherDigitsFromItsCells) {
  EXPECT_EQ(
      step_with("hidden-pair", "r1c2346789<>12", "r1c15<>3456789").description,
      "In row 1, the digits 1 and 2 can go only in R1C1 and R1C5. They need all of these cells, so "
      "no other digit fits there. Remove 3, 4, 5, 6, 7, 8 and 9 from R1C1 and R1C5.");
  EXPECT_TRUE(finds("hidden-pair", "r1c3<>12 r23c123<>12", "r1c12<>3456789"));
}

TEST(HiddenPair, IsReportedOnceForALineAndABox) {
  EXPECT_EQ(find_all("hidden-pair", "r1c3456789<>12 r23c123<>12").size(), 1U);
}

TEST(HiddenPair, NearMisses) {
  EXPECT_TRUE(finds_nothing("hidden-pair", "r1c234678<>12 r1c9<>1"));
  EXPECT_TRUE(finds_nothing("hidden-pair", "r1c2346789<>12 r1c15=12"));
  EXPECT_TRUE(finds_nothing("hidden-pair", "r1c2346789<>12 r1c5<>1"));
}

TEST(HiddenTriple, NeedsNoDigitInAllThreeCells) {
  EXPECT_TRUE(finds("hidden-triple", "r235689c2<>123 r1c2<>1 r4c2<>2 r7c2<>3", "r147c2<>456789"));
}

TEST(HiddenTriple, NearMisses) {
  EXPECT_TRUE(finds_nothing("hidden-triple", "r23568c2<>123 r9c2<>12"));
  EXPECT_TRUE(finds_nothing("hidden-triple", "r235689c2<>12"));
}

TEST(HiddenQuad, ClearsTheOtherDigitsFromItsCells) {
  EXPECT_TRUE(finds("hidden-quad", "r5c456<>6789 r46c5<>6789", "r46c46<>12345"));
}

TEST(HiddenQuad, NearMisses) {
  EXPECT_TRUE(finds_nothing("hidden-quad", "r5c456<>6789 r4c5<>6789 r6c5<>678"));
  EXPECT_TRUE(finds_nothing("hidden-quad", "r5c456<>678 r46c5<>678"));
}

TEST(DirectHiddenSubset, PlacesTheSingleThatItReveals) {
  EXPECT_TRUE(finds("direct-hidden-pair", "r1c2356789<>12 r1c235678<>3", "r1c9=3"));
  EXPECT_TRUE(finds("direct-hidden-triple", "r1c235689<>123 r1c23568<>4", "r1c9=4"));
  EXPECT_TRUE(finds_nothing("direct-hidden-pair", "r1c2356789<>12 r1c23567<>3"));
  EXPECT_TRUE(finds_nothing("direct-hidden-triple", "r1c23568<>123 r1c23567<>4"));
}

}  // namespace
