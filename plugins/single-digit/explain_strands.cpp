#include <dedoku/sdk/chains/explain.hpp>

#include "single_digit.hpp"

namespace single_digit {

void explain_strands(Explanation& why, Digit digit, const Strand& one, const Strand& other) {
  draw_chain(why, {{{digit, one.tip}, {digit, one.inner}, Truth(digit, one.house)},
                   {{digit, other.inner}, {digit, other.tip}, Truth(digit, other.house)}});
  for (const Strand& strand : {one, other}) {
    why.say("The {} of {} is in {}.", digit, strand.house, either(strand.inner | strand.tip));
  }
  const Cells inner = one.inner | other.inner;
  const Cells tips = one.tip | other.tip;
  why.say("{} share {}, which has room for one {}.", inner, houses_holding(inner).first(), digit);
  why.say("So {} is {}, and no cell that sees {} can be.", either(tips), digit,
          tips.size() == 2 ? "both" : "them all");
}

}  // namespace single_digit
