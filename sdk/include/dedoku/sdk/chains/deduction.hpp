// What a chain proves, open or closed into a loop, and how that is explained.
#pragma once

#include <dedoku/sdk/chains/explain.hpp>

namespace dedoku::sdk {

enum class ChainForm : std::uint8_t {
  open,         ///< One end is true.
  continuous,   ///< The ends conflict, so every weak link is strong too.
  strong_ends,  ///< A discontinuous loop: both ends are one node, which is true.
  weak_ends,    ///< A discontinuous loop through one candidate that conflicts with both ends.
};

struct Deduction {
  ChainForm form = ChainForm::open;
  Chain chain;
  Candidates placements;
  Candidates eliminations;
  Difficulty increment;
  bool by_colour = false;  ///< Whether a continuous loop's victims may see nodes far apart.
};

/// In a continuous loop a set lacks one of its two linked digits, so it holds all of these.
[[nodiscard]] inline Digits locked_digits(const Grid& grid, const Inference& link) {
  return grid.digits(link.set) - link.off.digit - link.on.digit;
}

namespace detail {

inline void conclude_continuous(Explanation& why, const Grid& grid, const Deduction& loop) {
  const Node& start = loop.chain.front().off;
  why.say("That rules out {} in {}, which closes the loop.", start.digit, start.cells);
  if (loop.by_colour) {
    why.say("So the loop's candidates are true and false by turns, one way round or the other.");
    why.say("A candidate that conflicts with a true one either way is false.");
  } else {
    why.say(
        "So one side of each weak link is true, and a candidate that conflicts with both is "
        "false.");
  }
  for (const Inference& link : loop.chain) {
    if (!link.set) continue;
    why.say("The set {} lacks {}, so it holds {}.", eureka(link.set),
            either(Digits{link.off.digit, link.on.digit}), locked_digits(grid, link));
  }
  why.say("Eureka: {} - loop => {}.", eureka(loop.chain), eureka_eliminations(loop.eliminations));
}

inline void conclude_strong_ends(Explanation& why, const Deduction& loop) {
  const auto& [digit, cells] = loop.chain.front().off;
  why.say("That contradicts the start, so {} is {}.", either(cells), digit);
  why.say("Eureka: {} => {}.", eureka(loop.chain),
          loop.placements ? text("{}={}", eureka(cells), digit)
                          : eureka_eliminations(loop.eliminations));
}

inline void conclude_weak_ends(Explanation& why, const Deduction& loop) {
  const Candidate victim = loop.eliminations.first();
  const std::string node = text("({}){}", victim.digit(), eureka(Cells(victim.cell())));
  why.say("So if {} were {}, it would start this chain, whose end rules it out.", victim.cell(),
          victim.digit());
  why.say("Eureka: {} - {} - {} => {}.", node, eureka(loop.chain), node,
          eureka_eliminations(loop.eliminations));
}

inline void explain_loop(Explanation& why, const Grid& grid, const Deduction& loop) {
  const auto [start, end] = draw_chain(why, loop.chain);
  if (loop.form == ChainForm::continuous) why.link(end, start, LinkKind::weak);
  if (loop.form == ChainForm::weak_ends) {
    const MarkId victim = why.mark("discontinuity", loop.eliminations);
    why.link(end, victim, LinkKind::weak);
    why.link(victim, start, LinkKind::weak);
  }
  if (!why.wants_text()) return;
  narrate_chain(why, loop.chain);
  if (loop.form == ChainForm::continuous) conclude_continuous(why, grid, loop);
  if (loop.form == ChainForm::strong_ends) conclude_strong_ends(why, loop);
  if (loop.form == ChainForm::weak_ends) conclude_weak_ends(why, loop);
}

}  // namespace detail

/// Gives the variant, proof, marks and text.
inline void explain_deduction(Explanation& why, const Grid& grid, const Deduction& found) {
  if (found.form == ChainForm::open) {
    why.variant("open");
    explain_chain(why, found.chain, found.eliminations);
  } else {
    why.variant(found.form == ChainForm::continuous ? "continuous" : "discontinuous");
    detail::explain_loop(why, grid, found);
  }
  if (!why.wants_marks()) return;
  for (const Inference& link : found.chain) {
    if (link.set) why.mark("set", grid.candidates(locked_digits(grid, link), link.set));
  }
}

}  // namespace dedoku::sdk
