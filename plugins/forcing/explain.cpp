#include "forcing.hpp"

namespace forcing {

void explain_refutation(Explanation& why, const LiveTruths& truths, const Case& refuted) {
  why.say("Supposing {} ends in a contradiction{}.", refuted.assumption,
          refuted.nested.empty() ? "" : ", by way of cases within the case");
  why.mark("supposed", refuted.assumption.candidate());
  explain_case(why, truths, refuted, "1");
}

void explain_cases(Explanation& why, const LiveTruths& truths, std::optional<Truth> split,
                   const std::vector<Case>& cases, Literal conclusion) {
  Candidates supposed;
  for (const Case& each : cases) supposed.insert(each.assumption.candidate());
  if (!split) {
    why.say("Either {} or {}.", cases[0].assumption, cases[1].assumption);
  } else if (split->is_cell()) {
    why.say("{} is {}.", split->cell(), either(supposed.digits()));
  } else {
    why.say("The {} of {} is in {}.", split->digit(), split->house(), either(supposed.cells()));
  }
  why.say("Each case leads to {}.", conclusion);
  why.mark("supposed", supposed, split && !split->is_cell() ? split->house() : Houses());
  if (split) why.rests_on(*split);
  int number = 0;
  for (const Case& each : cases) explain_case(why, truths, each, text("{}", ++number));
}

}  // namespace forcing
