// A chain's proof, picture and text.
#pragma once

#include <dedoku/sdk/chains/eureka.hpp>

namespace dedoku::sdk {

/// Gives the strong links as the proof, and marks the nodes "off" and "on" in turn, linked.
/// Returns the marks of the two ends.
inline std::pair<MarkId, MarkId> draw_chain(Explanation& why, const Chain& chain) {
  std::pair<MarkId, MarkId> ends;
  for (const Inference& inference : chain) {
    if (inference.set) {
      why.rests_on(inference.set);
    } else {
      why.rests_on(inference.truth);
    }
    const MarkId off = why.mark(role_off, inference.off.candidates());
    const MarkId on = why.mark(role_on, inference.on.candidates());
    if (&inference == &chain.front()) {
      ends.first = off;
    } else {
      why.link(ends.second, off, LinkKind::weak);
    }
    why.link(off, on, LinkKind::strong);
    ends.second = on;
  }
  return ends;
}

/// Follows the chain from its first node being false, a sentence for each strong link.
inline void narrate_chain(Explanation& why, const Chain& chain) {
  for (const Inference& inference : chain) {
    const auto& [off, on, truth, set] = inference;
    const bool is_first = &inference == &chain.front();
    const char* lead = is_first ? "If" : "Then";
    const char* joint = is_first ? "," : ", so";
    const std::string denial = off.is_single()
                                   ? text("{} is not {}", off.cells, off.digit)
                                   : text("{} is not in {}", off.digit, either(off.cells));
    if (set) {
      why.say("{} {}{} the almost locked set {} is locked, with its {} in {}.", lead, denial, joint,
              eureka(set), on.digit, either(on.cells));
    } else if (truth.is_cell()) {
      why.say("{} {}{} it is {}.", lead, denial, joint, on.digit);
    } else {
      why.say("{} {}{} the {} of {} is in {}.", lead, denial, joint, on.digit, truth.house(),
              either(on.cells));
    }
  }
}

/// Explains why the eliminations, which conflict with both ends of the chain, are false.
inline void explain_chain(Explanation& why, const Chain& chain, const Candidates& eliminations) {
  draw_chain(why, chain);
  if (!why.wants_text()) return;
  narrate_chain(why, chain);
  const Node& start = chain.front().off;
  const Node& end = chain.back().on;
  if (start.digit == end.digit) {
    why.say("So {} is {}, and no cell that sees {} can be.", either(start.cells | end.cells),
            end.digit, (start.cells | end.cells).size() == 2 ? "both" : "them all");
  } else if (start.cells == end.cells && start.is_single()) {
    why.say("So {} is {}, and nothing else.", end.cells, either(Digits{start.digit, end.digit}));
  } else if (!start.is_single() || !end.is_single()) {
    why.say("So {} is in {}, or {} is in {}, and a candidate that conflicts with both is false.",
            start.digit, either(start.cells), end.digit, either(end.cells));
  } else {
    why.say("So {} is {} or {} is {}, and a candidate that conflicts with both is false.",
            either(start.cells), start.digit, either(end.cells), end.digit);
  }
  why.say("Eureka: {} => {}.", eureka(chain), eureka_eliminations(eliminations));
}

}  // namespace dedoku::sdk
