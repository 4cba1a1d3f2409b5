#include <dedoku/sdk/testing.hpp>

namespace {

using namespace dedoku::sdk::testing;

TEST(Pointing, ClearsTheRestOfTheLine) {
  EXPECT_TRUE(finds("pointing", "r23c123<>5", "r1c456789<>5"));
  EXPECT_TRUE(finds("pointing", "r789c78<>5 r8c9<>5", "r123456c9<>5"));
}

TEST(Pointing, NearMisses) {
  EXPECT_TRUE(finds_nothing("pointing", "r2c123<>5 r3c12<>5"));
  EXPECT_TRUE(finds_nothing("pointing", "r1c23<>5 r2c13<>5 r3c123<>5"));
  EXPECT_TRUE(finds_nothing("pointing", "r23c123<>5 r1c456789<>5"));
  EXPECT_TRUE(finds_nothing("pointing", "r1c456789<>5"));
}

TEST(Claiming, ClearsTheRestOfTheBox) {
  EXPECT_TRUE(finds("claiming", "r123789c5<>5", "r456c46<>5"));
  EXPECT_EQ(step_with("claiming", "r1c3456789<>5 r3c123<>5", "r2c123<>5").description,
            "In row 1, 5 can go only in R1C1 or R1C2. These cells also lie in box 1, so no other "
            "cell of box 1 can be 5. Remove 5 from R2C1, R2C2 and R2C3.");
}

TEST(Claiming, NearMisses) {
  EXPECT_TRUE(finds_nothing("claiming", "r1c356789<>5"));
  EXPECT_TRUE(finds_nothing("claiming", "r1c2356789<>5"));
  EXPECT_TRUE(finds_nothing("claiming", "r1c456789<>5 r23c123<>5"));
  EXPECT_TRUE(finds_nothing("claiming", "r23c123<>5"));
}

}  // namespace
