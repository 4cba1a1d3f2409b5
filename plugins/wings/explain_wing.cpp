#include "wings.hpp"

namespace wings {

void explain_wing(Explanation& why, const Grid& grid, Cell pivot, Cells pincers, Digit z) {
  why.say("The pivot {} is {}.", pivot, either(grid.digits(pivot)));
  for (const Cell pincer : pincers) {
    const Digit shared = (grid.digits(pincer) - z).first();
    why.say("If it is {}, the pincer {} is {}.", shared, pincer, z);
    const MarkId from = why.mark("pivot", Candidate(shared, pivot));
    why.link(from, why.mark("pincer", Candidate(shared, pincer)), LinkKind::weak);
  }
  const Cells holders = grid.homes(z) & (pincers | pivot);
  why.say("So {} is {}, and no cell that sees them all can be.", either(holders), z);
  why.mark("one is true", {z, holders});
  why.rests_on(pincers | pivot);
}

}  // namespace wings
